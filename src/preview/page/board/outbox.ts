import type { Cell } from '../../../core/life/cells/cells';
import type { Grid } from '../../../core/life/edges/topology';
import { contains, difference, moved, ORIGIN, type Point, sum } from '../../../core/life/geometry';
import type { Gesture, GestureMessage, Numbering, SelectionMessage, ShownSelection } from '../../protocol/editing';
import { areaBetween, movedCells } from '../../../core/editing/gestures';

/** How the board should look once the host has caught up. */
export interface Outlook {
  readonly selection?: ShownSelection;
  /** How far the selection is about to move. */
  readonly dragged: Point;
  /** Painted cells that the text does not hold yet. */
  readonly wet: readonly Cell[];
}

/** The page's side of drawing. It sends every gesture at once, and stands in for those that have no answer yet. */
export class Outbox {
  /** That of the board as it is shown. */
  numbering: Numbering = { revision: 0, origin: ORIGIN };
  private selection?: ShownSelection;
  private unanswered: GestureMessage[] = [];
  /** Messages about a revision that the board has yet to reach. */
  private readonly early: SelectionMessage[] = [];
  private boardRevision = 0;
  private nextId = 0;

  constructor(private readonly post: (message: GestureMessage) => void) {}

  send(gesture: Gesture, numbering = this.numbering): void {
    const message = { type: 'gesture', id: this.nextId++, gesture, numbering } as const;
    this.unanswered.push(message);
    this.post(message);
  }

  awaits(...kinds: Gesture['kind'][]): boolean {
    return this.unanswered.some(({ gesture }) => kinds.includes(gesture.kind));
  }

  receive(message: SelectionMessage): void {
    this.early.push(message);
    this.reach(this.boardRevision);
  }

  /** Call when the board shows another revision of the text. */
  reach(revision: number): void {
    this.boardRevision = revision;
    while (this.early.length > 0 && this.early[0].numbering.revision <= revision) {
      const [{ numbering, selection, answers }] = this.early.splice(0, 1);
      [this.numbering, this.selection] = [numbering, selection];
      this.unanswered = this.unanswered.filter(({ id }) => id !== answers);
    }
  }

  /** `underWay` is a gesture that the user has not finished. */
  outlook(grid: Grid | undefined, underWay?: Pick<GestureMessage, 'gesture' | 'numbering'>): Outlook {
    let { selection } = this;
    let dragged = ORIGIN;
    let wet: Cell[] = [];
    for (const { gesture, numbering } of [...this.unanswered, ...(underWay ? [underWay] : [])]) {
      const shift = difference(this.numbering.origin, numbering.origin);
      if (gesture.kind === 'paint') wet = wet.concat(movedCells(gesture.cells, shift));
      else if (gesture.kind === 'nudge') dragged = sum(dragged, gesture.by);
      else if (gesture.kind === 'deselect') selection = undefined;
      else if ('from' in gesture) {
        const [from, to] = movedCells([gesture.from, gesture.to], shift);
        if (gesture.kind === 'drag' && selection && contains(moved(selection.area, dragged), from))
          dragged = sum(dragged, difference(to, from));
        else [selection, dragged] = [{ area: areaBetween(from, to, grid) }, ORIGIN];
      }
    }
    return { selection, dragged, wet };
  }
}
