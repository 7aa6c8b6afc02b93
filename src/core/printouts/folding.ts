/** A whole board on one line: a flat list, or rows that the terminal was meant to wrap. Life tells how wide it is. */
import { likenessOf, overlapOf, steppedBetweenWalls } from '../judging/likeness';
import type { BoardSize } from '../life/geometry';
import type { TwoStateRule } from '../life/rules/twoState';
import { isProse } from './prose';
import { byFrequency, partOfLine, type SignLine } from './signs';

const SMALLEST_SIDE = 5;
/** At a wrong width the second line is no more like the first one's step than chance would have it. */
const LIKE_A_STEP = 0.33;
/** Chance does less on long lines, so there a faulty step can be told from it too. */
const LONG_LINE = { signs: 1000, likeAStep: 0.15 };

/**
 * The width at which the second of those lines looks like the step of the first, if there is one. `named` is the size
 * that the user gave.
 */
export function widthOfFoldedBoards(
  lines: readonly SignLine[],
  rule: TwoStateRule,
  named?: BoardSize,
): { length: number; width: number } | undefined {
  const long = lines.map(({ signs }) => signs).filter((line) => line.length >= SMALLEST_SIDE ** 2 && !isProse(line));
  const [length] = byFrequency(long.map((line) => line.length));
  const [first, second] = long.filter((line) => line.length === length);
  if (second === undefined) return undefined;
  if (named && named.height > 1 && named.width * named.height === length) return { length, width: named.width };
  if (first === second) return undefined;
  let best = { width: 0, likeness: length >= LONG_LINE.signs ? LONG_LINE.likeAStep : LIKE_A_STEP };
  for (const dead of byFrequency(first).slice(0, 2)) {
    const [before, after] = [first, second].map((line) => Uint8Array.from(line, (sign) => Number(sign !== dead)));
    for (let width = SMALLEST_SIDE; width <= length / SMALLEST_SIDE; width++) {
      if (length % width !== 0) continue;
      const size = { width, height: length / width };
      const likeness = likenessOf(overlapOf(steppedBetweenWalls(before, size, rule), after, size, 1));
      if (likeness > best.likeness) best = { width, likeness };
    }
  }
  return best.width === 0 ? undefined : { length, width: best.width };
}

export function folded(line: SignLine, { length, width }: { length: number; width: number }): SignLine[] {
  if (line.signs.length !== length) return [line];
  return Array.from({ length: length / width }, (_, row) => ({
    ...partOfLine(line, row * width, (row + 1) * width),
    startsScreen: row === 0,
  }));
}
