/**
 * A **survey** finds the objects on a board.
 *
 * It works in **rounds**. A round runs the board from the start for some generations, its **horizon**, and cells that
 * affect each other in that time become one **group**. So, up to the horizon, a group does alone just what it does on
 * the board. Then each group is run alone, with one of three results:
 *
 * - It comes back to its start. It is split into objects, and each object **claims** its cells.
 * - It dies, or turns into something else that stays. It is **spent**: it is no object, and is not run again.
 * - It has not repeated yet. It is **restless**, and gets another round with twice the horizon.
 *
 * Take a block, a pulsar and a lone cell, far apart:
 *
 *     horizon 2    The block is claimed and the lone cell is spent. The pulsar, of period 3, is restless.
 *     horizon 4    The pulsar is claimed. Nothing is restless, so the survey ends.
 *
 * A later round runs only the restless groups and what they could reach, so a few long periods do not make a large
 * board expensive. Groups only ever grow, and a later claim replaces an earlier one: the blocks of a queen bee shuttle
 * are claimed as blocks at first, and as part of the shuttle once the bee has touched them and come back.
 *
 * When nothing is restless, some objects may still be in **doubt**, and get further rounds too: a spaceship that is on
 * its way to another object, and oscillators so close that they could touch in phases that have not yet come together.
 */
import type { Cells } from '../../life/cells/cells';
import type { Grid } from '../../life/edges/topology';
import { moved, overlaps } from '../../life/geometry';
import type { SquareTable } from '../../life/rules/square';
import { inStretches, isPause, reporting, type Task } from '../../life/task';
import { lcm } from '../arithmetic';
import { DOWNWARDS, fleetsOf, isMoving, someMeeting, somePairInLane } from '../tracks';
import { type CellList, extremesOf, picked, readingOrder, sameList, shifted, sorted } from './cellList';
import { type Chart, chartOf } from './chart';
import { Groups } from './groups';
import { type Allowance, allowanceFor, LARGE_GROUP, LONGEST_PERIOD } from './limits';
import { type FoundObject, isPauseAmongObjects } from './objects';
import { folded, isNearEdge, unfolded } from './seams';
import { type Cycle, Shapes } from './shapes';
import { type Lineage, ListStepper } from './stepper';

export interface SurveyOptions {
  /** Whether to run spaceships into what they will meet, in case they are part of a loop. */
  readonly followsShips: boolean;
  readonly longestPeriod?: number;
  /** The cells that may be stepped, besides a few generations of the whole board. */
  readonly allowance?: number;
  /** A group of more cells than this is not studied. */
  readonly largestObject?: number;
}

export interface SurveyResult {
  readonly objects: readonly FoundObject[];
  /** The live cells that are in no object. */
  readonly unsettled: number;
  /**
   * Whether it is proved that the board holds only objects, and that none will ever affect another. Never on a grid.
   */
  readonly isFinal: boolean;
  /** The longest period that was looked for. It is set only if some unsettled cells were still changing by then. */
  readonly longestPeriod?: number;
  /** How many unsettled cells are in groups that were too large to follow for long. */
  readonly inLargeGroups: number;
}

/** An object, with the cells of the chart that it has claimed. */
interface Claim extends FoundObject {
  readonly cells: readonly number[];
  /** That of the round that made the claim. The object is known to keep to itself for so many generations. */
  readonly horizon: number;
}

/** The cells of each group that a round has run, in ascending order, under the group's number. */
type CellsByGroup = ReadonlyMap<number, readonly number[]>;

const FIRST_HORIZON = 2;
/** The share of a round's progress that running the board takes. Studying the groups takes the rest. */
const SHARE_OF_RUNNING = 0.5;
/** Marking a cell is so little work that a stretch can be longer than usual. */
const MARKS_PER_STRETCH = 16_384;
/** Common periods are cut off here, far beyond any horizon, so that they stay exact integers. */
const ENDLESS_PERIOD = 2 ** 31;

export function* survey(
  cells: Cells,
  table: SquareTable,
  grid: Grid | undefined,
  options: SurveyOptions,
): Task<SurveyResult> {
  const chart = yield* chartOf(cells, grid);
  return yield* new Surveyor(chart, table, grid, options).run();
}

/** The progress to show after a round. How many will follow is not known, so it only comes ever closer to 1. */
const progressAfter = (horizon: number): number => 1 - horizon ** -0.5;

class Surveyor {
  private readonly allCells: number[];
  private readonly groups: Groups;
  private readonly allowance: Allowance;
  private readonly board: ListStepper;
  private readonly shapes: Shapes;
  /** For each cell, the object that it is in. */
  private readonly claims: (Claim | undefined)[];
  /** For each cell, 1 if its group is spent. */
  private readonly spent: Uint8Array;
  /** The groups that count as spent only because they are too large to follow. */
  private readonly largeGroups: (readonly number[])[] = [];
  /** Whether the tracks of two objects have been seen to meet. */
  private mayMeet = false;

