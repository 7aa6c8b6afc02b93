import { describeWrongCell } from '../../core/judging/wording';
import type { Program, ProgramSource } from '../../core/engines/generator/program';
import { withChanges } from '../../core/life/cells/cellOps';
import type { Cells } from '../../core/life/cells/cells';
import { ratio } from '../../core/life/geometry';
import type { Universe } from '../../core/life/pattern';
import { OWN_PROGRAM, PROGRAM_RUN } from '../../core/messages/programs';
import { Refusal } from '../../core/messages/refusal';
import { Listing } from '../../programs/listing';
import { type Mistake, mistakeIn, mistakeLines } from '../../programs/mistake';
import { FetchedTurns, Replay } from '../../programs/replay';
import { LANGUAGES } from '../../programs/runner';
import { ProgramStepper, type WrongCell } from '../../programs/stepping';
import type { Check, Mistakes } from '../protocol/run';
import { History } from '../../core/simulation/history';
import type { Playback } from '../../core/simulation/playback';
import { type Activity, awaited } from '../../core/simulation/scheduler';
import type { RemoteRunner } from './remoteRunner';

const MOST_EXPLAINED = 2000;
const MOST_RECENT_BOARDS = 32;

type Judged = { readonly right: Cells; readonly mistakes: Mistakes };

function judged(cells: Cells, wrongCells: readonly WrongCell[]): Judged | undefined {
  if (wrongCells.length === 0) return undefined;
  const explained = wrongCells.slice(0, MOST_EXPLAINED).map(({ x, y, wanted, square }) => {
    const before = square[4];
    const neighbours = square.reduce((sum, state) => sum + state, -before);
    const why = describeWrongCell({ wanted, neighbours }, before).text;
    return { x, y, why, square: parseInt(square.join(''), 2) };
  });
  const corrections = wrongCells.map(({ x, y, wanted }) => ({ x, y, state: wanted }));
  return { right: withChanges(cells, corrections), mistakes: { count: wrongCells.length, cells: explained } };
}

/** The boards that a learner's program makes from one seed, each judged against the one before it. */
export class ProgramBoards implements Playback {
  check: Check;
  private readonly source: ProgramSource;
  private readonly history: History;
  private readonly recent = new Map<bigint, { readonly cells: Cells; readonly judged?: Judged }>();
  private fetched?: FetchedTurns;
  private firstWrong?: { readonly generation: bigint; readonly sentence: string };
  private mistake?: Mistake;

  constructor(
    readonly runner: RemoteRunner,
    private readonly seed: Universe,
  ) {
    const { program, language, outline } = runner;
    const text = outline.source.replace(/\r\n?/g, '\n');
    const entryLine = (new Listing(text, language).definitionOf(LANGUAGES[language].stepCell) ?? 1) - 1;
    this.source = { name: program.name, uri: program.uri, text, entryLine };
    this.history = new History(seed);
    if ('mistake' in program) this.mistake = program.mistake;
    this.check = this.checkNow();
  }

  *cellsAt(generation: bigint): Activity<Cells> {
    if (generation === this.seed.generation) return this.seed.cells;
    const known = this.recent.get(generation);
    if (known) return known.cells;
    // The last step is always taken, since that is what finds the wrong cells.
    const start = this.history.latestUpTo(generation - 1n);
    let { cells } = start;
    for (let from = start.generation; from < generation; from++) {
      const next = this.guarded(() => this.step({ ...this.seed, cells, generation: from }));
      cells = yield* awaited(next, ratio(from - start.generation, generation - start.generation));
    }
    return cells;
  }

  programFor(present: Universe): Program {
    const fetched = (): FetchedTurns =>
      this.fetched?.stepper.generation === present.generation
        ? this.fetched
        : (this.fetched = new FetchedTurns(this.stepperAt(present)));
    return new Replay(this.source, this.runner.outline.states, fetched, (work) => this.guarded(work));
  }

  judge(generation: bigint): Judged | undefined {
    return this.recent.get(generation)?.judged;
  }

  private stepperAt(universe: Universe): ProgramStepper {
    return new ProgramStepper(this.runner, universe);
  }

  private async step(from: Universe): Promise<Cells> {
    const stepper = this.stepperAt(from);
    await stepper.step();
    const { generation, wrongCells, firstWrong } = stepper;
    const cells = stepper.cells();
    this.history.add({ generation, cells });
    this.recent.set(generation, { cells, judged: judged(cells, wrongCells) });
    if (this.recent.size > MOST_RECENT_BOARDS) this.recent.delete([...this.recent.keys()][0]);
    if (firstWrong && !this.firstWrong) {
      this.firstWrong = { generation, sentence: firstWrong.text };
      this.check = this.checkNow();
    }
    return cells;
  }

  /** A mistake stays on screen as the verdict, and the move that met it is refused. */
  private async guarded<Result>(work: () => Promise<Result>): Promise<Result> {
    const { program } = this.runner;
    try {
      if (!('mistake' in program)) return await work();
    } catch (error) {
      this.mistake = error instanceof Refusal ? { kind: 'exception', reason: error.reason } : mistakeIn(error);
      this.check = this.checkNow();
    }
    throw new Refusal(PROGRAM_RUN.cannotGoOn({ name: program.name }));
  }

  private checkNow(): Check {
    const { mistake, firstWrong } = this;
    const { name } = this.runner.program;
    const program = { name, line: mistake?.line };
    const common = { program, problems: [], firstWrong: firstWrong?.generation };
    if (mistake)
      return { ...common, state: 'refused', sentences: [...mistakeLines(mistake), OWN_PROGRAM.saveAgain({ name })] };
    if (firstWrong)
      return { ...common, state: 'wrong', sentences: [firstWrong.sentence, OWN_PROGRAM.saveAgain({ name })] };
    return { ...common, state: 'right', sentences: [OWN_PROGRAM.rightSoFar({ name })] };
  }
}
