import { bitCount } from '../life/cells/quadtree';
import type { Edges } from '../life/pattern';
import type { Task } from '../life/task';
import { countDifferences, differences, type States } from './board';
import { type Padding, paddingFor, type Subject } from './model';

/** The keys are those of `life verify --json`. */
export interface WrongCell {
  readonly row: number;
  readonly column: number;
  readonly got: number;
  readonly wanted: number;
  /** How many of its neighbours lived on the board before. */
  readonly neighbours: number;
}

export interface Judgement {
  /** The recorded board before this one. */
  readonly before: States;
  readonly got: States;
  readonly wanted: States;
  readonly cells: readonly WrongCell[];
  /** For each of `cells`, the 3×3 square around it on the board before, with what it saw across the edges. */
  readonly squares: readonly number[];
}

/** Judges any board from 1 on against the recorded one before it, under one kind of edges. */
export class Judge {
  private readonly pad: Padding;

  constructor(
    private readonly subject: Subject,
    readonly edges: Edges,
  ) {
    this.pad = paddingFor(subject, edges);
  }

  *countWrongCells(board: number): Task<number> {
    const { boards, rule } = this.subject;
    const padded = yield* this.pad(boards.statesOf(board - 1), board - 1);
    return countDifferences(padded.stepped(rule.table), boards.statesOf(board));
  }

  *judge(board: number): Task<Judgement> {
    const { boards, rule } = this.subject;
    const before = boards.statesOf(board - 1);
    const padded = yield* this.pad(before, board - 1);
    const [got, wanted] = [boards.statesOf(board), padded.stepped(rule.table)];
    const cells: WrongCell[] = [];
    const squares: number[] = [];
    for (const index of differences(got, wanted)) {
      const [row, column] = [Math.floor(index / boards.width), index % boards.width];
      const square = padded.squareAt(row, column);
      const neighbours = bitCount(square & rule.counted);
      squares.push(square);
      cells.push({ row, column, got: got[index], wanted: wanted[index], neighbours });
    }
    return { before, got, wanted, cells, squares };
  }
}
