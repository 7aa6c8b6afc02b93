/** Steps a pattern with a learner's program. We keep the world and its edges; the runner drives a board at a time. */
import { cellsOn, generatorObjection, type PlacedWorld, worldOf } from '../core/engines/generator/setup';
import { workPerGeneration } from '../core/engines/generator/work';
import type { Place, World } from '../core/engines/generator/world';
import { LiveJudge } from '../core/judging/liveJudge';
import type { Cells } from '../core/life/cells/cells';
import { drawTree, type Samples, type Viewport } from '../core/life/cells/raster';
import { areaOf, type Grid, isPlainTorus } from '../core/life/edges/topology';
import { AROUND, type Point, type Rect } from '../core/life/geometry';
import type { Universe } from '../core/life/pattern';
import { hasBirthOnZero } from '../core/life/rules/rule';
import { asTwoState } from '../core/life/rules/twoState';
import type { Message } from '../core/messages/catalogue';
import { LAUNCH_PROBLEMS } from '../core/messages/programs';
import { Refusal } from '../core/messages/refusal';
import { diagnose } from './check';
import { Mistaken } from './mistake';
import type { Runner } from './runner';
import { Subject } from './subject';
import { placeIn, SQUARE, type Trial } from './trials';
import { decisionOf } from './turnChecks';
import type { Board, SeenEvent, Turn } from './wire';

const MOST_TURNS_A_STEP = 1024n * 1024n;
const TURNS_AT_ONCE = 1024;

/** Rows and columns in turn, as a runner takes them. This is many times faster than `flat`. */
function flattened(places: Iterable<Place>): number[] {
  const numbers: number[] = [];
  for (const place of places) numbers.push(place[0], place[1]);
  return numbers;
}

/** A runner knows only the plane and the plain torus. Under other edges it gets the live cells across them as well. */
function boardOf(world: World, places: readonly Place[], grid: Grid | undefined): Board {
  const live = flattened(world.occupiedCells());
  const board = { places: flattened(places), live };
  if (!grid) return board;
  const { top, left, height, width } = grid;
  if (areaOf(grid) && isPlainTorus(grid)) return { ...board, torus: { top, left, height, width } };
  const isOutside = (row: number, column: number): boolean =>
    (height > 0 && (row < top || row >= top + height)) || (width > 0 && (column < left || column >= left + width));
  for (const [row, column] of places)
    for (const [right, down] of AROUND)
      if (isOutside(row + down, column + right) && world.get(row + down, column + right))
        live.push(row + down, column + right);
  return board;
}

/** A mistake that leaves a cell without a next state is thrown as `Mistaken`. With a wrong state, the run goes on. */
export class ProgramStepper {
  generation: bigint;
  readonly judge: LiveJudge;
  private readonly subject: Subject;
  private readonly placed: PlacedWorld;
  private places: Place[] = [];
  private board!: Board;
  private exported?: Cells;

  constructor(
    runner: Runner,
    private readonly start: Universe,
  ) {
    const { rule } = start;
    const twoStateRule = asTwoState(rule);
    if (!twoStateRule || hasBirthOnZero(rule)) throw new Refusal(LAUNCH_PROBLEMS.otherRule({ rule: rule.text }));
    const objection = generatorObjection(start);
    if (objection) throw new Refusal(objection);
    this.subject = new Subject(runner);
    this.subject.require(this.subject.words.stepCell);
    this.generation = start.generation;
    this.checkSize(start.cells.population);
    this.placed = worldOf(start);
    this.judge = new LiveJudge(twoStateRule, this.placed.origin);
    this.prepare();
  }

  /** The first wrong cell of all, in words. */
  get firstWrong(): Message | undefined {
    return this.judge.firstWrong;
  }

  /** What a runner's rows and columns count from. */
  get origin(): Point {
    return this.placed.origin;
  }

  get cellCount(): number {
    return this.places.length;
  }

  cells(): Cells {
    return (this.exported ??= cellsOn(this.placed));
  }

