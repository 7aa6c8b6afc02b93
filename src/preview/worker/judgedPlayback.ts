import { describeMisstep, type PlacedMisstep } from '../../core/judging/misstep';
import { withChanges } from '../../core/life/cells/cellOps';
import type { Cells } from '../../core/life/cells/cells';
import type { Playback } from '../../core/simulation/playback';
import type { Activity } from '../../core/simulation/scheduler';
import type { Mistakes } from '../protocol/run';

const MOST_EXPLAINED_CELLS = 2000;

/** A wrong board as it should have been, and where it differs. */
export interface Correction {
  readonly right: Cells;
  readonly mistakes: Mistakes;
}

/** Boards that someone's program made, played as a run with the judge's marks. Each source of boards extends this. */
export abstract class JudgedPlayback implements Playback {
  private latest?: { readonly missteps: readonly PlacedMisstep[]; readonly correction: Correction };

  abstract cellsAt(generation: bigint): Activity<Cells>;

  /** Gives the same array for as long as the answer is the same. */
  protected abstract misstepsAt(generation: bigint): readonly PlacedMisstep[];

  /** `cells` are those of that generation. Undefined for a board that follows from the one before. */
  judge(generation: bigint, cells: Cells): Correction | undefined {
    const missteps = this.misstepsAt(generation);
    if (missteps.length === 0) return undefined;
    if (this.latest?.missteps !== missteps) this.latest = { missteps, correction: correctionOf(cells, missteps) };
    return this.latest.correction;
  }
}

function correctionOf(cells: Cells, missteps: readonly PlacedMisstep[]): Correction {
  const changes = missteps.map(({ x, y, wanted }) => ({ x, y, state: wanted }));
  const explained = missteps.slice(0, MOST_EXPLAINED_CELLS).map((misstep) => {
    const { x, y, square } = misstep;
    return { x, y, square, why: describeMisstep(misstep).text };
  });
  return { right: withChanges(cells, changes), mistakes: { count: missteps.length, cells: explained } };
}
