import type { Judgement } from '../../core/judging/judge';
import { describeWrongCell } from '../../core/judging/wording';
import type { EngineOptions } from '../../core/engines/auto';
import type { Reading, Recording } from '../../core/formats/types';
import type { Cells } from '../../core/life/cells/cells';
import { withChanges } from '../../core/life/cells/cellOps';
import { board as gridOf } from '../../core/life/edges/topology';
import type { Edges, Pattern } from '../../core/life/pattern';
import { finish, type Task } from '../../core/life/task';
import { RECORDINGS } from '../../core/messages/recordings';
import { Refusal } from '../../core/messages/refusal';
import { type VerifiedRecording, verifyRecording } from '../../core/operations/verify';
import type { Check, Mistakes } from '../protocol/run';
import type { Playback } from '../../core/simulation/playback';
import { type Clock, schedule } from '../../core/simulation/scheduler';

const MOST_PROBLEMS = 200;
const MOST_EXPLAINED = 2000;
const MOST_SAMPLES = 500;
const MOST_CELLS_SAMPLED = 3_000_000;

/** The boards that a program printed, played as a run, and judged in the background. */
export class RecordedBoards implements Playback {
  readonly last: bigint;
  check: Check = { state: 'working', sentences: [], problems: [] };
  private verified?: VerifiedRecording;
  private judged?: { readonly board: number; readonly right: Cells; readonly mistakes: Mistakes };
  /** Places along the recording from 0 to 1, with the population there. */
  readonly graph: readonly (readonly [number, number])[];
  private drop?: () => void;

  constructor(
    private readonly recording: Recording,
    private readonly reading: Reading,
  ) {
    const { count, width, height } = recording;
    const samples = Math.max(2, Math.min(count, MOST_SAMPLES, Math.floor(MOST_CELLS_SAMPLED / (width * height))));
    this.last = BigInt(count - 1);
    this.graph = Array.from({ length: samples }, (_, index) => {
      const place = index / (samples - 1);
      return [place, recording.statesOf(Math.round(place * (count - 1))).reduce((sum, state) => sum + state, 0)];
    });
  }

  /** Without `edges`, any will do. */
  verify(engine: EngineOptions, edges: Edges | undefined, clock: Clock, onVerdict: () => void): void {
    this.drop = schedule(clock, verifyRecording(this.reading, engine, { edges }), {
      progress: () => undefined,
      done: (verified) => {
        [this.verified, this.check] = [verified, this.checkOf(verified)];
        onVerdict();
      },
      failed: (error) => {
        if (!(error instanceof Refusal)) throw error;
        this.check = { state: 'refused', sentences: [error.message], problems: [] };
        onVerdict();
      },
    });
  }

  dispose(): void {
    this.drop?.();
  }

  /** The first board, under the edges that fit the recording best once those are known. */
  placed(pattern: Pattern): Pattern {
    const edges = this.verified?.judge.edges;
    if (!edges) return pattern;
    const { width, height } = this.recording;
    return { ...pattern, grid: edges === 'plane' ? undefined : gridOf(width, height, edges) };
  }

  *cellsAt(generation: bigint): Task<Cells> {
    yield 0;
    return this.recording.cellsOf(Number(generation));
  }

  /** Undefined for a board that follows from the one before. */
  judge(generation: bigint, cells: Cells): { readonly right: Cells; readonly mistakes: Mistakes } | undefined {
    const { verified } = this;
    const board = Number(generation);
    if (!verified || verified.verdict.ok || generation < verified.verdict.generation) return undefined;
    if (this.judged?.board !== board) {
      const judgement = finish(verified.judge.judge(board));
      const corrections = judgement.cells.map(({ row, column, wanted }) => ({
        x: BigInt(column),
        y: BigInt(row),
        state: wanted,
      }));
      const explained = corrections.slice(0, MOST_EXPLAINED).map(({ x, y }, index) => ({
        x,
        y,
        why: this.explain(judgement, index),
        square: judgement.squares[index],
      }));
      this.judged = {
        board,
        right: withChanges(cells, corrections),
        mistakes: { count: corrections.length, cells: explained },
      };
    }
    return this.judged.mistakes.count > 0 ? this.judged : undefined;
  }

  private explain({ cells, before }: Judgement, index: number): string {
    const { row, column } = cells[index];
    return describeWrongCell(cells[index], before[row * this.recording.width + column]).text;
  }

  private checkOf({ verdict, messages, judge }: VerifiedRecording): Check {
    const sentences = messages.map(({ text }) => text);
    if (verdict.ok) return { state: 'right', sentences, problems: [] };
    const board = Number(verdict.generation);
    const judgement = finish(judge.judge(board));
    const problems = judgement.cells.slice(0, MOST_PROBLEMS).map(({ row, column }, index) => ({
      range: this.recording.rangeOfCell(board, row, column),
      message: RECORDINGS.cell({ board, row, column, why: this.explain(judgement, index) }).text,
    }));
    return { state: 'wrong', sentences, firstWrong: verdict.generation, problems };
  }
}
