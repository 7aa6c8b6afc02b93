import type { Point } from '../../core/life/geometry';
import { OWN_PROGRAM } from '../../core/messages/topics/programs';
import { CHECK } from '../../core/messages/topics/recordings';
import type { Check, Mistakes } from '../protocol/run';
import type { Update } from '../protocol/worker';
import type { BoardView } from './board/boardView';
import type { Controls } from './controls';
import { button, element, icon, setText } from './dom';

const ICONS: Readonly<Record<Check['state'], string>> = {
  working: 'watch',
  right: 'pass',
  wrong: 'error',
  refused: 'warning',
};

/** In CSS pixels, between a cell and the card about it. */
const CARD_GAP = 6;
/** A sentence that starts so is a line of code or of output. */
const VERBATIM_INDENT = '  ';

type JudgedBoard = Pick<BoardView, 'canvas' | 'boxOf' | 'showsRight' | 'repaint'>;

/** `square` has a bit for each of the 3×3 cells, the top-left one highest. */
function drawnSquare(square: number): HTMLElement {
  const bits = [...square.toString(2).padStart(9, '0')];
  return element('span', 'square', ...bits.map((bit) => element('i', bit === '1' ? 'alive' : '')));
}

function openLabelOf(program: Check['program']): string {
  if (!program?.name) return '';
  const { name, line } = program;
  return line ? OWN_PROGRAM.openAtLine({ name, line }) : OWN_PROGRAM.open({ name });
}

/** The verdict on a program's boards, and why the cell under the pointer is wrong. */
export class CheckPanel {
  readonly root = element('section', 'check');
  readonly hover = element('div', 'hover');
  private readonly verdict = element('div', 'verdict-text');
  private readonly legend = element('span');
  private readonly goTo: HTMLButtonElement;
  private readonly toggle: HTMLButtonElement;
  private readonly open: HTMLButtonElement;
  private readonly stop: HTMLButtonElement;
  private program: Check['program'];
  private firstWrong?: bigint;
  private mistakes?: Mistakes;

  constructor(
    controls: Omit<Controls, 'view'>,
    private readonly board: JudgedBoard,
  ) {
    this.goTo = button('link', () => controls.run({ type: 'goToMistake' }));
    this.toggle = button('link', () => {
      board.showsRight = !board.showsRight;
      board.repaint();
      this.showLegend();
    });
    this.open = button('link', () => controls.reveal({ type: 'revealProgram', line: this.program?.line }));
    this.stop = button('link', () => controls.execute('stopUsingProgram'));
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
    setText(this.goTo, this.goToLabel(status.generation));
    this.showLegend();
  }

  point(cell: Point | undefined): void {
    const wrong = cell && this.mistakes?.cells.find(({ x, y }) => x === cell.x && y === cell.y);
    this.hover.hidden = !wrong;
    if (!wrong) return;
    this.hover.replaceChildren(
      element('p', '', wrong.why),
      element('p', 'before', CHECK.before(), drawnSquare(wrong.square)),
    );
    this.placeCardAt(wrong);
  }

  /** Below the cell, or above it where there is no room. */
  private placeCardAt(cell: Point): void {
    const { hover, board } = this;
    const [left, top, size] = board.boxOf(cell);
    const room = board.canvas.getBoundingClientRect();
    const below = top + size + CARD_GAP;
    hover.style.left = `${Math.max(0, Math.min(left, room.width - hover.offsetWidth))}px`;
    const above = Math.max(0, top - hover.offsetHeight - CARD_GAP);
    hover.style.top = `${below + hover.offsetHeight > room.height ? above : below}px`;
  }

  private goToLabel(shownGeneration: bigint): string {
    const { firstWrong, program } = this;
    if (firstWrong === undefined || firstWrong === shownGeneration) return '';
    return program ? OWN_PROGRAM.goToGeneration({ generation: firstWrong }) : CHECK.goToMistake({ board: firstWrong });
  }

  private showVerdict(check: Check | null): void {
    this.root.hidden = !check;
    this.firstWrong = check?.firstWrong;
    this.program = check?.program;
    if (!check) return;
    setText(this.open, openLabelOf(check.program));
    setText(this.stop, check.program?.name ? OWN_PROGRAM.stop() : '');
    const [first = CHECK.working(), ...rest] = check.sentences;
    this.root.dataset.state = check.state;
    this.verdict.replaceChildren(
      icon(ICONS[check.state]),
      element(
        'div',
        '',
        element('strong', '', first),
        ...rest.map((sentence) => element('p', sentence.startsWith(VERBATIM_INDENT) ? 'verbatim' : '', sentence)),
      ),
    );
  }

  private showLegend(): void {
    const { mistakes, legend, toggle } = this;
    if (!mistakes) {
      setText(legend, '');
      setText(toggle, '');
      this.hover.hidden = true;
    } else if (this.board.showsRight) {
      setText(legend, CHECK.rightLegend());
      setText(toggle, CHECK.showTheirs());
    } else {
      setText(legend, CHECK.legend({ count: mistakes.count }));
      setText(toggle, CHECK.showRight());
    }
  }
}
