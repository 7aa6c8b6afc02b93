import type { Point } from '../../core/life/geometry';
import { OWN_PROGRAM } from '../../core/messages/programs';
import { CHECK } from '../../core/messages/recordings';
import type { Check, Mistakes } from '../protocol/run';
import type { Update } from '../protocol/worker';
import type { BoardView } from './board/boardView';
import type { Controls } from './controls';
import { button, element, icon, setText } from './dom';
import { tellHost } from './host';

const ICONS: Readonly<Record<Check['state'], string>> = {
  working: 'watch',
  right: 'pass',
  wrong: 'error',
  refused: 'warning',
};

/** The verdict on a program's boards, and why the cell under the pointer is wrong. */
export class CheckPanel {
  readonly root = element('section', 'check');
  readonly hover = element('div', 'hover');
  /** Whether the board shows what should have come, in place of what did. */
  private showsRight = false;
  private readonly verdict = element('div', 'verdict-text');
  private readonly legend = element('span');
  private readonly goTo: HTMLButtonElement;
  private readonly toggle: HTMLButtonElement;
  private readonly open = button('link', () => tellHost({ type: 'revealProgram', line: this.program?.line }));
  private readonly stop: HTMLButtonElement;
  private program: Check['program'];
  private firstWrong?: bigint;
  private mistakes?: Mistakes;

  constructor(controls: Controls, onToggle: (showsRight: boolean) => void) {
    this.goTo = button('link', () => controls.run({ type: 'goToMistake' }));
    this.toggle = button('link', () => {
      this.showsRight = !this.showsRight;
      this.showLegend();
      onToggle(this.showsRight);
    });
    this.stop = button('link', () => controls.host('stopUsingProgram'));
    this.root.append(
      this.verdict,
      element('div', 'message', this.legend, this.goTo, this.toggle, this.open, this.stop),
    );
    Object.assign(this.root, { ariaLabel: CHECK.name(), hidden: true });
    Object.assign(this.hover, { role: 'status', hidden: true });
    this.verdict.ariaLive = 'polite';
  }

  show({ check, status, frame }: Update): void {
    if (check !== undefined) this.showVerdict(check);
    if (frame) this.mistakes = frame.judged?.mistakes;
    const board = this.firstWrong;
    const goTo = (board: bigint): string =>
      this.program ? OWN_PROGRAM.goToGeneration({ generation: board }) : CHECK.goToMistake({ board });
    setText(this.goTo, board === undefined || board === status.generation ? '' : goTo(board));
    this.showLegend();
  }

  point(cell: Point | undefined, board: BoardView): void {
    const wrong = cell && this.mistakes?.cells.find(({ x, y }) => x === cell.x && y === cell.y);
    const { hover } = this;
    hover.hidden = !wrong;
    if (!wrong) return;
    const square = Array.from({ length: 9 }, (_, at) => element('i', wrong.square & (256 >> at) ? 'alive' : ''));
    hover.replaceChildren(
      element('p', '', wrong.why),
      element('p', 'before', CHECK.before(), element('span', 'square', ...square)),
    );
    const [left, top, size] = board.boxOf(wrong);
    const room = board.canvas.getBoundingClientRect();
    const below = top + size + 6;
    hover.style.left = `${Math.max(0, Math.min(left, room.width - hover.offsetWidth))}px`;
    hover.style.top = `${below + hover.offsetHeight > room.height ? Math.max(0, top - hover.offsetHeight - 6) : below}px`;
  }

  private showVerdict(check: Check | null): void {
    this.root.hidden = !check;
    this.firstWrong = check?.firstWrong;
    this.program = check?.program;
    if (!check) return;
    const { name, line } = check.program ?? {};
    setText(this.open, !name ? '' : line ? OWN_PROGRAM.openAtLine({ name, line }) : OWN_PROGRAM.open({ name }));
    setText(this.stop, name ? OWN_PROGRAM.stop() : '');
    const [first = CHECK.working(), ...rest] = check.sentences;
    this.root.dataset.state = check.state;
    this.verdict.replaceChildren(
      icon(ICONS[check.state]),
      element(
        'div',
        '',
        element('strong', '', first),
        ...rest.map((sentence) => element('p', sentence.startsWith('  ') ? 'verbatim' : '', sentence)),
      ),
    );
  }

  private showLegend(): void {
    const { mistakes, showsRight } = this;
    setText(this.legend, !mistakes ? '' : showsRight ? CHECK.rightLegend() : CHECK.legend({ count: mistakes.count }));
    setText(this.toggle, !mistakes ? '' : showsRight ? CHECK.showTheirs() : CHECK.showRight());
    if (!mistakes) this.hover.hidden = true;
  }
}
