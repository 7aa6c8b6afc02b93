/**
 * Counts the neighbours of Larger than Life without visiting them.
 *
 * After a running sum along a line, any stretch of that line is the difference of two sums. After a second one in
 * another direction, any parallelogram is four. In general, to take a running sum of the cells and the differences of
 * the weights, in the same direction, leaves every count as it was. So each shape lists the directions of its edges.
 * The few weights that do not cancel are the taps: four for a square and eight for a diamond, at any range. A disc has
 * no straight edges, and keeps two taps for each column.
 *
 * For example, along one line the weights 0 1 1 1 1 1 0 have the differences -1 0 0 0 0 1 0. So five cells are counted
 * with two taps: the running sum at the last of them, less the one just before the first.
 *
 * The window is taken as one long line, so a direction is just a distance along it.
 */
import type { Offset } from '../../life/geometry';
import type { CountSpan, LargerThanLifeRule } from '../../life/rules/largerThanLife';
import { CACHE_LINE_BYTES, roundedUp, type WindowStepper, type Workspace } from './workspace';

const EAST: Offset = [1, 0];
const SOUTH: Offset = [0, 1];
const SOUTH_EAST: Offset = [1, 1];
const SOUTH_WEST: Offset = [-1, 1];
const CHEQUERED: readonly Offset[] = [
  [2, 0],
  [0, 2],
];

/** By shape (life/rules/wideNeighbourhoods.ts). Any directions give the right counts; these give few taps. */
const DIRECTIONS: Readonly<Record<string, readonly Offset[] | undefined>> = {
  M: [EAST, SOUTH],
  N: [SOUTH_EAST, SOUTH_WEST],
  C: [SOUTH],
  2: [SOUTH],
  B: CHEQUERED,
  D: CHEQUERED,
  3: [EAST, SOUTH, SOUTH_EAST],
  '+': [EAST, SOUTH],
  X: [SOUTH_EAST, SOUTH_WEST],
  '*': [EAST, SOUTH, SOUTH_EAST, SOUTH_WEST],
  '#': [EAST, SOUTH],
  H: [EAST, SOUTH, SOUTH_EAST],
  A: [EAST, SOUTH, SOUTH_EAST],
  G: [EAST, EAST, SOUTH, SOUTH],
};

const WORK_AT_ONCE = 500_000;
/**
 * A cell's work grows with its taps and spans, and with the width of the sums. All else costs about as much as six
 * taps.
 */
const FIXED_TAPS = 6;
const TAP_BYTES_PER_WORK = 12;

interface SumPlan {
  /** How far back each running sum reaches. */
  readonly distances: readonly number[];
  /** A count is the total of the sums at these offsets from the cell, each times its weight. */
  readonly taps: readonly { readonly offset: number; readonly weight: number }[];
  /** The least and the greatest count. */
  readonly counts: CountSpan;
}

const total = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0);

export function planSums(rule: LargerThanLifeRule, stride: number): SumPlan {
  const { reach, shape } = rule;
  // Cells that are listed one by one have no edges to speak of. Without running sums, each of them is a tap.
  const distances = (DIRECTIONS[shape] ?? []).map(([dx, dy]) => dy * stride + dx);
  const centreToCorner = reach * stride + reach;
  // Taking differences spreads the weights backwards, so there is room for that before the first corner.
  const centre = total(distances) + centreToCorner;
  const weights = new Int32Array(centre + centreToCorner + 1);
  let leastCount = 0;
  let greatestCount = 0;
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) {
      const weight = rule.weightAt(dx, dy);
      weights[centre + dy * stride + dx] = weight;
      if (weight < 0) leastCount += weight;
      else greatestCount += weight;
    }
  }
  for (const distance of distances) {
    for (let at = 0; at + distance < weights.length; at++) weights[at] -= weights[at + distance];
  }
  const taps = [];
  for (let at = 0; at < weights.length; at++) {
    if (weights[at] !== 0) taps.push({ offset: at - centre, weight: weights[at] });
  }
  return { distances, taps, counts: [leastCount, greatestCount] };
}

/** The bytes of one sum. The sums themselves may overflow, as long as all the counts can be told apart. */
function laneBytesFor([least, greatest]: CountSpan): number {
  return [2, 4].find((bytes) => greatest - least < 256 ** bytes) ?? 8;
}

/**
 * Lets the kernel test a span with one comparison. Adding the bias moves the span's start to the least signed number of
 * a lane, and any smaller count wraps round to the top. So a count is in the span unless it is then above the limit.
 */
function biasesAndLimits(spans: readonly CountSpan[], greatestCount: number, laneBytes: number): bigint[][] {
  const least = -(2n ** BigInt(8 * laneBytes - 1));
  return spans
    .filter(([from]) => from <= greatestCount)
    .map(([from, to]) => [least - BigInt(from), least + BigInt(Math.min(to, greatestCount) - from)]);
}

export function sumStepper(workspace: Workspace, rule: LargerThanLifeRule): WindowStepper {
  const { kernel, window, firstCell, result, side, stride } = workspace;
  const { distances, taps, counts } = planSums(rule, stride);
  const laneBytes = laneBytesFor(counts);
  const [, greatestCount] = counts;
  const birth = biasesAndLimits(rule.birth, greatestCount, laneBytes);
  const survival = biasesAndLimits(rule.survival, greatestCount, laneBytes);
  const tapPairs = taps.map(({ offset, weight }) => [BigInt(offset * laneBytes), BigInt(weight)]);
  // The kernel takes the three lists end to end, and keeps a row of counts after them.
  const numbers = [...tapPairs, ...birth, ...survival].flat();
  const lists = workspace.allocate(numbers.length * BigInt64Array.BYTES_PER_ELEMENT + side * laneBytes);
  new BigInt64Array(kernel.memory.buffer, lists).set(numbers);
  kernel.useSums(laneBytes, rule.states, lists, taps.length, birth.length, survival.length);

  const lengthFor = (rows: number): number => (rows + 2 * rule.reach) * stride;
  // The running sums and the taps reach back before the first sum, where they must find zeros.
  const margin = roundedUp(total(distances) * laneBytes, CACHE_LINE_BYTES);
  const sums = workspace.allocate(margin + lengthFor(side) * laneBytes) + margin;
  const tapsAndSpans = FIXED_TAPS + taps.length + birth.length + survival.length;
  const cellWork = Math.ceil((tapsAndSpans * laneBytes) / TAP_BYTES_PER_WORK);
  return {
    rowsAtOnce: Math.ceil(WORK_AT_ONCE / (side * cellWork)),
    prepare(rows) {
      kernel.markAlive(sums, window, lengthFor(rows));
      for (const distance of distances) kernel.accumulate(sums, lengthFor(rows), distance);
      return lengthFor(rows) * laneBytes;
    },
    step(firstRow, rows, width) {
      const offset = firstRow * stride;
      const firstSum = sums + (firstCell - window + offset) * laneBytes;
      kernel.stepBySums(firstCell + offset, result + offset, width, rows, stride, firstSum);
      return rows * width * cellWork;
    },
  };
}
