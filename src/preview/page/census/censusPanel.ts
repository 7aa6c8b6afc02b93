import { CENSUS_PANEL as TEXT } from '../../../core/messages/topics/census';
import { formatCount } from '../../../core/messages/values';
import type { SavedState } from '../../protocol/host';
import type { BoardView } from '../board/boardView';
import { button, element, iconButton } from '../dom';
import type { Asker } from '../runLink';
import { FindingsView } from './findingsView';
import { Inquiry } from './inquiry';
import type { Situation } from './situation';

/** The objects on the board or in the selection and, once asked for or while cells float, what the seed becomes. */
export class CensusPanel {
  readonly root: HTMLElement;
  private readonly census: Inquiry<'census'>;
  private readonly fate: Inquiry<'identify'>;
  private readonly censusView: FindingsView;
  private readonly fateView: FindingsView;
  private situation?: Situation;
  private isIdentifying = false;
  private censusHeading = '';
  /** The apgcode whose instances are marked. */
  private chosen?: string;

  constructor(
    asker: Asker,
    private readonly board: Pick<BoardView, 'canvas' | 'marks' | 'repaint' | 'bringIntoView'>,
    private readonly onToggle: (isOpen: boolean) => void,
  ) {
    this.census = new Inquiry<'census'>(asker, () => this.showCensus());
    this.fate = new Inquiry<'identify'>(asker, () => this.showFate());
    const { census, fate } = this;
    this.fateView = new FindingsView({ cancel: () => fate.cancel(), askAgain: () => fate.askAgain() });
    this.censusView = new FindingsView({
      cancel: () => census.cancel(),
      askAgain: () => census.askAgain(),
      choose: (apgcode) => {
        this.chosen = apgcode === this.chosen ? undefined : apgcode;
        this.showCensus();
        board.bringIntoView(board.marks.instances ?? []);
      },
    });
    const identify = Object.assign(
      button('text strong', () => this.identify(), TEXT.identify()),
      { title: TEXT.identifyHint() },
    );
    const close = iconButton({ label: TEXT.close(), icon: 'close', key: 'O' }, () => this.toggle());
    this.root = element(
      'aside',
      'census',
      element('div', 'toolbar', element('h1', '', TEXT.title()), identify, close),
      element('div', 'sections', this.fateView.root, this.censusView.root),
    );
    this.root.ariaLabel = TEXT.title();
    this.root.hidden = true;
    this.fateView.root.hidden = true;
  }

  /** What to store, so that a reload brings it back. */
  get stored(): SavedState['census'] {
    if (this.root.hidden) return undefined;
    return this.isIdentifying ? 'fate' : 'objects';
  }

  restore(stored: NonNullable<SavedState['census']>): void {
    this.isIdentifying = stored === 'fate';
    this.toggle(true);
  }

  toggle(isOpen = Boolean(this.root.hidden)): void {
    if (!isOpen && this.root.contains(document.activeElement)) this.board.canvas.focus();
    this.root.hidden = !isOpen;
    this.isIdentifying &&= isOpen;
    this.onToggle(isOpen);
    this.ask();
  }

  identify(): void {
    this.isIdentifying = true;
    if (['cancelled', 'failed'].includes(this.fate.standing.state)) this.fate.askAgain();
    this.toggle(true);
  }

  show(situation: Situation): void {
    this.situation = situation;
    this.ask();
  }

  /** A closed panel has no topics, and so asks nothing. */
  private ask(): void {
    const situation = this.root.hidden ? undefined : this.situation;
    const { seed, board, selection, scope, generation = 0n, isFloating } = situation ?? {};
    const heading = scope ? TEXT.selection : TEXT.generation;
    // While the board moves, the last findings stay under their own heading.
    if (board) this.censusHeading = heading({ generation: formatCount(generation) });
    this.census.follow(scope ? selection : board, { type: 'census', scope });
    this.fate.follow(this.isIdentifying || isFloating ? seed : undefined, { type: 'identify' });
    if (!this.root.hidden) this.showFate();
  }

  private showFate(): void {
    const { standing } = this.fate;
    this.fateView.root.hidden = standing.state === 'idle';
    this.fateView.show(this.situation?.isFloating ? TEXT.floatingFate() : TEXT.fate(), standing);
  }

  private showCensus(): void {
    const { census, chosen, board } = this;
    this.censusView.show(this.censusHeading, census.standing, chosen);
    const instances = census.result?.kinds.find(({ apgcode }) => apgcode === chosen)?.areas;
    if (instances === board.marks.instances) return;
    board.marks.instances = instances;
    board.repaint();
  }
}
