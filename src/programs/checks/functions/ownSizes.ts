/** The sizes that a function may have fixed for its board, from the numbers that it reads. */
import type { BoardSize } from '../../../core/life/geometry';
import type { LoadedFunction, WireValue, ProgramConstant } from '../../functionWire';
import { BORDER_LINES } from './parameters';
import { distinct, entriesOf, itemsOf } from './wireValues';
import { isSizeName, VALUE_WORDS } from './vocabulary';

/** A larger board takes a step in plain Python most of a second, and a test needs dozens. */
export const MOST_OWN_CELLS = 100_000;
const SHORTEST_NAMED_SIDE = 3;
/** Smaller numbers are counts of neighbours, or markers. */
const SHORTEST_LITERAL_SIDE = 5;
const WHITE = 255;
const MOST_NUMBERS = 6;

export interface OwnSizes {
  /** What its constants give, the likeliest first. */
  readonly named: readonly BoardSize[];
  /** What the bare numbers in its code give. Most of those are no size at all. */
  readonly literal: readonly BoardSize[];
  /** The least of those that its constants give and that are too large to be tried. */
  readonly tooLarge?: BoardSize;
}

export const cellsIn = ({ width, height }: BoardSize): number => width * height;

const sidesAmong = (values: readonly (WireValue | undefined)[], shortest: number): number[] =>
  distinct(values.filter((value): value is number => Number.isInteger(value) && Number(value) >= shortest));

function numbersIn({ name, value, shape = [] }: ProgramConstant): number[] {
  if (VALUE_WORDS.alive(name) || VALUE_WORDS.dead(name)) return [];
  const items = entriesOf(value)?.map(([, item]) => item) ?? (shape[0] === 2 ? itemsOf(value) : undefined);
  const sides = sidesAmong(items ?? [value], isSizeName(name) ? SHORTEST_NAMED_SIDE : SHORTEST_LITERAL_SIDE);
  return VALUE_WORDS.lastIndex(name) ? sides.flatMap((side) => [side, side + 1]) : sides;
}

/** Oblong sizes come first, since a program that has two numbers seldom means one of them twice. */
function sizesOf(sides: readonly number[]): BoardSize[] {
  const few = sides.slice(0, MOST_NUMBERS);
  const sizes = few.flatMap((height) => few.map((width) => ({ width, height })));
  return [
    ...sizes.filter(({ width, height }) => width !== height),
    ...few.map((side) => ({ width: side, height: side })),
  ];
}

const withBorder = ({ width, height }: BoardSize): BoardSize => ({
  width: width + BORDER_LINES,
  height: height + BORDER_LINES,
});

/** Such as `WIDTH // CELL_SIZE`. */
function quotientsOf(lengths: readonly number[], divisors: readonly WireValue[]): number[][] {
  return sidesAmong(divisors, 2).map((divisor) =>
    sidesAmong(
      lengths.map((length) => Math.floor(length / divisor)),
      SHORTEST_LITERAL_SIDE,
    ),
  );
}

export function ownSizesOf({ constants, literals }: LoadedFunction): OwnSizes {
  const read = constants.filter(({ isRead }) => isRead);
  const numbersOf = (isWanted: (name: string) => boolean): number[] =>
    distinct(read.filter(({ name }) => isWanted(name)).flatMap(numbersIn));
  const lengths = numbersOf((name) => isSizeName(name) && !VALUE_WORDS.pixels(name));
  const numbers = numbersOf(() => true);
  const bare = sidesAmong(literals, SHORTEST_LITERAL_SIDE).filter((side) => side !== WHITE);
  const shapes = read.flatMap(({ shape: [height, width] = [] }) =>
    Math.min(height, width) >= SHORTEST_LITERAL_SIDE ? [{ width, height }] : [],
  );
  const divisors = read.map(({ value }) => value ?? null);
  const plain = [...quotientsOf(numbers, divisors), lengths].flatMap(sizesOf);
  const byArea = (sizes: readonly BoardSize[]): BoardSize[] => sizes.toSorted((a, b) => cellsIn(a) - cellsIn(b));
  const rest = byArea([numbers, ...quotientsOf(lengths, bare)].flatMap(sizesOf));
  const named = distinct([...shapes, ...plain, ...plain.map(withBorder), ...rest, ...rest.map(withBorder)]);
  // A bare number may be the last index, or the size without its border.
  const literal = [0, 1, BORDER_LINES].flatMap((more) => sizesOf([...bare, ...lengths].map((side) => side + more)));
  const canBeTried = (size: BoardSize): boolean => cellsIn(size) <= MOST_OWN_CELLS;
  return {
    named: named.filter(canBeTried),
    literal: bare.length > 0 ? distinct(literal).filter(canBeTried) : [],
    tooLarge: byArea([...shapes, ...sizesOf(lengths)]).find((size) => !canBeTried(size)),
  };
}
