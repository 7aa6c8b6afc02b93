import { translated } from '../../../core/messages/language';
import { CENSUS, CENSUS_PANEL as TEXT } from '../../../core/messages/topics/census';
import { formatCount } from '../../../core/messages/values';
import type { Findings, ObjectKind } from '../../protocol/census';
import { button, element, iconButton, pathPicture, setFace, setText } from '../dom';
import type { InquiryState } from './inquiry';

/** For this long, the Copy button says that it has copied. */
const COPIED_MS = 1500;

function drawn(picture: ObjectKind['picture']): SVGElement {
  const { svg, path } = pathPicture();
  if (picture) {
    svg.setAttribute('viewBox', picture.viewBox);
    path.setAttribute('d', picture.path);
  }
  return svg;
}

/** With tabs, so that it pastes into a spreadsheet. */
function tableOf({ kinds }: Findings): string {
  const rows = kinds.map(({ count, name, apgcode }) => [count, name ? translated(name) : '', apgcode]);
  return [[CENSUS.count(), CENSUS.name(), CENSUS.apgcode()], ...rows].map((row) => `${row.join('\t')}\n`).join('');
}

function actionLabel(state: InquiryState<Findings>['state']): string {
  if (state === 'working') return TEXT.cancel();
  return state === 'cancelled' ? TEXT.retry() : '';
}

export interface FindingsListener {
  cancel(): void;
  askAgain(): void;
  /** Set where the objects are on the board, so that a kind can be chosen. */
  choose?(apgcode: string): void;
}

/** A heading, a verdict and a list of objects. The last findings stay, dimmed, until there are new ones. */
export class FindingsView {
  readonly root: HTMLElement;
  private readonly heading = element('h2');
  private readonly progress = element('progress');
  private readonly verdict = element('p', 'finding');
  private readonly list = element('ul');
  private readonly remarks = element('p', 'remarks');
  private readonly copy = iconButton({ label: TEXT.copy(), icon: 'copy' }, () => void this.copyTable());
  private readonly action: HTMLButtonElement;
  private findings?: Findings;
  private isWorking = false;

  constructor(private readonly listener: FindingsListener) {
    this.action = button('link', () => (this.isWorking ? listener.cancel() : listener.askAgain()));
    this.verdict.ariaLive = 'polite';
    this.list.addEventListener('keydown', (event) => this.moveFocus(event));
    const header = element('header', '', this.heading, this.action, this.copy, this.progress);
    this.root = element('section', '', header, this.verdict, this.list, this.remarks);
  }

  show(heading: string, standing: InquiryState<Findings>, chosen?: string): void {
    const { state } = standing;
    this.isWorking = state === 'working';
    this.root.dataset.state = state;
    this.root.ariaLabel = heading;
    this.progress.ariaLabel = heading;
    this.root.ariaBusy = String(this.isWorking);
    setText(this.heading, heading);
    setText(this.action, actionLabel(state));
    this.progress.hidden = !this.isWorking;
    if (state === 'working') this.progress.value = standing.fraction;
    else if (state === 'done') this.showFindings(standing.result);
    else if (state === 'failed') this.showFindings({ kinds: [], remarks: [standing.reason] });
    else if (state === 'cancelled') this.showFindings({ kinds: [], remarks: [TEXT.cancelled()] });
    this.copy.disabled = state !== 'done' || standing.result.kinds.length === 0;
    for (const row of this.rows()) row.ariaPressed = String(row.value === chosen);
  }

  private rows(): HTMLButtonElement[] {
    return [...this.list.querySelectorAll('button')];
  }

  private showFindings(findings: Findings): void {
    if (findings === this.findings) return;
    this.findings = findings;
    const focused = this.rows().find((row) => row === document.activeElement)?.value;
    setText(this.verdict, findings.verdict ?? '');
    setText(this.remarks, findings.remarks.join('\n'));
    this.list.replaceChildren(...findings.kinds.map((kind) => element('li', '', this.rowOf(kind))));
    const rows = this.rows();
    const current = rows.find((row) => row.value === focused) ?? rows.at(0);
    if (current) current.tabIndex = 0;
    if (focused !== undefined) current?.focus();
  }

  private rowOf({ apgcode, title, picture, count }: ObjectKind): HTMLElement {
    const { choose } = this.listener;
    const words = element('span', 'words', element('span', '', title), element('code', '', apgcode));
    const parts = [drawn(picture), words, element('span', 'count', formatCount(count))];
    const label = TEXT.row({ count, title, apgcode });
    if (!choose) return Object.assign(element('div', 'kind', ...parts), { title: label });
    return Object.assign(
      button('kind', () => choose(apgcode), ...parts),
      { value: apgcode, tabIndex: -1, title: label, ariaLabel: label },
    );
  }

  /** The list is one stop for Tab, and the arrows move within it. */
  private moveFocus(event: KeyboardEvent): void {
    const rows = this.rows();
    const at = rows.findIndex((row) => row === document.activeElement);
    const places: Partial<Record<string, number>> = {
      ArrowUp: at - 1,
      ArrowDown: at + 1,
      Home: 0,
      End: rows.length - 1,
    };
    const to = places[event.key];
    if (to === undefined) return;
    event.preventDefault();
    if (to < 0 || to >= rows.length) return;
    for (const row of rows) row.tabIndex = -1;
    rows[to].tabIndex = 0;
    rows[to].focus();
  }

  private async copyTable(): Promise<void> {
    if (!this.findings) return;
    await window.navigator.clipboard.writeText(tableOf(this.findings));
    setFace(this.copy, { label: TEXT.copied(), icon: 'check' });
    window.setTimeout(() => setFace(this.copy, { label: TEXT.copy(), icon: 'copy' }), COPIED_MS);
  }
}
