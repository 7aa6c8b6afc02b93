import { abs, min } from '../../life/geometry';
import type { Pattern } from '../../life/pattern';
import { needsRuleLine } from '../reading/ruleComments';
import type { Output } from '../text/output';
import { orderNamedBy } from './axes';

export function writeLife106(pattern: Pattern, out: Output): void {
  out.line('#Life 1.06');
  writePairs(pattern, out, '#D');
}

export function writeCoordinates(pattern: Pattern, out: Output): void {
  // The first line that names an order is obeyed, so a comment such as "row, column" must not come first.
  if (pattern.comments.some(orderNamedBy)) out.line('#C x y');
  writePairs(pattern, out, '#C');
}

function writePairs(pattern: Pattern, out: Output, commentMark: string): void {
  const { cells, rule } = pattern;
  const { left = 0n, top = 0n, width = 0n, height = 0n } = cells.bounds ?? {};
  const lineLength = typicalDigits(left, width) + ' '.length + typicalDigits(top, height) + '\n'.length;
  out.expect(cells.population * BigInt(lineLength));

  out.labelledNotes(pattern, (text) => `${commentMark} ${text}`);
  if (needsRuleLine(pattern)) out.line(`#R ${rule.text}`);
  for (const { x, y } of cells) out.line(`${x} ${y}`);
}

/** The digits of a coordinate a quarter of the way in from the side that is nearer to zero. */
function typicalDigits(start: bigint, size: bigint): number {
  return String(min(abs(start + size / 4n), abs(start + (size * 3n) / 4n))).length;
}
