/** Decides, from one verdict after another on a growing output, when there is enough to judge. */
import type { Verdict } from '../../core/judging/verdict';

/** Time for something to cross an edge. */
const BOARDS_TO_SHOW_EDGES = 10;
/** A slow program is not kept for all of those. */
const PATIENCE_MS = 3000;
/** The first wrong board fits many causes, and later ones tell them apart. */
const BOARDS_TO_CONFIRM_MISTAKE = 5;

export class Sufficiency {
  /** The latest mistake, and how many boards there were when it was first found. */
  private mistake?: { readonly name: string; readonly since: number };

  /** `waitedMs` counts from the program's first output. */
  isEnough(verdict: Verdict, waitedMs: number): boolean {
    if (verdict.ok) {
      this.mistake = undefined;
      return verdict.proves === 'enough' && (verdict.boards >= BOARDS_TO_SHOW_EDGES || waitedMs >= PATIENCE_MS);
    }
    if (verdict.answer === 'undecided') return false;
    const name = [verdict.generation, verdict.cause, 'also' in verdict && verdict.also].join();
    if (this.mistake?.name !== name) this.mistake = { name, since: verdict.boards };
    return verdict.boards >= this.mistake.since + BOARDS_TO_CONFIRM_MISTAKE;
  }
}
