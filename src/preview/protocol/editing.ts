/** Drawing. The page tells what the user did, and the host, which owns the selection, works out what that means. */
import type { Gesture } from '../../core/editing/gestures';
import type { FloatingCell } from '../../core/editing/selection';
import type { Point, Rect } from '../../core/life/geometry';
import type { Message } from '../../core/messages/catalogue';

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
