/** How many rows make a board when nothing parts them. A row then looks like Life's step of the row one board above. */
import { PaddedBoard } from '../judging/boards';
import type { TwoStateRule } from '../life/rules/twoState';
import { type SignLine, statesByUnit } from './signs';

const LOWEST_BOARD = 3;
/** The rows and columns that are compared for each height. */
const MOST_ROWS = 700;
const MOST_COLUMNS = 120;
const MOST_LIVE_CELLS = 600;
const PERIODS_KEPT = 2;
/** A multiple of the height fits an oscillator as well as the height does, so it must fit clearly better to win. */
const LEAD_OVER_DIVISOR = 1.15;

/** For each height, the share of the live cells in `expected` that are alive that many rows further down. */
function fitsByHeight(expected: Uint8Array, printed: Uint8Array, width: number, rows: number): number[] {
  const live: number[] = [];
  for (let index = 0; index < expected.length && live.length < MOST_LIVE_CELLS; index++)
    if (expected[index]) live.push(index);
  const fits: number[] = [];
  for (let height = LOWEST_BOARD; height <= (rows + 1) / 2; height++) {
    let compared = 0;
    let found = 0;
    for (const index of live) {
      if (index + height * width >= printed.length) break;
      compared++;
      found += printed[index + height * width];
    }
    // The 2 keeps a height that only a few cells speak for from looking certain.
    fits[height] = found / (compared + 2);
  }
  return fits;
}

function bestHeights(fits: readonly number[]): number[] {
  const heights = [...fits.keys()].filter((height) => fits[height] > 0);
  const isOutdone = (height: number): boolean =>
    heights.some((lower) => lower < height && height % lower === 0 && fits[lower] * LEAD_OVER_DIVISOR >= fits[height]);
  const best = heights.sort((a, b) => fits[b] - fits[a]);
  const kept: number[] = [];
  for (const height of best) if (kept.length < PERIODS_KEPT && !isOutdone(height)) kept.push(height);
  return kept;
}

export function likelyPeriods(stream: readonly SignLine[], alive: readonly string[], rule: TwoStateRule): number[] {
  const rows = stream.slice(0, MOST_ROWS);
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...rows.map(({ signs }) => signs.length)));
  const printed = new Uint8Array(width * rows.length);
  const stateOfUnit = statesByUnit(alive);
  for (const [row, { signs }] of rows.entries())
    for (let column = 0; column < Math.min(width, signs.length); column++)
      printed[row * width + column] = stateOfUnit[signs.charCodeAt(column)];
  const stepped = new PaddedBoard({ width, height: rows.length }, printed).stepped(rule.table);
  // A faulty program's board may be more like the last one than like the right one.
  const [likeLast] = bestHeights(fitsByHeight(printed, printed, width, rows.length));
  const likeRight = bestHeights(fitsByHeight(stepped, printed, width, rows.length));
  return [...new Set(likeLast === undefined ? likeRight : [...likeRight, likeLast])];
}
