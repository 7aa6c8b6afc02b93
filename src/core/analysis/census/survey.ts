/**
 * Finds the objects on a board.
 *
 * The board is run for 2, 4, 8, … generations, and cells that affect each other in that time become one group. So a
 * group evolves alone just as it does on the board, and if it repeats alone it is made of objects. Each longer round
 * takes only the restless groups, which have not repeated yet, and what lies near them. An object found early gives way
 * to a larger one found later, as the blocks of a queen bee shuttle do.
 */
import type { Cells } from '../../life/cells/cells';
import type { Grid } from '../../life/edges/topology';
import { moved, overlaps } from '../../life/geometry';
import type { SquareTable } from '../../life/rules/square';
import type { Task } from '../../life/task';
import { lcm } from '../arithmetic';
import { inStretches, isPause, reporting } from '../../life/task';
import { fleetsOf, isMoving, someMeeting, somePairInLane } from '../tracks';
import { type Chart, chartOf } from './chart';
import { Groups } from './groups';
import { allowanceFor, LARGE_GROUP, LONGEST_PERIOD } from './limits';
import type { FoundObject } from './objects';
import { extentOf, picked, type CellList, readingOrder, shifted, sorted } from './cellList';
import { folded, unfolded } from './seams';
import { type Allowance, type Cycle, Shapes } from './shapes';
import { isNearEdge, type Lineage, Stepper } from './stepper';

export interface Survey {
  readonly objects: readonly FoundObject[];
  /** Live cells in no object. */
  readonly unsettled: number;
  /** Proved: there are only objects, and on the plane none will ever affect another. */
  readonly isFinal: boolean;
  /** Set if cells were still changing when the search ended: no longer period was looked for. */
  readonly longestPeriod?: number;
  /** The cells of groups that were too large to follow for long. */
  readonly inLargeGroups: number;
}

export interface SurveyOptions {
  /** Whether to run spaceships into what they will meet, in case they are part of a loop. */
  readonly followsShips: boolean;
  readonly longestPeriod?: number;
  /** The cells that may be stepped, besides a few generations of the whole board. */
  readonly allowance?: number;
  readonly largestObject?: number;
}

interface Claim extends FoundObject {
  readonly cells: readonly number[];
  /** For how many generations it is known to keep to itself. */
  horizon: number;
}

export function* survey(
  cells: Cells,
  table: SquareTable,
  grid: Grid | undefined,
  options: SurveyOptions,
): Task<Survey> {
  return yield* new Surveyor(yield* chartOf(cells, grid), table, grid, options).run();
}

class Surveyor {
  private readonly all: number[];
  private readonly groups: Groups;
  private readonly allowance: Allowance;
  private readonly board: Stepper;
  private readonly shapes: Shapes;
  /** The object that each cell is in. */
  private readonly claims: (Claim | undefined)[];
  /** Marks the cells of groups that die or turn into something else. They are not followed further. */
  private readonly spent: Uint8Array;
  private readonly givenUp = new Set<readonly number[]>();

  constructor(
    private readonly chart: Chart,
    table: SquareTable,
    private readonly grid: Grid | undefined,
    private readonly options: SurveyOptions,
  ) {
    const population = chart.xs.length;
    this.all = chart.xs.map((_, cell) => cell);
    this.groups = new Groups(population);
    this.allowance = { left: allowanceFor(population, options.allowance) };
    this.board = new Stepper(table, grid);
    this.shapes = new Shapes(new Stepper(table), this.allowance);
    this.claims = new Array<Claim | undefined>(population).fill(undefined);
    this.spent = new Uint8Array(population);
  }

  *run(): Task<Survey> {
    const { followsShips, longestPeriod: limit = LONGEST_PERIOD } = this.options;
    let restless = this.all;
    let longestPeriod = 0;
    let mayMeet = false;
    for (let horizon = 2; restless.length > 0 && horizon <= Math.min(limit, LONGEST_PERIOD); horizon *= 2) {
      const progress = [1 - (horizon / 2) ** -0.5, 1 - horizon ** -0.5] as const;
      restless = yield* reporting(this.round(restless, horizon), ...progress);
      if (this.allowance.left < 0) break;
      longestPeriod = horizon;
      if (restless.length > 0) continue;
      const objects = this.objects();
      const doubtful = new Set(yield* reporting(closeNeighbours(objects), progress[1]));
      const follow = (a: Claim, b: Claim): boolean => {
        mayMeet = true;
        if (followsShips) doubtful.add(isMoving(a.velocity) ? a : b);
        return !followsShips;
      };
      yield* reporting(someMeeting(objects, follow), progress[1]);
      restless = [...doubtful].flatMap(({ cells }) => cells.filter((cell) => this.spent[cell] === 0));
      if (mayMeet && !followsShips) break;
    }
    const unsettled = this.claims.reduce((count, claim) => count + Number(!claim), 0);
    const isOpen = restless.length > 0 || this.allowance.left < 0;
    return {
      objects: this.objects(),
      unsettled,
      inLargeGroups: this.unclaimedIn(this.givenUp),
      isFinal: !isOpen && !mayMeet && !this.grid && !this.spent.includes(1),
      ...(isOpen && unsettled > 0 && { longestPeriod }),
    };
  }

