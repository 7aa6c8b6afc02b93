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

/** None names the cells that it works on: those are whatever is selected when its turn comes. */
export type Gesture =
  | { readonly kind: PlainGesture | 'deselect' }
  | { readonly kind: 'paint'; readonly cells: readonly Cell[] }
  /** A drag moves the selection if it starts inside it, and otherwise selects. */
  | { readonly kind: 'drag' | 'select'; readonly from: Point; readonly to: Point }
  | { readonly kind: 'nudge'; readonly by: Point }
  /** Without `text`, the clipboard is read when its turn comes. */
  | { readonly kind: 'paste'; readonly text?: string; readonly pointer: Point };

/** A text that counts from its first row and column renumbers its cells when it grows up or to the left. */
export interface Numbering {
  readonly revision: number;
  /** The sum of all such shifts, up to that revision. */
  readonly origin: Point;
}

export interface GestureMessage {
  readonly type: 'gesture';
  readonly id: number;
  readonly gesture: Gesture;
  /** That of the board on which the gesture was made. */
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
  /** The gesture that this is the result of. Each gets exactly one answer. */
  readonly answers?: number;
  readonly refusal?: Pick<Message, 'code' | 'text'>;
}