  constructor(
    private readonly chart: Chart,
    table: SquareTable,
    private readonly grid: Grid | undefined,
    private readonly options: SurveyOptions,
  ) {
    const population = chart.xs.length;
    this.allCells = chart.xs.map((_, cell) => cell);
    this.groups = Groups.apart(population);
    this.allowance = allowanceFor(population, options.allowance);
    this.board = new ListStepper(table, grid);
    this.shapes = new Shapes(new ListStepper(table), this.allowance);
    this.claims = new Array<Claim | undefined>(population).fill(undefined);
    this.spent = new Uint8Array(population);
  }

  *run(): Task<SurveyResult> {
    const { followsShips, longestPeriod = LONGEST_PERIOD } = this.options;
    const lastHorizon = Math.min(longestPeriod, LONGEST_PERIOD);
    let restless = this.allCells;
    let horizonReached = 0;
    for (let horizon = FIRST_HORIZON; restless.length > 0 && horizon <= lastHorizon; horizon *= 2) {
      restless = yield* reporting(this.round(restless, horizon), progressAfter(horizon / 2), progressAfter(horizon));
      if (this.allowance.left < 0) break;
      horizonReached = horizon;
      if (restless.length > 0) continue;
      restless = yield* reporting(this.cellsInDoubt(), progressAfter(horizon));
      if (this.mayMeet && !followsShips) break;
    }
    const unsettled = this.claims.reduce((count, claim) => (claim ? count : count + 1), 0);
    const isUnfinished = restless.length > 0 || this.allowance.left < 0;
    return {
      objects: this.objects(),
      unsettled,
      inLargeGroups: this.countUnclaimed(this.largeGroups),
      isFinal: !isUnfinished && !this.mayMeet && !this.grid && !this.spent.includes(1),
      ...(isUnfinished && unsettled > 0 && { longestPeriod: horizonReached }),
    };
  }

  /** Each claim once, in the order of their first cells. */
  private objects(): Claim[] {
    return this.claims.filter((claim, cell): claim is Claim => claim?.cells[0] === cell);
  }

  /** Groups of different rounds can share cells, which count once. */
  private countUnclaimed(groups: readonly (readonly number[])[]): number {
    const isUnclaimed = new Uint8Array(this.allCells.length);
    for (const group of groups) {
      for (const cell of group) isUnclaimed[cell] = Number(!this.claims[cell]);
    }
    return isUnclaimed.reduce((sum, flag) => sum + flag, 0);
  }

  /** Returns the cells that are still restless. */
  private *round(restless: readonly number[], horizon: number): Task<number[]> {
    // Two groups can each grow towards the other by one cell a generation.
    const involved = restless === this.allCells ? this.allCells : yield* this.groupsNear(restless, 2 * horizon);
    const hasRun = yield* this.runAndMerge(involved, horizon);
    if (!hasRun) return [...restless];

    const cellsByGroup = new Map<number, number[]>();
    const listStretch = (from: number, to: number): void => {
      this.groups.byGroup(involved.slice(from, to), cellsByGroup);
    };
    yield* reporting(inStretches(involved.length, listStretch), SHARE_OF_RUNNING);

    const hasRestlessCell = new Uint8Array(this.allCells.length);
    for (const cell of restless) hasRestlessCell[this.groups.find(cell)] = 1;
    // A spark is claimed along with its object, and that may come before or after the turn of its own group.
    const isNewlyClaimed = (cell: number): boolean => this.claims[cell]?.horizon === horizon;
    const stillRestless: number[] = [];
    let count = 0;
    for (const [group, cells] of cellsByGroup) {
      if (isPauseAmongObjects(count++)) yield SHARE_OF_RUNNING + ((1 - SHARE_OF_RUNNING) * count) / cellsByGroup.size;
      if (hasRestlessCell[group] === 0 || isNewlyClaimed(cells[0])) continue;
      const result = yield* this.study(cells, horizon, cellsByGroup);
      if (result === 'restless') for (const cell of cells) stillRestless.push(cell);
    }
    return stillRestless.filter((cell) => !isNewlyClaimed(cell));
  }

  /** Runs those cells on the board, and merges the groups that affect each other. False if the allowance ran out. */
  private *runAndMerge(cells: readonly number[], generations: number): Task<boolean> {
    const { groups, allowance } = this;
    const lineage: Lineage = { groups, ancestors: cells, crowds: [] };
    let present = picked(this.chart, cells);
    for (let time = 0; time < generations; time++) {
      allowance.left -= present.xs.length;
      if (allowance.left < 0) return false;
      present = yield* reporting(this.board.step(present, lineage), (SHARE_OF_RUNNING * time) / generations);
      for (const crowd of lineage.crowds.splice(0)) {
        for (const { member } of crowd) groups.merge(crowd[0].member, member);
      }
    }
    return true;
  }

