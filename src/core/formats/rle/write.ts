import type { Cells } from '../../life/cells/cells';
import { LEAF_LEVEL, occupiedSquares } from '../../life/cells/quadtree';
import { LIMITS } from '../../life/limits';
import { fullRuleText, type Pattern } from '../../life/pattern';
import { RLE } from '../../messages/formats';
import { Refusal } from '../../messages/refusal';
import { fewestRuns, onCentredGrid, type Output } from '../text/output';
import { item, symbolOf, wrapped } from './items';

export function* itemsOf(
  cells: Cells,
  left: bigint,
  top: bigint,
  lettered = cells.nodes.manyStates,
): Generator<string, void> {
  let [x, y] = [left, top];
  for (const run of cells.runs()) {
    if (run.y > y) {
      yield item(run.y - y, '$');
      [x, y] = [left, run.y];
    }
    if (run.x > x) yield item(run.x - x, symbolOf(0, lettered));
    yield item(run.length, symbolOf(run.state, lettered));
    x = run.x + run.length;
  }
  yield '!';
}

export function checkSize(cells: Cells, out: Output): void {
  out.expect(fewestRuns(cells) * 2n);
  if (occupiedSquares(cells, LEAF_LEVEL) > LIMITS.squares)
    throw new Refusal(RLE.tooManySquares({ count: LIMITS.squares }));
}

export function writeRle(pattern: Pattern, out: Output): void {
  const cells = onCentredGrid(pattern);
  const { left = 0n, top = 0n, width = 0n, height = 0n } = cells.bounds ?? {};
  checkSize(cells, out);
  // Golly looks for this line only at the top.
  if (left !== 0n || top !== 0n || pattern.generation !== 0n || pattern.grid) {
    out.line(`#CXRLE Pos=${left},${top}${pattern.generation !== 0n ? ` Gen=${pattern.generation}` : ''}`);
  }
  out.taggedNotes(pattern);
  out.line(`x = ${width}, y = ${height}, rule = ${fullRuleText(pattern)}`);
  for (const line of wrapped(itemsOf(cells, left, top))) out.line(line);
  if (pattern.rule.family === 'table' && pattern.rule.isInPattern)
    out.line(`\n${pattern.rule.source.trim().replace(/\r\n?/g, '\n')}`);
}
