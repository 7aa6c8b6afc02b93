import { paragraph } from '../../core/messages/joining';
import { NOTICE } from '../../core/messages/topics/page';
import { RULE_WORDS } from '../../core/messages/topics/rules';
import { formatCount } from '../../core/messages/values';
import type { Difference, Facts, Status } from '../protocol/run';
import type { Controls } from './controls';
import { button, element, icon, iconButton, keepingFocus } from './dom';

export interface Notice {
  readonly severity: 'error' | 'warning' | 'info';
  readonly text: string;
  readonly actions?: Readonly<Record<string, () => void>>;
}

/** Each topic has at most one notice. `passing` is for the answer to whatever the user last tried. */
type Topic = 'gone' | 'host' | 'suspended' | 'restart' | 'passing' | 'comparison' | 'birthOnZero' | 'outOfView';

type ShownProblem = Facts['problems'][number];

/** These tell of something that has just happened, so they come back even with the same text. */
const EVENT_TOPICS: readonly Topic[] = ['passing', 'restart'];

function describe({ name, isEarlierSeed, added, removed, changed }: Difference): string {
  if (!isEarlierSeed && added + removed + changed === 0n) return NOTICE.same({ name });
  const counts = { count: added, removed: formatCount(removed) };
  const sentence = isEarlierSeed ? NOTICE.sinceHead(counts) : NOTICE.differs({ name, ...counts });
  return changed > 0n ? paragraph([sentence, NOTICE.otherStates({ count: changed })]) : sentence;
}

function bar(severity: Notice['severity'], message: (Node | string | false)[], dismiss?: () => void): HTMLElement {
  return element(
    'div',
    `notice ${severity}`,
    icon(severity),
    element('span', 'message', ...message),
    dismiss && iconButton({ label: NOTICE.dismiss(), icon: 'close' }, dismiss),
  );
}

/**
 * The bars at the top of the board: the file's problems, and whatever else needs a word. They cover it, so it never
 * jumps.
 */
export class Notices {
  private readonly problems = element('div', 'problems');
  readonly root = element('div', 'notices', this.problems);
  private readonly shown = new Map<Topic, { text: string; node: HTMLElement }>();

  constructor(private readonly controls: Omit<Controls, 'run'>) {
    this.root.ariaLive = 'polite';
  }

  /** A dismissed notice stays away until its text changes. */
  set(topic: Topic, notice: Notice | undefined | false): void {
    const old = this.shown.get(topic);
    if (notice && old?.text === notice.text && !EVENT_TOPICS.includes(topic)) return;
    old?.node.remove();
    this.shown.delete(topic);
    if (!notice) return;
    const actions = Object.entries(notice.actions ?? {}).map(([label, act]) => button('link', act, label));
    const node: HTMLElement = bar(notice.severity, [element('span', '', notice.text), ...actions], () => node.remove());
    this.shown.set(topic, { text: notice.text, node });
    this.root.append(node);
  }

  showFacts(facts: Facts): void {
    this.showProblems(facts, false);
    this.set('suspended', facts.suspended.length > 0 && { severity: 'warning', text: paragraph(facts.suspended) });
    this.set('birthOnZero', facts.hasBirthOnZero && { severity: 'info', text: RULE_WORDS.birthOnZero() });
  }

  showStatus({ difference }: Status): void {
    const stop = (): void => this.controls.execute('stopComparing');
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
    const bars = this.barsOfProblems(facts, showsAll);
    keepingFocus(this.problems, () => this.problems.replaceChildren(...bars));
  }

  /** The worst problem has the first bar, with a button that unfolds the others. An error cannot be dismissed. */
  private barsOfProblems(facts: Facts, showsAll: boolean): HTMLElement[] {
    if (facts.problems.length === 0) return [];
    const isError = ({ severity }: ShownProblem): boolean => severity === 'error';
    const [worst, ...others] = facts.problems.toSorted((a, b) => Number(isError(b)) - Number(isError(a)));
    const foldLabel = showsAll ? NOTICE.showLess() : NOTICE.showMore({ count: others.length });
    const message = [
      facts.isStale && element('strong', '', NOTICE.stale()),
      this.linkTo(worst),
      others.length > 0 && button('link', () => this.showProblems(facts, !showsAll), foldLabel),
    ];
    const first = bar(worst.severity, message, isError(worst) ? undefined : () => this.problems.replaceChildren());
    return showsAll ? [first, ...others.map((problem) => bar(problem.severity, [this.linkTo(problem)]))] : [first];
  }

  /** A problem's text, as a button that goes to its cause if that has a place. */
  private linkTo({ message, line, column = 1, range, placeInRuleFile }: ShownProblem): HTMLElement | string {
    const { controls } = this;
    const text = line === undefined ? message : NOTICE.located({ line, column, message });
    if (placeInRuleFile)
      return button('problem', () => controls.reveal({ type: 'revealRule', ...placeInRuleFile }), text);
    return range ? button('problem', () => controls.reveal({ type: 'revealText', range }), text) : text;
  }
}
