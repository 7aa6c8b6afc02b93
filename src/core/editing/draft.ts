import type { TextChange } from '../formats/edit';
import { applyEdits, narrowed } from '../formats/text/lines';
import { ORIGIN, type Point, sum } from '../life/geometry';
import { Refusal } from '../messages/refusal';
import { EDITING } from '../messages/topics/editing';
import { movedSelection, type Selection } from './selection';
import type { Sheet } from './sheet';
import { type Direction, type DraftState, UndoStack } from './undoStack';

/** A step forwards: a change of the text, another selection, or both. */
export interface Advance {
  /** What is selected afterwards, in the coordinates from before the change. */
  readonly selection?: Selection;
  readonly change?: TextChange;
  /** Called once the change is in the text. */
  afterwards?(): void;
}

/** What a gesture comes to: a new step, or a move along the undo stack. */
export type EditPlan = Advance | { readonly go: Direction };

/** A plan that is ready to be written. */
interface PendingChange {
  readonly target: DraftState;
  /** Gives false if the text was changed meanwhile. */
  write(): Promise<boolean>;
  /** Updates the undo stack, once the change is in the text. */
  remember(after: DraftState): void;
}

/** One gesture in the queue. */
export interface DraftJob {
  readonly sheet: Sheet;
  /** Gives undefined to leave all as it is. It is asked again if the text changes before the plan is carried out. */
  plan(present: DraftState): Promise<EditPlan | undefined> | EditPlan | undefined;
  /** Called once the plan has taken effect, before any listener hears of it. */
  done?(): void;
}

/** VS Code gives inserted lines the document's own line ends. */
const isSameText = (a: string, b: string): boolean => a === b || a.replaceAll('\r', '') === b.replaceAll('\r', '');

/** Floating cells go on floating for as long as the text has every one of them in its place. */
function stillInPlace(selection: Selection | undefined, sheet: Sheet): Selection | undefined {
  if (!selection?.floating?.length) return selection;
  const cells = sheet.read().pattern?.cells;
  // While the text has an error, there is no telling. The next text that can be read decides.
  if (!cells) return selection;
  return selection.floating.every((cell) => cells.stateAt(cell) === cell.state) ? selection : undefined;
}

/**
 * A text that is being drawn in: the one owner of its selection, its floating cells and its undo. Every preview of the
 * text puts its gestures in the same queue, and each is planned on the result of the one before.
 */
export class Draft {
  /** Whether the last change came from a gesture, and not from the text. */
  isDrawn = false;
  private state: DraftState;
  private readonly undoStack = new UndoStack();
  private readonly listeners = new Set<() => void>();
  private queue: Promise<unknown> = Promise.resolve();
  /** Our own edit, from when it is sent until it comes back as a change of the text. */
  private echo?: { readonly text: string; commit(text: string): void };

  constructor(sheet: Sheet, selection?: Selection) {
    this.state = { text: sheet.text(), origin: ORIGIN, selection: stillInPlace(selection, sheet) };
  }

  get present(): DraftState {
    return this.state;
  }

  /** Where the origin was when the text was that, if it ever was. */
  originOf(text: string): Point | undefined {
    return [this.state, ...this.undoStack.past()].find((state) => isSameText(state.text, text))?.origin;
  }

  /** Gives the function that stops the listening. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Catches up with the text, whoever changed it. */
  sync(sheet: Sheet): void {
    const { state: before, undoStack, echo } = this;
    const text = sheet.text();
    if (text === before.text) return;
    if (echo && isSameText(echo.text, text)) return echo.commit(text);
    undoStack.forgetMirror();
    const known = undoStack.follow(before.text, text);
    const after = known ?? { text, origin: before.origin, selection: stillInPlace(before.selection, sheet) };
    if (!known) undoStack.recordTyping(before, after);
    this.isDrawn = false;
    this.become(after);
  }

  /** Settles when the job has had its turn. */
  enqueue(job: DraftJob): Promise<void> {
    const turn = this.queue.then(async () => {
      let isOver = false;
      while (!isOver) isOver = await this.attempt(job);
    });
    this.queue = turn.catch(() => undefined);
    return turn;
  }

  private become(state: DraftState): void {
    this.state = state;
    for (const listener of this.listeners) listener();
  }

  /** Gives false if the user typed before the plan was written, so that it has to be made again. */
  private async attempt(job: DraftJob): Promise<boolean> {
    const { sheet } = job;
    this.sync(sheet);
    const before = this.state;
    // Read As can move cells without changing the text, so the selection is checked even if `sync` found nothing new.
    const plan = await job.plan({ ...before, selection: stillInPlace(before.selection, sheet) });
    if (!plan) return true;
    this.sync(sheet);
    if (this.state !== before) return false;
    return this.carryOut(job, 'go' in plan ? this.undoOrRedo(plan.go, sheet) : this.stepForwards(plan, sheet));
  }

  private stepForwards({ selection, change, afterwards }: Advance, sheet: Sheet): PendingChange {
    const before = this.state;
    const { edits = [], shift = ORIGIN } = change ?? {};
    // Selecting is not undone. Moving floating cells is, even where the text comes out the same.
    const isStep = edits.length > 0 || (change !== undefined && selection?.floating !== undefined);
    return {
      target: {
        text: applyEdits(before.text, edits),
        origin: sum(before.origin, shift),
        selection: selection && movedSelection(selection, shift),
      },
      write: () => sheet.write(edits),
      remember: (after): void => {
        if (isStep) this.undoStack.record(before, after);
        afterwards?.();
      },
    };
  }

  private undoOrRedo(direction: Direction, sheet: Sheet): PendingChange {
    const { undoStack, state } = this;
    const target = undoStack.peek(direction);
    if (!target) throw new Refusal(direction === 'undo' ? EDITING.nothingToUndo() : EDITING.nothingToRedo());
    const write = async (): Promise<boolean> => {
      // Only the document's own undo takes the unsaved mark away again.
      if (undoStack.isMirrored(direction) && (await sheet.step(direction))) return true;
      undoStack.forgetMirror();
      return sheet.write([narrowed(state.text, { start: 0, end: state.text.length, text: target.text })]);
    };
    return { target, write, remember: () => undoStack.go(direction) };
  }

  private async carryOut(job: DraftJob, { target, write, remember }: PendingChange): Promise<boolean> {
    let isCommitted = false;
    const commit = (text: string): void => {
      const after = { ...target, text };
      isCommitted = true;
      this.echo = undefined;
      this.isDrawn = true;
      remember(after);
      job.done?.();
      this.become(after);
    };
    if (target.text === this.state.text) {
      commit(target.text);
      return true;
    }
    // The change usually comes back while it is being written, and then `sync` commits it.
    this.echo = { text: target.text, commit };
    try {
      const isWritten = await write();
      this.sync(job.sheet);
      return isWritten || isCommitted;
    } finally {
      this.echo = undefined;
    }
  }
}