  /**
   * The cells of every group that comes within `distance` of those cells, and perhaps of a few more. The chart is
   * divided into square districts of that side, and a cell counts as near if it is in or beside a district of one of
   * them.
   */
  private *groupsNear(cells: readonly number[], distance: number): Task<number[]> {
    const { grid, groups } = this;
    const { xs, ys } = this.chart;
    const districtOf = (cell: number, dx = 0, dy = 0): number =>
      districtKey(Math.floor(xs[cell] / distance) + dx, Math.floor(ys[cell] / distance) + dy);
    const occupied = new Set<number>();
    const nearby = new Set<number>();
    for (const [index, cell] of cells.entries()) {
      if (isPause(index)) yield 0;
      if (occupied.has(districtOf(cell))) continue;
      occupied.add(districtOf(cell));
      for (let dy = -1; dy <= 1; dy++) {
        for (let dx = -1; dx <= 1; dx++) nearby.add(districtOf(cell, dx, dy));
      }
    }

    // Where a seam leads is not worked out: if one of the cells is near an edge, all that is near any edge is taken.
    const isAtEdge = (cell: number): boolean => grid !== undefined && isNearEdge(grid, xs[cell], ys[cell], distance);
    const takesEdges = cells.some(isAtEdge);
    const isGroupNear = new Uint8Array(xs.length);
    const markStretch = (from: number, to: number): void => {
      for (let cell = from; cell < to; cell++) {
        if (nearby.has(districtOf(cell)) || (takesEdges && isAtEdge(cell))) isGroupNear[groups.find(cell)] = 1;
      }
    };
    yield* reporting(inStretches(xs.length, markStretch, MARKS_PER_STRETCH), 0);
    return this.allCells.filter((cell) => isGroupNear[groups.find(cell)] === 1);
  }

  /** Runs a group alone. It is done once its cells are claimed or spent. */
  private *study(group: readonly number[], horizon: number, cellsByGroup: CellsByGroup): Task<'done' | 'restless'> {
    if (group.length > (this.options.largestObject ?? Infinity)) return this.spend(group);
    const { cells, start } = this.inOnePiece(group);
    const isLarge = group.length > LARGE_GROUP.cells;
    const cycle = yield* this.shapes.cycleOf(start, isLarge ? LARGE_GROUP.period : horizon);
    if (!cycle) {
      if (!isLarge) return 'restless';
      this.largeGroups.push(group);
      return this.spend(group);
    }
    if (this.grid && !(yield* this.behavesAsOnPlane(this.grid, start, cycle))) return 'restless';
    const diesOut = cycle.phases.length === 0;
    if (diesOut) return this.spend(group);
    if (cycle.lead > 0) {
      const whole = this.withSparks(group, start, cycle, cellsByGroup);
      if (whole) return yield* this.study(whole, horizon, cellsByGroup);
      // What turns into a spaceship may yet meet something, and prove to be a part of a larger object.
      return isMoving(cycle) ? 'restless' : this.spend(group);
    }
    for (const { shape, cells: own } of yield* this.shapes.objectsIn(cycle)) {
      const origin = this.chart.pointAt(start.xs[own[0]], start.ys[own[0]]);
      const { velocity, box } = shape;
      const claim = { shape, origin, velocity, box: moved(box, origin), cells: own.map((at) => cells[at]), horizon };
      for (const cell of claim.cells) {
        this.claims[cell] = claim;
        this.spent[cell] = 0;
        // This joins sparks to the group, so that later rounds run them with it.
        this.groups.merge(cell, cells[0]);
      }
    }
    return 'done';
  }

  private spend(group: readonly number[]): 'done' {
    for (const cell of group) this.spent[cell] = 1;
    return 'done';
  }

  /** A group as it would lie on the plane, in reading order there, and the number that each cell has on the chart. */
  private inOnePiece(cells: readonly number[]): { cells: readonly number[]; start: CellList } {
    const { grid } = this;
    const onChart = picked(this.chart, cells);
    if (!grid || !mayLieAcrossSeam(grid, onChart)) return { cells, start: onChart };
    const onPlane = unfolded(grid, onChart);
    const order = readingOrder(onPlane);
    return { cells: order.map((at) => cells[at]), start: picked(onPlane, order) };
  }

