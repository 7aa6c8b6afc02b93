/** What a watched value held at each stop. The cells are kept as they were, so that they can be read another way later. */
import { areSame } from '../../core/judging/watching/changes';
import type { PlaceVisits, WatchedBoard, WatchLog } from '../../core/judging/watching/stops';
import type { BoardSize } from '../../core/life/geometry';
import { LIMITS } from '../../core/life/limits';
import type { TwoStateRule } from '../../core/life/rules/twoState';
import { boundsOfSpread, pitchOf } from '../../core/values/places';
import { type Holding, isSameHolding } from '../../core/values/holding';
import { readingsOf, type ValueBoard, type ValueReading } from '../../core/values/readings';
import { chooseReading, type ChosenReading, type HeldStep } from './chooseReading';

/** The stops in a row at which the value was the same. */
interface HeldState extends Pick<WatchedBoard, 'run' | 'followsGap'> {
  readonly holding: Holding;
  visits: readonly PlaceVisits[];
  /** Its board under the latest reading. */
  read?: { readonly id: string; readonly board?: ValueBoard };
}

const STEPS_TO_CHOOSE_BY = 3;
/** After so many steps that look like nothing, the user is asked how to read the value. */
const STEPS_UNTIL_UNSURE = 2;
/** Single steps pass many lines while the board stays as it is. The first ones tell where it was written. */
const MOST_PLACES_OF_BOARD = 60;

function withVisits(earlier: readonly PlaceVisits[], added: readonly PlaceVisits[]): PlaceVisits[] {
  const stopsAt = new Map<string, number>();
  for (const { place, stops } of [...earlier, ...added]) stopsAt.set(place, (stopsAt.get(place) ?? 0) + stops);
  return Array.from(stopsAt, ([place, stops]) => ({ place, stops })).slice(0, MOST_PLACES_OF_BOARD);
}

function cellsIn(holding: Holding): number {
  if (holding.shape === 'flat') return holding.length;
  const { width, height } =
    holding.shape === 'grid' ? holding : boundsOfSpread(holding.places, pitchOf(holding.places));
  return width * height;
}

const isSameBoard = (a: ValueBoard, b: ValueBoard): boolean =>
  a.width === b.width && a.height === b.height && String(a.corner) === String(b.corner) && areSame(a.states, b.states);

export class WatchHistory {
  private states: HeldState[] = [];
  private run = 1;
  private hasGap = false;
  private byLife?: ChosenReading;
  private byUser?: ValueReading;
  private givenSize?: BoardSize;

  constructor(
    readonly expression: string,
    private readonly rule: () => TwoStateRule,
  ) {}

  /** There is one once a stop has been added. */
  get reading(): ValueReading | undefined {
    return this.byUser ?? this.byLife?.reading;
  }

  /** Whether there have been steps, and they did not show how the value is read. */
  get isUnsure(): boolean {
    if (this.byUser || !this.byLife || this.byLife.isBorneOut || this.byLife.reading.isObvious) return false;
    return this.latestSteps().length >= STEPS_UNTIL_UNSURE;
  }

  get hasBoardOfLastStop(): boolean {
    const last = this.states.at(-1);
    return last !== undefined && this.boardOf(last) !== undefined;
  }

  get log(): WatchLog {
    const boards: WatchedBoard[] = [];
    for (const state of this.states) {
      const { run, visits, followsGap } = state;
      const board = this.boardOf(state);
      const last = boards.at(-1);
      if (!board) continue;
      if (last?.run === run && isSameBoard(last, board))
        boards[boards.length - 1] = { ...last, visits: withVisits(last.visits, visits) };
      else boards.push({ ...board, run, visits, followsGap });
    }
    const { byUser, byLife } = this;
    const isSure = byLife && !byLife.reading.guessesSize && (byLife.reading.isObvious || byLife.isBorneOut);
    return { expression: this.expression, boards, isReadingGuessed: !byUser && !isSure };
  }

  isSameAsLast(holding: Holding): boolean {
    const last = this.states.at(-1);
    return last?.run === this.run && isSameHolding(last.holding, holding);
  }

  /** False if there is no room for it. */
  add(holding: Holding, place: string): boolean {
    const { states, run } = this;
    const visits = [{ place, stops: 1 }];
    if (this.isSameAsLast(holding)) {
      const last = states[states.length - 1];
      last.visits = withVisits(last.visits, visits);
    } else {
      const cells = states.reduce((sum, state) => sum + cellsIn(state.holding), cellsIn(holding));
      const isFull = states.length >= LIMITS.watchedBoards || (states.length > 0 && cells > LIMITS.watchedCells);
      if (isFull) return false;
      states.push({ holding, run, visits, followsGap: this.hasGap });
      this.chooseAgain();
    }
    this.hasGap = false;
    return true;
  }

  noteMissedStop(): void {
    this.hasGap = true;
  }

  /** The next board begins a new run. */
  noteRestart(): void {
    this.run = (this.states.at(-1)?.run ?? 0) + 1;
    this.hasGap = false;
  }

  /** Keeps the latest board, from which the next step starts. */
  clear(): void {
    this.states = this.states.filter((state) => this.boardOf(state) !== undefined).slice(-1);
  }

  /** With a size, those of that size are among them if the cells fit it. */
  readings(size = this.givenSize): ValueReading[] {
    const holdings = this.states.map(({ holding }) => holding);
    return readingsOf(holdings, size);
  }

  /** The latest board that the reading finds. */
  latestBoardUnder(reading: ValueReading): ValueBoard | undefined {
    const state = this.states.findLast(({ holding }) => reading.boardOf(holding) !== undefined);
    return state && reading.boardOf(state.holding);
  }

  /** Without a reading, Life chooses again. */
  readAs(reading: ValueReading | undefined, size?: BoardSize): void {
    this.byUser = reading;
    this.givenSize = size ?? this.givenSize;
    this.chooseAgain();
  }

  private chooseAgain(): void {
    if (!this.byUser) this.byLife = chooseReading(this.readings(), this.latestSteps(), this.rule(), this.byLife);
  }

  /** The latest states that were seen at the place of the last stop, each with the one before it there. */
  private latestSteps(): HeldStep[] {
    const [{ place }] = this.states[this.states.length - 1].visits;
    const there = this.states.filter(
      ({ run, visits }) => run === this.run && visits.some((each) => each.place === place),
    );
    // The first stop is often somewhere else, such as after the seed is made.
    const latest = (there.length > 1 ? there : this.states.slice(-2)).slice(-STEPS_TO_CHOOSE_BY - 1);
    return latest.slice(1).map((state, index) => [latest[index].holding, state.holding]);
  }

  private boardOf(state: HeldState): ValueBoard | undefined {
    const { reading } = this;
    if (reading && state.read?.id !== reading.id)
      state.read = { id: reading.id, board: reading.boardOf(state.holding) };
    return state.read?.board;
  }
}
