import type { Cell } from '../../../core/life/cells/cells';
import type { Grid } from '../../../core/life/edges/topology';
import { contains, difference, moved, ORIGIN, type Point, sum } from '../../../core/life/geometry';
import type { MadeGesture, Numbering, SelectionMessage, ShownSelection } from '../../protocol/editing';
import type { Caller } from '../../protocol/endpoint';
import type { Gesture } from '../../../core/editing/gestures';
import { areaBetween } from '../../../core/editing/placing';
import { movedCells } from '../../../core/editing/selection';

/** How the board should look once the host has caught up. */
export interface Outlook {
  readonly selection?: ShownSelection;
  /** How far the selection is about to move. */
  readonly dragged: Point;
  /** Painted cells that the text does not hold yet. */
  readonly wet: readonly Cell[];
}

export type SendGesture = (made: MadeGesture, caller: Caller) => void;

/**
 * The page's side of drawing. It sends every gesture at once, and stands in for it until the board shows its result.
 *
 * That result comes back in two ways. The host answers the gesture and sends the new selection. The edited text goes on
 * to the worker, and comes back later as a frame. A selection is held until that frame is there, so both change at
 * once.
 */
export class Outbox {
  /** That of the board as it is shown. */
  numbering: Numbering = { revision: 0, origin: ORIGIN };
  private selection?: ShownSelection;
  /** The gestures whose results are not shown yet, oldest first. */
  private unshown: MadeGesture[] = [];
  /** Those of them that have been answered since the last selection came. The next one is their result. */
  private readonly answered: MadeGesture[] = [];
  /** Selections for a revision that the board has yet to reach. */
  private readonly early: { readonly message: SelectionMessage; readonly resultOf: readonly MadeGesture[] }[] = [];
  private boardRevision = 0;

  constructor(private readonly post: SendGesture) {}

  send(gesture: Gesture, numbering = this.numbering): void {
    const made = { gesture, numbering };
    this.unshown.push(made);
    this.post(made, { end: () => this.answered.push(made) });
  }

  awaits(...kinds: Gesture['kind'][]): boolean {
    return this.unshown.some(({ gesture }) => kinds.includes(gesture.kind));
  }

  receive(message: SelectionMessage): void {
    this.early.push({ message, resultOf: this.answered.splice(0) });
    this.reach(this.boardRevision);
  }

  /** Call when the board shows another revision of the text. */
  reach(revision: number): void {
    this.boardRevision = revision;
    while (this.early.length > 0 && this.early[0].message.numbering.revision <= revision) {
      const [{ message, resultOf }] = this.early.splice(0, 1);
      this.numbering = message.numbering;
      this.selection = message.selection;
      this.unshown = this.unshown.filter((made) => !resultOf.includes(made));
    }
  }

  /** `underWay` is a gesture that the user has not finished. */
  outlook(grid: Grid | undefined, underWay?: MadeGesture): Outlook {
    let outlook: Outlook = { selection: this.selection, dragged: ORIGIN, wet: [] };
    for (const { gesture, numbering } of underWay ? [...this.unshown, underWay] : this.unshown)
      outlook = outlookAfter(outlook, gesture, difference(this.numbering.origin, numbering.origin), grid);
    return outlook;
  }
}

/** `shift` is how far the cells have been renumbered since the gesture was made. */
function outlookAfter(before: Outlook, gesture: Gesture, shift: Point, grid: Grid | undefined): Outlook {
  const { selection, dragged, wet } = before;
  switch (gesture.kind) {
    case 'paint':
      return { ...before, wet: wet.concat(movedCells(gesture.cells, shift)) };
    case 'nudge':
      return { ...before, dragged: sum(dragged, gesture.by) };
    case 'deselect':
      return { ...before, selection: undefined };
    case 'drag':
    case 'select': {
      const from = sum(gesture.from, shift);
      const to = sum(gesture.to, shift);
      const isMoved = gesture.kind === 'drag' && selection && contains(moved(selection.area, dragged), from);
      if (isMoved) return { ...before, dragged: sum(dragged, difference(to, from)) };
      return { wet, selection: { area: areaBetween(from, to, grid) }, dragged: ORIGIN };
    }
    default:
      // Only the host can tell what the others do.
      return before;
  }
}