  private unclaimedIn(groups: Iterable<readonly number[]>): number {
    const marks = new Uint8Array(this.all.length);
    for (const group of groups) for (const cell of group) marks[cell] = Number(!this.claims[cell]);
    return marks.reduce((sum, mark) => sum + mark, 0);
  }

  private objects(): Claim[] {
    return this.claims.filter((claim, cell): claim is Claim => claim?.cells[0] === cell);
  }

  /** Returns the cells that are still restless. */
  private *round(restless: readonly number[], horizon: number): Task<number[]> {
    const { groups, allowance } = this;
    const watched = restless === this.all ? this.all : yield* this.groupsNear(restless, 2 * horizon);
    const lineage: Lineage = { groups, members: watched, crowds: [] };
    let places = picked(this.chart, watched);
    for (let time = 0; time < horizon; time++) {
      if ((allowance.left -= places.xs.length) < 0) return [...restless];
      places = yield* reporting(this.board.step(places, lineage), time / horizon / 2);
      for (const crowd of lineage.crowds.splice(0))
        for (const { member } of crowd) groups.merge(crowd[0].member, member);
    }

    const members = new Map<number, number[]>();
    yield* reporting(
      inStretches(watched.length, (from, to) => void groups.sort(watched.slice(from, to), members)),
      0.5,
    );
    const due = this.marksOfGroups(restless);
    const still: number[] = [];
    let count = 0;
    for (const [group, cells] of members) {
      if (isPause(8 * count++ + 7)) yield 0.5 + count / members.size / 2;
      // A spark may have been claimed in this round already.
      if (due[group] === 0 || this.claims[group]?.horizon === horizon) continue;
      if (!(yield* this.settle(cells, horizon, members))) for (const cell of cells) still.push(cell);
    }
    return still.filter((cell) => this.claims[cell]?.horizon !== horizon);
  }

  private marksOfGroups(cells: readonly number[]): Uint8Array {
    const marks = new Uint8Array(this.all.length);
    for (const cell of cells) marks[this.groups.find(cell)] = 1;
    return marks;
  }

  /** The cells of every group that comes within `distance` of those cells, and perhaps of a few more. */
  private *groupsNear(cells: readonly number[], distance: number): Task<number[]> {
    const { chart, grid } = this;
    const { xs, ys } = chart;
    const keyOf = (cell: number, dx: number, dy: number): number =>
      (Math.imul(Math.floor(xs[cell] / distance) + dx, 40_503) + Math.floor(ys[cell] / distance) + dy) & 0x3fffffff;
    const isAtSeam = (cell: number): boolean => grid !== undefined && isNearEdge(grid, xs[cell], ys[cell], distance);
    const [occupied, around] = [new Set<number>(), new Set<number>()];
    for (const [at, cell] of cells.entries()) {
      if (isPause(at)) yield 0;
      if (occupied.has(keyOf(cell, 0, 0))) continue;
      occupied.add(keyOf(cell, 0, 0));
      for (let place = 0; place < 9; place++) around.add(keyOf(cell, (place % 3) - 1, Math.floor(place / 3) - 1));
    }
    const crossesSeam = cells.some(isAtSeam);
    const marks = new Uint8Array(xs.length);
    const mark = (from: number, to: number): void => {
      for (let cell = from; cell < to; cell++)
        if (around.has(keyOf(cell, 0, 0)) || (crossesSeam && isAtSeam(cell))) marks[this.groups.find(cell)] = 1;
    };
    yield* reporting(inStretches(xs.length, mark, 16_384), 0);
    return this.all.filter((cell) => marks[this.groups.find(cell)] === 1);
  }

