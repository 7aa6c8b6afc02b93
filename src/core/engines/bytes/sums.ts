/**
 * Counts the neighbours of Larger than Life without visiting them.
 *
 * After a running sum along a line, any stretch of that line is the difference of two sums. After a second one in
 * another direction, any parallelogram is four. In general, to take a running sum of the cells and the differences of
 * the weights, in the same direction, leaves every count as it was. So each shape lists the directions of its edges.
 * The few weights that do not cancel are the taps: four for a square and eight for a diamond, at any range. A disc has
 * no straight edges, and keeps two taps for each column.
 *
 * The window is taken as one long line, so a direction is just a distance along it.
 */
import type { Offset } from '../../life/geometry';
import type { CountSpan, LargerThanLifeRule } from '../../life/rules/largerThanLife';
import type { Stepper, Workspace } from './workspace';

const EAST: Offset = [1, 0];
const SOUTH: Offset = [0, 1];
const SOUTH_EAST: Offset = [1, 1];
const SOUTH_WEST: Offset = [-1, 1];
const CHEQUERED: readonly Offset[] = [
  [2, 0],
  [0, 2],
];

/** Any directions give the right counts; these give few taps. Cells that are listed one by one need none. */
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

interface Plan {
  /** How far back each running sum reaches. */
  readonly distances: readonly number[];
  /** A count is the total of the sums at these offsets from the cell, each times its weight. */
  readonly taps: readonly { readonly offset: number; readonly weight: number }[];
  /** The least and the greatest count. */
  readonly counts: CountSpan;
}

const total = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0);

export function planSums(rule: LargerThanLifeRule, stride: number): Plan {
  const { reach, shape } = rule;
  const distances = (DIRECTIONS[shape] ?? []).map(([dx, dy]) => dy * stride + dx);
  const corner = reach * stride + reach;
  const centre = total(distances) + corner;
  const weights = new Int32Array(centre + corner + 1);
  let [least, most] = [0, 0];
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) {
      const weight = (weights[centre + dy * stride + dx] = rule.weightAt(dx, dy));
      if (weight < 0) least += weight;
      else most += weight;
    }
  }
  for (const distance of distances)
    for (let at = 0; at + distance < weights.length; at++) weights[at] -= weights[at + distance];
  const taps = [];
  for (let at = 0; at < weights.length; at++)
    if (weights[at] !== 0) taps.push({ offset: at - centre, weight: weights[at] });
  return { distances, taps, counts: [least, most] };
}

/** With the bias added, a span starts at the least signed number of a lane. One comparison then finds what is past it. */
function biasesAndLimits(spans: readonly CountSpan[], greatestCount: number, laneBytes: number): bigint[][] {
  const least = -(2n ** BigInt(8 * laneBytes - 1));
  return spans
    .filter(([from]) => from <= greatestCount)
    .map(([from, to]) => [least - BigInt(from), least + BigInt(Math.min(to, greatestCount) - from)]);
}

export function sumStepper(workspace: Workspace, rule: LargerThanLifeRule): Stepper {
  const { kernel, window, firstCell, result, side, stride } = workspace;
  const { distances, taps, counts } = planSums(rule, stride);
  const laneBytes = [2, 4].find((bytes) => counts[1] - counts[0] < 256 ** bytes) ?? 8;
  const [birth, survival] = [rule.birth, rule.survival].map((spans) => biasesAndLimits(spans, counts[1], laneBytes));
  const tapPairs = taps.map(({ offset, weight }) => [BigInt(offset * laneBytes), BigInt(weight)]);
  const pairs = [...tapPairs, ...birth, ...survival].flat();
  const lists = workspace.allocate(pairs.length * 8 + side * laneBytes);
  new BigInt64Array(kernel.memory.buffer, lists).set(pairs);
  kernel.useSums(laneBytes, rule.states, lists, taps.length, birth.length, survival.length);

  const lengthFor = (rows: number): number => (rows + 2 * rule.reach) * stride;
  // The running sums and the taps reach back before the first sum, where they must find zeros.
  const margin = Math.ceil((total(distances) * laneBytes) / 64) * 64;
  const sums = workspace.allocate(margin + lengthFor(side) * laneBytes) + margin;
  const cellWork = Math.ceil(((6 + taps.length + birth.length + survival.length) * laneBytes) / 12);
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