  draw(viewport: Viewport): Samples {
    return drawTree(this.cells(), viewport);
  }

  population(): bigint {
    return this.cells().population;
  }

  bounds(): Rect | undefined {
    return this.cells().bounds;
  }

  async step(): Promise<void> {
    const { runner, words } = this.subject;
    const { live, stuck } = await runner.ask('step', { name: words.stepCell, board: this.board });
    if (stuck) throw await this.mistakeAt(stuck);
    const next: Place[] = [];
    for (let at = 0; at < live.length; at += 2) next.push([live[at], live[at + 1]]);
    this.arrive(next);
  }

  /** Like `step`, but hands out the events on the way, those of many cells at a time. */
  async *stepByEvents(): AsyncGenerator<SeenEvent[], void, void> {
    const live: Place[] = [];
    for (let done = 0; done < this.places.length;) {
      const turns = await this.turns(done, TURNS_AT_ONCE);
      for (const { events } of turns) {
        if (events.findLast(([kind]) => kind === 'transition')?.[3]) live.push(this.places[done]);
        done++;
      }
      yield turns.flatMap(({ events }) => events);
    }
    this.arrive(live);
  }

  /** The turns of some of this generation's cells. They stop short of one that sets no state, unless it is the first. */
  async turns(from: number, count: number): Promise<readonly Turn[]> {
    const { runner, words } = this.subject;
    const places = this.places.slice(from, from + count);
    const boards = [{ ...this.board, places: flattened(places) }];
    const turns = await runner.ask('turns', { name: words.stepCell, boards, isWatched: false });
    const stuck = turns.findIndex((turn, at) => decisionOf(this.trialAt(places[at]), turn) === undefined);
    if (stuck === 0) throw await this.mistakeAt(places[0]);
    return stuck < 0 ? turns : turns.slice(0, stuck);
  }

  /** One cell's turn with its lines and variables, however it ends. */
  async watchedTurn(cell: number): Promise<Turn> {
    const { subject } = this;
    return (await subject.turns(subject.words.stepCell, [this.trialAt(this.places[cell])], true))[0];
  }

  /** Makes these the live cells of the next generation. They come in the order of their turns. */
  private arrive(live: readonly Place[]): void {
    const { world } = this.placed;
    let found = 0;
    this.judge.beginStepTo(this.generation + 1n);
    for (const [row, column] of this.places) {
      const state = Number(live[found]?.[0] === row && live[found][1] === column);
      found += state;
      world.setNext(row, column, state);
      this.judge.see(row, column, this.squareBitsAt(row, column), state);
    }
    world.makeNextCurrent();
    this.generation++;
    this.checkSize(BigInt(live.length));
    this.prepare();
  }

  private checkSize(population: bigint): void {
    if (workPerGeneration(this.start, population) > MOST_TURNS_A_STEP)
      throw new Refusal(LAUNCH_PROBLEMS.tooLarge({ count: MOST_TURNS_A_STEP }));
  }

  private prepare(): void {
    this.exported = undefined;
    this.places = [...this.placed.world.cellsToStep()];
    this.board = boardOf(this.placed.world, this.places, this.start.grid);
  }

  /** The cell and its neighbours as an index into a rule's table. */
  private squareBitsAt(row: number, column: number): number {
    const { world } = this.placed;
    let bits = 0;
    for (let down = -1; down <= 1; down++)
      for (let right = -1; right <= 1; right++) bits = (bits << 1) | world.get(row + down, column + right);
    return bits;
  }

  private squareAt([row, column]: Place): number[] {
    return SQUARE.map((at) => this.placed.world.get(...placeIn({ row, column }, at)));
  }

  private trialAt([row, column]: Place): Trial {
    return { row, column, square: this.squareAt([row, column]), board: { ...this.board, places: [row, column] } };
  }

  private async mistakeAt(place: Place): Promise<Mistaken> {
    const { subject } = this;
    return new Mistaken(await diagnose(subject, await subject.failure(subject.words.stepCell, this.trialAt(place))));
  }
}