  /** Claims a group's objects, or marks it as spent. False if it is still restless. */
  private *settle(group: readonly number[], horizon: number, members: Map<number, number[]>): Task<boolean> {
    if (group.length > (this.options.largestObject ?? Infinity)) return this.spend(group);
    const { cells, places } = this.inOnePiece(group);
    const isLarge = group.length > LARGE_GROUP.cells;
    const cycle = yield* this.shapes.cycleOf(places, isLarge ? LARGE_GROUP.period : horizon);
    if (!cycle && isLarge) this.givenUp.add(group);
    if (!cycle) return isLarge && this.spend(group);
    if (this.grid && !(yield* this.keepsClearOfEdges(this.grid, places, cycle))) return false;
    if (cycle.phases.length === 0) return this.spend(group);
    if (cycle.lead > 0) {
      const whole = this.withSparks(group, places, cycle, members);
      return whole ? yield* this.settle(whole, horizon, members) : !isMoving(cycle) && this.spend(group);
    }
    for (const { shape, cells: own } of yield* this.shapes.partsOf(cycle)) {
      const origin = this.chart.pointAt(places.xs[own[0]], places.ys[own[0]]);
      const { velocity, box } = shape;
      const claim = { shape, origin, velocity, box: moved(box, origin), cells: own.map((at) => cells[at]), horizon };
      for (const cell of claim.cells) {
        this.claims[cell] = claim;
        this.spent[cell] = 0;
        this.groups.merge(cell, cells[0]);
      }
    }
    return true;
  }

  private spend(group: readonly number[]): true {
    for (const cell of group) this.spent[cell] = 1;
    return true;
  }

  /** A group as it would lie on the plane, in reading order there. */
  private inOnePiece(cells: readonly number[]): { cells: readonly number[]; places: CellList } {
    const { grid } = this;
    const places = picked(this.chart, cells);
    if (!grid) return { cells, places };
    const { left, top, right, bottom } = extentOf(places);
    const isCompact = (span: number, size: number): boolean => size === 0 || 2 * span < size;
    if (isCompact(right - left, grid.width) && isCompact(bottom - top, grid.height)) return { cells, places };
    const whole = unfolded(grid, places);
    const order = readingOrder(whole);
    return { cells: order.map((at) => cells[at]), places: picked(whole, order) };
  }

  /** Whether a group does on the grid what it does on the plane. A wall can stop it, and on a torus it can meet itself. */
  private *keepsClearOfEdges(grid: Grid, start: CellList, { phases }: Cycle): Task<boolean> {
    const [x, y] = [start.xs[0], start.ys[0]];
    const touchesEdge = ({ xs, ys }: CellList): boolean => xs.some((dx, at) => isNearEdge(grid, x + dx, y + ys[at], 1));
    if (!phases.some(touchesEdge)) return true;
    let places = folded(grid, start);
    for (const phase of phases.slice(1)) {
      places = sorted(yield* this.board.step(places));
      const { xs, ys } = sorted(folded(grid, shifted(phase, x, y)));
      if (xs.length !== places.xs.length || xs.some((_, at) => xs[at] !== places.xs[at] || ys[at] !== places.ys[at]))
        return false;
    }
    return true;
  }

  /**
   * A spark dies without touching anything, so it is a group of its own, and the rest of its object comes back larger.
   * This finds the groups that make up the difference, if they are on the board.
   */
  private withSparks(
    group: readonly number[],
    start: CellList,
    { lead, period, dx, dy, phases }: Cycle,
    members: Map<number, number[]>,
  ): number[] | undefined {
    const turns = Math.ceil(lead / period);
    const onPlane = shifted(phases[turns * period], start.xs[0] - turns * dx, start.ys[0] - turns * dy);
    if (onPlane.xs.length <= group.length) return undefined;
    const { xs, ys } = this.grid ? folded(this.grid, onPlane) : onPlane;
    const cells = xs.flatMap((x, at) => this.chart.cellAt(x, ys[at]) ?? []).sort((a, b) => a - b);
    const parts = this.groups.sort(cells);
    const isWhole = [...parts].every(([part, some]) => some.length === members.get(part)?.length);
    return cells.length === xs.length && isWhole && parts.has(group[0]) ? cells : undefined;
  }
}

/** The objects that stand so close to others of their velocity that not all their phases have been seen together. */
function* closeNeighbours(objects: readonly Claim[]): Task<Claim[]> {
  const doubtful: Claim[] = [];
  for (const { members } of fleetsOf(objects)) {
    const common = members.reduce((period, { shape }) => Math.min(lcm(period, shape.period), 2 ** 31), 1);
    // Objects of period 1 and 2 were all seen together in the first round.
    const periods = new Map(
      members
        .filter(({ shape, horizon }) => shape.period > 2 && horizon < common)
        .map((claim) => [claim, claim.shape.period]),
    );
    yield* somePairInLane([...periods.keys()], { x: 0n, y: 1n }, members, (claim, other) => {
      if (overlaps(claim.box, other.box))
        periods.set(claim, Math.min(lcm(periods.get(claim) ?? 1, other.shape.period), 2 ** 31));
      return false;
    });
    for (const [claim, period] of periods) if (period > claim.horizon) doubtful.push(claim);
  }
  return doubtful;
}
