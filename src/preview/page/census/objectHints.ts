import { cornerOf, keyOf, type Point, type Rect } from '../../../core/life/geometry';
import type { BoardView } from '../board/boardView';
import { element } from '../dom';
import type { Asker } from '../runLink';
import { Inquiry } from './inquiry';
import type { Situation } from './situation';

const HOVER_AFTER_MS = 250;
/** In CSS pixels, between an object and the card about it. */
const HOVER_GAP = 6;

/**
 * What the board itself tells of its objects: the name of the one under the pointer, and the paths of selected ships.
 */
export class ObjectHints {
  readonly hover = element('div', 'hover object');
  private readonly pointed: Inquiry<'objectAt'>;
  private readonly paths: Inquiry<'paths'>;
  private situation?: Situation;
  private cell?: Point;
  private timer?: number;

  constructor(
    asker: Asker,
    private readonly board: Pick<BoardView, 'canvas' | 'marks' | 'repaint' | 'boxOf'>,
  ) {
    this.pointed = new Inquiry<'objectAt'>(asker, () => this.showHover());
    this.paths = new Inquiry<'paths'>(asker, () => {
      board.marks.paths = this.paths.result;
      board.repaint();
    });
    Object.assign(this.hover, { role: 'status', hidden: true });
  }

  show(situation: Situation): void {
    const isOtherBoard = situation.board !== this.situation?.board;
    this.situation = situation;
    const { selection, scope } = situation;
    if (scope) this.paths.follow(selection, { type: 'paths', scope });
    else this.paths.rest();
    if (isOtherBoard) this.pointAt(this.cell);
    else this.showHover();
  }

  point(cell: Point | undefined): void {
    if ((cell && keyOf(cell)) !== (this.cell && keyOf(this.cell))) this.pointAt(cell);
  }

  private pointAt(cell: Point | undefined): void {
    this.cell = cell;
    window.clearTimeout(this.timer);
    const board = this.situation?.board;
    if (!cell || !board) return this.pointed.rest();
    const ask = (): void => this.pointed.follow(`${board} ${keyOf(cell)}`, { type: 'objectAt', cell });
    // Once a hover is up, it follows the pointer at once, as VS Code's own do.
    if (!this.hover.hidden) return ask();
    this.pointed.rest();
    this.timer = window.setTimeout(ask, HOVER_AFTER_MS);
  }

  private showHover(): void {
    const { hover, pointed } = this;
    if (pointed.standing.state === 'working') return;
    hover.hidden = !pointed.result;
    if (!pointed.result) return;
    const { title, apgcode, area } = pointed.result;
    if (hover.lastChild?.textContent !== apgcode)
      hover.replaceChildren(element('p', '', title), element('code', '', apgcode));
    this.placeCardAt(area);
  }

  /** Above the object, or below it where there is no room. */
  private placeCardAt(area: Rect): void {
    const { hover, board } = this;
    const [left, top] = board.boxOf(cornerOf(area));
    const [, bottom] = board.boxOf({ x: area.left, y: area.top + area.height });
    const { clientWidth, clientHeight } = board.canvas;
    const above = top - hover.offsetHeight - HOVER_GAP;
    hover.style.left = `${Math.max(0, Math.min(left, clientWidth - hover.offsetWidth))}px`;
    hover.style.top = `${above >= 0 ? above : Math.min(bottom + HOVER_GAP, clientHeight - hover.offsetHeight)}px`;
  }
}
