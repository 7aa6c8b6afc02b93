import type { EngineOptions } from '../../core/engines/auto';
import type { Reading, Recording } from '../../core/formats/types';
import { describeMisstep, type PlacedMisstep } from '../../core/judging/misstep';
import { STILL_WORKING, summaryOfRecording, summaryOfRefusal } from '../../core/judging/summary';
import type { Verification } from '../../core/judging/verification';
import type { Cells } from '../../core/life/cells/cells';
import { board as gridOf } from '../../core/life/edges/topology';
import type { Edges, Pattern } from '../../core/life/pattern';
import { finish, type Task } from '../../core/life/task';
import { Refusal } from '../../core/messages/refusal';
import { RECORDINGS } from '../../core/messages/topics/recordings';
import { verifyRecording } from '../../core/operations/verify';
import { type Clock, schedule } from '../../core/simulation/scheduler';
import type { Check } from '../protocol/run';
import { JudgedPlayback } from './judgedPlayback';

const MOST_PROBLEMS = 200;
const MOST_POINTS_OF_GRAPH = 500;
const MOST_CELLS_READ_FOR_GRAPH = 3_000_000;

/** Places along the recording from 0 to 1, with the population there. */
function graphOf(recording: Recording): [number, number][] {
  const { count, width, height } = recording;
  const affordable = Math.floor(MOST_CELLS_READ_FOR_GRAPH / (width * height));
  const points = Math.max(2, Math.min(count, MOST_POINTS_OF_GRAPH, affordable));
  return Array.from({ length: points }, (_, index) => {
    const place = index / (points - 1);
    const states = recording.statesOf(Math.round(place * (count - 1)));
    return [place, states.reduce((population, state) => population + state, 0)];
  });
}

/** The boards that a program printed, played as a run, and judged in the background. */
export class RecordedBoards extends JudgedPlayback {
  readonly last: bigint;
  readonly graph: readonly (readonly [number, number])[];
  check: Check = { ...STILL_WORKING, problems: [] };
  private verification?: Verification;
  private lookedAt?: { readonly generation: bigint; readonly missteps: readonly PlacedMisstep[] };
  private dropWork?: () => void;

  constructor(
    private readonly recording: Recording,
    private readonly reading: Reading,
  ) {
    super();
    this.last = BigInt(recording.count - 1);
    this.graph = graphOf(recording);
  }

  /** Without `edges`, the reading's suffix decides, and without that any will do. */
  verify(engine: EngineOptions, edges: Edges | undefined, clock: Clock, onVerdict: () => void): void {
    this.dropWork = schedule(clock, verifyRecording(this.reading, engine, { edges }), {
      progress: () => undefined,
      done: (verification) => {
        this.verification = verification;
        const summary = summaryOfRecording(verification);
        this.check = { ...summary, problems: summary.firstWrong ? this.problemsAt(summary.firstWrong) : [] };
        onVerdict();
      },
      failed: (error) => {
        if (!(error instanceof Refusal)) throw error;
        this.check = { ...summaryOfRefusal(error.message), problems: [] };
        onVerdict();
      },
    });
  }

  dispose(): void {
    this.dropWork?.();
  }

  /** The first board, under the edges that fit the recording best once those are known. */
  placed(pattern: Pattern): Pattern {
    const edges = this.verification?.edges;
    if (!edges) return pattern;
    const { width, height } = this.recording;
    return { ...pattern, grid: edges === 'plane' ? undefined : gridOf(width, height, edges) };
  }

  *cellsAt(generation: bigint): Task<Cells> {
    yield 0;
    return this.recording.cellsOf(Number(generation));
  }

  protected misstepsAt(generation: bigint): readonly PlacedMisstep[] {
    if (!this.verification) return [];
    const { verdict, witnessAt } = this.verification;
    if (verdict.answer !== 'wrong' || generation < verdict.generation) return [];
    if (this.lookedAt?.generation !== generation) {
      const cells = finish(witnessAt(Number(generation)))?.cells ?? [];
      const missteps = cells.map((cell) => ({ ...cell, x: BigInt(cell.column), y: BigInt(cell.row) }));
      this.lookedAt = { generation, missteps };
    }
    return this.lookedAt.missteps;
  }

  /** The wrong cells of a board, at their characters in the text. */
  private problemsAt(generation: bigint): Check['problems'] {
    const board = Number(generation);
    const listed = this.misstepsAt(generation).slice(0, MOST_PROBLEMS);
    return listed.map((misstep) => {
      const row = Number(misstep.y);
      const column = Number(misstep.x);
      return {
        range: this.recording.rangeOfCell(board, row, column),
        message: RECORDINGS.cell({ board, row, column, why: describeMisstep(misstep).text }).text,
      };
    });
  }
}
