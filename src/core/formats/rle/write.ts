import type { Cells } from '../../life/cells/cells';
import { LEAF_LEVEL } from '../../life/cells/leaf';
import { occupiedSquares } from '../../life/cells/quadtree';
import { LIMITS } from '../../life/limits';
import { fullRuleText, type Pattern } from '../../life/pattern';
import { Refusal } from '../../messages/refusal';
import { RLE } from '../../messages/topics/formats';
import { fewestRuns, onCentredGrid, type Output } from '../text/output';
import { generationKey } from './headerEdits';
import { item, symbolOf, wrapped } from './items';

/** A run takes at least its own symbol and that of the gap before it, as in `bo`. */
const FEWEST_CHARACTERS_PER_RUN = 2n;
const OTHER_LINE_ENDS = /\r\n?/g;

/** The items that spell the cells from (`left`, `top`) on, with the closing `!`. */
export function* itemsOf(
  cells: Cells,
  left: bigint,
  top: bigint,
  isLettered = cells.nodes.manyStates,
): Generator<string, void> {
  let x = left;
  let y = top;
  for (const run of cells.runs()) {
    if (run.y > y) {
      yield item(run.y - y, '$');
      x = left;
      y = run.y;
    }
    if (run.x > x) yield item(run.x - x, symbolOf(0, isLettered));
    yield item(run.length, symbolOf(run.state, isLettered));
    x = run.x + run.length;
  }
  yield '!';
}

/** Refuses, before anything is spelled, cells that are too many to write or to read back. */
export function checkSize(cells: Cells, out: Output): void {
  out.expect(fewestRuns(cells) * FEWEST_CHARACTERS_PER_RUN);
  if (occupiedSquares(cells, LEAF_LEVEL) > LIMITS.squares)
    throw new Refusal(RLE.tooManySquares({ count: LIMITS.squares }));
}

export function writeRle(pattern: Pattern, out: Output): void {
  const { rule, grid, generation } = pattern;
  const cells = onCentredGrid(pattern);
  const { left = 0n, top = 0n, width = 0n, height = 0n } = cells.bounds ?? {};
  checkSize(cells, out);
  // On a grid, a pattern with no position would be centred. Golly looks for this line only at the top.
  const needsExtensionLine = left !== 0n || top !== 0n || generation !== 0n || grid !== undefined;
  if (needsExtensionLine) out.line(`#CXRLE Pos=${left},${top}${generationKey(generation)}`);
  out.taggedNotes(pattern);
  out.line(`x = ${width}, y = ${height}, rule = ${fullRuleText(pattern)}`);
  for (const line of wrapped(itemsOf(cells, left, top))) out.line(line);
  if (rule.family === 'table' && rule.isInPattern) {
    out.line('');
    out.line(rule.source.trim().replace(OTHER_LINE_ENDS, '\n'));
  }
}