  /** Whether a group goes through its cycle on the grid too. A wall can stop it, and on a torus it can meet itself. */
  private *behavesAsOnPlane(grid: Grid, start: CellList, { phases }: Cycle): Task<boolean> {
    const originX = start.xs[0];
    const originY = start.ys[0];
    const touchesEdge = ({ xs, ys }: CellList): boolean =>
      xs.some((x, cell) => isNearEdge(grid, originX + x, originY + ys[cell], 1));
    if (!phases.some(touchesEdge)) return true;
    let actual = folded(grid, start);
    for (const phase of phases.slice(1)) {
      actual = sorted(yield* this.board.step(actual));
      const expected = sorted(folded(grid, shifted(phase, originX, originY)));
      if (!sameList(actual, expected)) return false;
    }
    return true;
  }

  /**
   * A **spark** is a part of an object that dies without touching the rest, like the cell at the top right of this
   * lightweight spaceship:
   *
   *     .#..#
   *     #....
   *     #...#
   *     ####.
   *
   * A spark can be a group of its own. The rest of the object then has a lead, and comes back with more cells than it
   * began with. This looks for those cells on the board, and returns the whole object if they are there.
   */
  private withSparks(
    group: readonly number[],
    start: CellList,
    { lead, period, dx, dy, phases }: Cycle,
    cellsByGroup: CellsByGroup,
  ): number[] | undefined {
    // Take the first phase past the lead that is a whole number of periods from the start, and move it back there.
    const periods = Math.ceil(lead / period);
    const onPlane = shifted(phases[periods * period], start.xs[0] - periods * dx, start.ys[0] - periods * dy);
    if (onPlane.xs.length <= group.length) return undefined;
    const { xs, ys } = this.grid ? folded(this.grid, onPlane) : onPlane;
    const cells = xs.flatMap((x, at) => this.chart.cellAt(x, ys[at]) ?? []).sort((a, b) => a - b);
    const areAllAlive = cells.length === xs.length;
    // They must be this group and whole other groups. A cell with kin elsewhere is a part of something else.
    const parts = this.groups.byGroup(cells);
    const areWholeGroups = [...parts].every(([part, some]) => some.length === cellsByGroup.get(part)?.length);
    return areAllAlive && areWholeGroups && parts.has(group[0]) ? cells : undefined;
  }

  /** The cells of the objects that need a longer round, although they have repeated. */
  private *cellsInDoubt(): Task<number[]> {
    const { followsShips } = this.options;
    const objects = this.objects();
    const doubtful = new Set(yield* closeOscillators(objects));
    yield* someMeeting(objects, (a, b) => {
      this.mayMeet = true;
      if (followsShips) doubtful.add(isMoving(a.velocity) ? a : b);
      // If ships are not followed, it is enough to know of one meeting.
      return !followsShips;
    });
    return [...doubtful].flatMap(({ cells }) => cells.filter((cell) => this.spent[cell] === 0));
  }
}

const DISTRICTS_PER_COLUMN = 40_503;
/** A Set is quickest with integers of 30 bits. */
const SMALL_INTEGER_BITS = 0x3fffffff;

/** A hash. Two districts can share it, which is harmless: a few more cells are run than need be. */
function districtKey(column: number, row: number): number {
  return (Math.imul(column, DISTRICTS_PER_COLUMN) + row) & SMALL_INTEGER_BITS;
}

/** Cells that span less than half of the grid are closest together as they lie. */
function mayLieAcrossSeam({ width, height }: Grid, cells: CellList): boolean {
  const { left, top, right, bottom } = extremesOf(cells);
  return (width > 0 && 2 * (right - left) >= width) || (height > 0 && 2 * (bottom - top) >= height);
}

const commonPeriod = (a: number, b: number): number => Math.min(lcm(a, b), ENDLESS_PERIOD);

/**
 * The objects whose boxes overlap others of their velocity, and that have not been run for all of the period that they
 * have in common. Oscillators of periods 3 and 5 may keep apart for 8 generations, and touch in the 14th.
 */
function* closeOscillators(objects: readonly Claim[]): Task<Claim[]> {
  const doubtful: Claim[] = [];
  for (const { members } of fleetsOf(objects)) {
    const periodOfFleet = members.reduce((period, { shape }) => commonPeriod(period, shape.period), 1);
    // The first round saw all phases of the shortest periods together, so only an object of a longer one is suspect.
    const suspects = members.filter(({ shape, horizon }) => shape.period > FIRST_HORIZON && horizon < periodOfFleet);
    const periodWithNeighbours = new Map(suspects.map((claim) => [claim, claim.shape.period]));
    yield* somePairInLane(suspects, DOWNWARDS, members, (claim, other) => {
      if (overlaps(claim.box, other.box)) {
        periodWithNeighbours.set(claim, commonPeriod(periodWithNeighbours.get(claim) ?? 1, other.shape.period));
      }
      return false;
    });
    for (const [claim, period] of periodWithNeighbours) {
      if (period > claim.horizon) doubtful.push(claim);
    }
  }
  return doubtful;
}
