import type { Point } from '../life/geometry';
import type { Selection } from './selection';

const MOST_STEPS = 1000;
const MOST_BYTES = 200_000_000;
const BYTES_A_FLOATING_CELL = 100;

/** The text with what was selected in it. They are undone together. */
export interface DraftState {
  readonly text: string;
  readonly origin: Point;
  readonly selection?: Selection;
}

interface UndoStep {
  readonly before: DraftState;
  readonly after: DraftState;
  readonly isTyped: boolean;
  /** Whether the document's own undo stack has the same step in the same place. */
  isMirrored: boolean;
}

export type Direction = 'undo' | 'redo';

function bytesOf({ after: { text, selection } }: UndoStep): number {
  return text.length + (selection?.floating?.length ?? 0) * BYTES_A_FLOATING_CELL;
}

/** The board's undo stack. Typing is on it too, so that undo never steps over a change. */
export class UndoStack {
  private readonly done: UndoStep[] = [];
  private undone: UndoStep[] = [];

  /** Where a step in that direction leads. */
  peek(direction: Direction): DraftState | undefined {
    return direction === 'undo' ? this.done.at(-1)?.before : this.undone.at(-1)?.after;
  }

  /** The latest first. */
  past(): DraftState[] {
    return this.done.map(({ before }) => before).reverse();
  }

  isMirrored(direction: Direction): boolean {
    return (direction === 'undo' ? this.done : this.undone).at(-1)?.isMirrored ?? false;
  }

  /** Call when the document's undo stack gets a step that this one does not. */
  forgetMirror(): void {
    for (const step of [...this.done, ...this.undone]) step.isMirrored = false;
  }

  go(direction: Direction): void {
    const [from, to] = direction === 'undo' ? [this.done, this.undone] : [this.undone, this.done];
    to.push(...from.splice(-1));
  }

  /** Takes the steps that lead to that text, as when it was undone or redone in a text editor. */
  follow(present: string, text: string): DraftState | undefined {
    for (const direction of ['undo', 'redo'] as const) {
      const ahead =
        direction === 'undo' ? this.done.map(({ before }) => before) : this.undone.map(({ after }) => after);
      // A step that only moved the selection is unknown to the text editor.
      const index = ahead.findLastIndex((snapshot) => snapshot.text !== present);
      if (index < 0 || ahead[index].text !== text) continue;
      for (let step = index; step < ahead.length; step++) this.go(direction);
      return ahead[index];
    }
    return undefined;
  }

  record(before: DraftState, after: DraftState): void {
    this.push({ before, after, isTyped: false, isMirrored: true });
  }

  /** All that is typed between two gestures is one step. */
  recordTyping(before: DraftState, after: DraftState): void {
    const earlier = this.done.at(-1)?.isTyped && this.undone.length === 0 ? this.done.pop() : undefined;
    this.push({ before: earlier?.before ?? before, after, isTyped: true, isMirrored: false });
  }

  private push(step: UndoStep): void {
    const { done } = this;
    this.undone = [];
    done.push(step);
    let bytes = done.reduce((total, each) => total + bytesOf(each), 0);
    while (done.length > 1 && (done.length > MOST_STEPS || bytes > MOST_BYTES)) bytes -= bytesOf(done.splice(0, 1)[0]);
  }
}
