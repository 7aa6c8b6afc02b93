import type { Edges } from '../life/pattern';
import type { Task } from '../life/task';
import { countDifferences, differences, type Evidence, type FlatBoard } from './boards';
import { type Misstep, misstepOf } from './misstep';
import { type Padding, paddingFor } from './surroundings';

export type MisstepOnBoard = Misstep & { readonly row: number; readonly column: number };

/** One board of a recording, set against what should have come of the one before it. */
export interface Judgement {
  readonly before: FlatBoard;
  readonly got: FlatBoard;
  readonly wanted: FlatBoard;
  /** In reading order. */
  readonly cells: readonly MisstepOnBoard[];
}

/** Judges any board from 1 on against the recorded one before it, under one kind of edges. */
export class Judge {
  private readonly pad: Padding;

  constructor(
    private readonly evidence: Evidence,
    readonly edges: Edges,
  ) {
    this.pad = paddingFor(evidence, edges);
  }

  *countWrongCells(board: number): Task<number> {
    const { boards, rule } = this.evidence;
    const padded = yield* this.pad(boards.statesOf(board - 1), board - 1);
    return countDifferences(padded.stepped(rule.table), boards.statesOf(board));
  }

  *judge(board: number): Task<Judgement> {
    const { boards, rule } = this.evidence;
    const before = boards.statesOf(board - 1);
    const padded = yield* this.pad(before, board - 1);
    const got = boards.statesOf(board);
    const wanted = padded.stepped(rule.table);
    const cells: MisstepOnBoard[] = [];
    for (const index of differences(got, wanted)) {
      const row = Math.floor(index / boards.width);
      const column = index % boards.width;
      const misstep = misstepOf(rule, padded.squareAt(row, column), got[index]);
      if (misstep) cells.push(Object.assign(misstep, { row, column }));
    }
    return { before, got, wanted, cells };
  }
}
