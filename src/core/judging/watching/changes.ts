/** What the change from one watched board to another looks like. */
import type { TwoStateRule } from '../../life/rules/twoState';
import type { Task } from '../../life/task';
import { countDifferences, differences, type FlatBoard, type PaddedBoard } from '../boards';
import { insideMarginOf, likenessOf, overlapOf } from '../likeness';
import { padder, WRAPS } from '../surroundings';
import type { Standard } from '../verify';
import type { WatchScene } from './stops';

/** A breakpoint that is switched off may let this many generations pass, and this many cells are stepped to find them. */
const LONGEST_SOUGHT_LEAP = 2000;
const MOST_CELLS_STEPPED_FOR_LEAP = 4_000_000;
/** A faulty program has a board that is never reached at every stop, so the searches are counted. */
const MOST_FAILED_SEARCHES = 4;
/** Below this likeness to the right board, a board may be a new seed. */
const UNRELATED_BELOW = 0.2;

export const areSame = (a: FlatBoard, b: FlatBoard): boolean => a.every((state, index) => state === b[index]);
export const populationOf = (states: FlatBoard): number => states.reduce((sum, state) => sum + state, 0);

/** Whether every live cell of the board is alive in one of the others. */
export const liesWithin = (states: FlatBoard, one: FlatBoard, other = one): boolean =>
  states.every((state, index) => state <= (one[index] | other[index]));

/** Looks at the changes among one scene's boards. It takes them by their indices, and remembers what is costly. */
export class Changes {
  private readonly rule: TwoStateRule;
  private readonly paddings: readonly ((states: FlatBoard) => PaddedBoard)[];
  private readonly successors = new Map<number, FlatBoard[]>();
  private readonly leaps = new Map<string, number | undefined>();
  private failedSearches = 0;

  constructor(
    readonly scene: WatchScene,
    { rule, edges }: Standard,
  ) {
    this.rule = rule;
    // For one step, the plane around a board is as dead as walls are.
    const mayWrap = !scene.isOnPlane && (edges === undefined || edges === 'torus');
    const mayHaveWalls = scene.isOnPlane || edges !== 'torus';
    const wraps = [...(mayWrap ? [WRAPS.torus] : []), ...(mayHaveWalls ? [WRAPS.walls] : [])];
    this.paddings = wraps.map((wrap) => padder(scene, wrap));
  }

  statesOf(index: number): FlatBoard {
    return this.scene.sightings[index].states;
  }

  /** The right next board, under each kind of edges that the program may have. */
  successorsOf(index: number): FlatBoard[] {
    const known = this.successors.get(index);
    const successors = known ?? this.paddings.map((pad) => pad(this.statesOf(index)).stepped(this.rule.table));
    this.successors.set(index, successors);
    return successors;
  }

  follows(from: number, to: number): boolean {
    return this.successorsOf(from).some((right) => areSame(right, this.statesOf(to)));
  }

  countWrongCells(from: number, to: number): number {
    return Math.min(...this.successorsOf(from).map((right) => countDifferences(right, this.statesOf(to))));
  }

  hasGap(from: number, to: number): boolean {
    return this.scene.sightings.slice(from + 1, to + 1).some(({ followsGap }) => followsGap);
  }

  /** After how many generations the rule makes the one board into the other, if it soon does. */
  *leap(from: number, to: number): Task<number | undefined> {
    const key = `${from} ${to}`;
    if (!this.leaps.has(key)) this.leaps.set(key, yield* this.seek(from, this.statesOf(to)));
    return this.leaps.get(key);
  }

  /** One turn of a loop over the cells, rows or columns changes no more than this. */
  isWithinOneLine(from: number, to: number): boolean {
    const { width } = this.scene;
    const changed = differences(this.statesOf(from), this.statesOf(to));
    const rows = new Set(changed.map((index) => Math.floor(index / width)));
    return rows.size <= 1 || new Set(changed.map((index) => index % width)).size <= 1;
  }

  /** Whether each cell is old or right, or else right or dead, as on a board that is being copied or filled in. */
  mayBeHalfWritten(from: number, to: number): boolean {
    const before = this.statesOf(from);
    const after = this.statesOf(to);
    const isMixture = (right: FlatBoard): boolean =>
      after.every((state, index) => state === before[index] || state === right[index]);
    return (
      liesWithin(after, before) || this.successorsOf(from).some((right) => isMixture(right) || liesWithin(after, right))
    );
  }

  /** Whether the board is right up to some cell, by rows or by columns, and from there on old or cleared. */
  isWrittenUpToSomeCell(from: number, to: number): boolean {
    const { width, height } = this.scene;
    const before = this.statesOf(from);
    const after = this.statesOf(to);
    const orders = [
      (turn: number): number => turn,
      (turn: number): number => (turn % height) * width + Math.floor(turn / height),
    ];
    const isSplit = (right: FlatBoard, rest: FlatBoard, indexAt: (turn: number) => number): boolean => {
      let turn = 0;
      while (turn < after.length && after[indexAt(turn)] === right[indexAt(turn)]) turn++;
      while (turn < after.length && after[indexAt(turn)] === rest[indexAt(turn)]) turn++;
      return turn === after.length;
    };
    const rests = [before, new Uint8Array(after.length)];
    return this.successorsOf(from).some((right) =>
      rests.some((rest) => orders.some((order) => isSplit(right, rest, order))),
    );
  }

  isUnrelated(from: number, to: number): boolean {
    const { scene } = this;
    const isUnlike = (other: FlatBoard): boolean =>
      likenessOf(overlapOf(other, this.statesOf(to), scene, insideMarginOf(scene))) < UNRELATED_BELOW;
    return this.successorsOf(from).every(isUnlike);
  }

  private *seek(from: number, wanted: FlatBoard): Task<number | undefined> {
    if (this.failedSearches >= MOST_FAILED_SEARCHES) return undefined;
    const longest = Math.min(LONGEST_SOUGHT_LEAP, MOST_CELLS_STEPPED_FOR_LEAP / wanted.length);
    let boards = this.successorsOf(from);
    let oneBefore: FlatBoard[] = [];
    let twoBefore: FlatBoard[] = [];
    for (let generations = 1; generations <= longest; generations++) {
      if (boards.some((states) => areSame(states, wanted))) return generations;
      // Most small boards soon have only still lifes and blinkers, and then nothing new can come.
      if (boards.every((states, index) => areSame(states, twoBefore[index] ?? wanted))) break;
      twoBefore = oneBefore;
      oneBefore = boards;
      boards = boards.map((states, index) => this.paddings[index](states).stepped(this.rule.table));
      yield 0;
    }
    this.failedSearches++;
    return undefined;
  }
}
