import { RULE_WORDS } from '../../core/messages/rules';
import { paragraph } from '../../core/messages/layout';
import { formatCount } from '../../core/messages/numbers';
import { NOTICE } from '../../core/messages/page';
import type { Difference, Facts, Status } from '../protocol/run';
import type { Controls } from './controls';
import { button, element, icon, iconButton, keepingFocus } from './dom';
import { tellHost } from './host';

export interface Notice {
  readonly severity: 'error' | 'warning' | 'info';
  readonly text: string;
  readonly actions?: Readonly<Record<string, () => void>>;
}

/** Each topic has at most one notice. `passing` is for the answer to whatever the user last tried. */
type Topic = 'gone' | 'host' | 'suspended' | 'restart' | 'passing' | 'comparison' | 'birthOnZero' | 'outOfView';

function describe({ name, isEarlierSeed, added, removed, changed }: Difference): string {
  if (!isEarlierSeed && added + removed + changed === 0n) return NOTICE.same({ name });
  const counts = { count: added, removed: formatCount(removed) };
  const sentence = isEarlierSeed ? NOTICE.sinceHead(counts) : NOTICE.differs({ name, ...counts });
  return changed > 0n ? paragraph([sentence, NOTICE.otherStates({ count: changed })]) : sentence;
}

/** A problem's text, as a button that goes to its cause if that has a place. */
function linkTo({ range, placeInRuleFile }: Facts['problems'][number], text: string): HTMLElement | string {
  if (placeInRuleFile) return button('problem', () => tellHost({ type: 'revealRule', ...placeInRuleFile }), text);
  return range ? button('problem', () => tellHost({ type: 'revealText', range }), text) : text;
}

/** The bars at the top of the board: the file's problems, and whatever else needs a word. They cover it, so it never jumps. */
export class Notices {
  private readonly problems = element('div', 'problems');
  readonly root = element('div', 'notices', this.problems);
  private readonly shown = new Map<Topic, { text: string; node: HTMLElement }>();

  constructor(private readonly controls: Controls) {
    this.root.ariaLive = 'polite';
  }

  /** A dismissed notice stays away until its text changes. */
  set(topic: Topic, notice: Notice | undefined | false): void {
    const old = this.shown.get(topic);
    if (notice && old?.text === notice.text && topic !== 'passing' && topic !== 'restart') return;
    old?.node.remove();
    this.shown.delete(topic);
    if (!notice) return;
    const actions = Object.entries(notice.actions ?? {}).map(([label, act]) => button('link', act, label));
    const node: HTMLElement = element(
      'div',
      `notice ${notice.severity}`,
      icon(notice.severity),
      element('span', 'message', element('span', '', notice.text), ...actions),
      iconButton({ label: NOTICE.dismiss(), icon: 'close' }, () => node.remove()),
    );
    this.shown.set(topic, { text: notice.text, node });
    this.root.append(node);
  }

  showFacts(facts: Facts): void {
    this.showProblems(facts, false);
    this.set('suspended', facts.suspended.length > 0 && { severity: 'warning', text: paragraph(facts.suspended) });
    this.set('birthOnZero', facts.hasBirthOnZero && { severity: 'info', text: RULE_WORDS.birthOnZero() });
  }

  showStatus({ difference }: Status): void {
    const stop = (): void => this.controls.host('stopComparing');
    this.set(
      'comparison',
      difference && { severity: 'info', text: describe(difference), actions: { [NOTICE.stopComparing()]: stop } },
    );
  }

  showOutOfView(isOutOfView: boolean): void {
    const fit = (): void => this.controls.view({ type: 'fit' });
    this.set(
      'outOfView',
      isOutOfView && { severity: 'info', text: NOTICE.outOfView(), actions: { [NOTICE.showPattern()]: fit } },
    );
  }

  private showProblems(facts: Facts, showsAll: boolean): void {
    const worstFirst = [...facts.problems].sort(
      (a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'),
    );
    const hidden = showsAll ? 0 : worstFirst.length - 1;
    const rows = worstFirst.slice(0, worstFirst.length - hidden).map((problem, index) => {
      const { severity, message, line, column } = problem;
      const text = line === undefined ? message : NOTICE.located({ line, column: column ?? 1, message });
      const isFirst = index === 0;
      return element(
        'div',
        `notice ${severity}`,
        icon(severity),
        element(
          'span',
          'message',
          isFirst && facts.isStale && element('strong', '', NOTICE.stale()),
          linkTo(problem, text),
          isFirst &&
            worstFirst.length > 1 &&
            button(
              'link',
              () => this.showProblems(facts, !showsAll),
              showsAll ? NOTICE.showLess() : NOTICE.showMore({ count: hidden }),
            ),
        ),
        isFirst &&
          severity !== 'error' &&
          iconButton({ label: NOTICE.dismiss(), icon: 'close' }, () => this.problems.replaceChildren()),
      );
    });
    keepingFocus(this.problems, () => this.problems.replaceChildren(...rows));
  }
}
