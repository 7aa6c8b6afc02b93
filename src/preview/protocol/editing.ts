/** Drawing. The page tells what the user did, and the host, which owns the selection, works out what that means. */
import type { Cell } from '../../core/life/cells/cells';
import type { Point, Rect } from '../../core/life/geometry';
import type { Message } from '../../core/messages/catalogue';
import type { FloatingCell, Turn } from '../../core/editing/gestures';

/** The gestures that a command of the same name makes. */
export type PlainGesture =
  | Turn
  | 'advanceSelection'
  | 'rewindSelection'
  | 'clear'
  | 'fillRandomly'
  | 'cut'
  | 'copy'
  | 'selectAll'
  | 'undo'
  | 'redo';

/** Gestures wait in a queue. One that works on the selection takes whatever is selected when its turn comes. */
export type Gesture =
  | { readonly kind: PlainGesture | 'deselect' }
  | { readonly kind: 'paint'; readonly cells: readonly Cell[] }
  /** A drag moves the selection if it starts inside it, and otherwise selects. */
  | { readonly kind: 'drag' | 'select'; readonly from: Point; readonly to: Point }
  | { readonly kind: 'nudge'; readonly by: Point }
  /** Without `text`, the clipboard is read when its turn comes. */
  | { readonly kind: 'paste'; readonly text?: string; readonly pointer: Point };

/**
 * Says what the coordinates in a message mean. A drawn file counts from its first row and column, so when a row is
 * added above, the cell that was (3, 0) becomes (3, 1). A gesture may have been made before the page heard of that.
 */
export interface Numbering {
  readonly revision: number;
  /** How far the cells have moved in all, up to that revision. */
  readonly origin: Point;
}

export interface MadeGesture {
  readonly gesture: Gesture;
  /** The numbering of the board on which the gesture was made. */
  readonly numbering: Numbering;
}

export interface ShownSelection {
  readonly area: Rect;
  /** `cells` is empty when there are too many to send. */
  readonly floating?: { readonly count: number; readonly cells: readonly FloatingCell[] };
}

/** The selection, to be shown once the board has reached the numbering's revision. */
export interface SelectionMessage {
  readonly type: 'selection';
  readonly numbering: Numbering;
  readonly selection?: ShownSelection;
  /** Why the last gesture, or a command that edits, was not carried out. */
  readonly refusal?: Pick<Message, 'code' | 'text'>;
}

export interface EditingCalls {
  /** It is answered just before the selection that it led to is sent, whether it was carried out or refused. */
  gesture(made: MadeGesture): void;
}
