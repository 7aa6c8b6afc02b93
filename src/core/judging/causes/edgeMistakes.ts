/** The ways in which programs treat the edges of a board, right and wrong. */
import { type BoardSize, modulo } from '../../life/geometry';
import { NOWHERE, TORUS, type Wrap } from '../surroundings';
import { BOARD_SIDES, type BoardSide, type SingleCause } from './cause';

export interface EdgeHandling {
  /** Missing if the program is right. */
  readonly cause?: SingleCause;
  /** The cell that the program reads when it asks for a place, on the board or off it. */
  readonly cellAt: Wrap;
  /** Takes the place of `cellAt` for the four diagonal neighbours. */
  readonly diagonalAt?: Wrap;
  /** Whether a cell is passed over when it turns out to be its own neighbour. */
  readonly skipsItself?: boolean;
  /** Whether it sums all nine cells and subtracts the middle one, even where `cellAt` has hidden that. */
  readonly subtractsItself?: boolean;
  /** The sides whose outermost cells are not stepped. */
  readonly unstepped?: readonly BoardSide[];
}

/** Whether a place is off one of those sides or, with a depth of 1, also in its outermost line. */
export function isAtSide(
  sides: readonly BoardSide[],
  row: number,
  column: number,
  size: BoardSize,
  depth = 0,
): boolean {
  return (
    (row < depth && sides.includes('top')) ||
    (row >= size.height - depth && sides.includes('bottom')) ||
    (column < depth && sides.includes('left')) ||
    (column >= size.width - depth && sides.includes('right'))
  );
}

const otherSides = (sides: readonly BoardSide[]): BoardSide[] => BOARD_SIDES.filter((side) => !sides.includes(side));

/** Every choice of one side or more. The fewest come first, so that no side is blamed without need. */
const CHOICES_OF_SIDES = BOARD_SIDES.reduce<BoardSide[][]>(
  (choices, side) => [...choices, ...choices.map((choice) => [...choice, side])],
  [[]],
)
  .slice(1)
  .sort((a, b) => a.length - b.length);

function wrappingAt(sides: readonly BoardSide[]): Wrap {
  const walls = otherSides(sides);
  return (row, column, size) => (isAtSide(walls, row, column, size) ? NOWHERE : TORUS(row, column, size));
}

const BETWEEN_WALLS = wrappingAt([]);

export const RIGHT_EDGES: Readonly<Record<'torus' | 'walls', EdgeHandling>> = {
  torus: { cellAt: TORUS },
  walls: { cellAt: BETWEEN_WALLS },
};

/** What the sides without a mistake may do. */
function plainWrapsBeside(faultySides: readonly BoardSide[]): Wrap[] {
  return faultySides.length < BOARD_SIDES.length ? [BETWEEN_WALLS, TORUS] : [BETWEEN_WALLS];
}

/** Python takes an index of -1 for the last item, so a program that only guards the far ends wraps at the near ones. */
const HALF_WRAP: EdgeHandling = { cause: { cause: 'half-wrap' }, cellAt: wrappingAt(['top', 'left']) };

/** A board in one long array, with no check of the column. Programs differ in how they guard the array's two ends. */
const ROW_SPILLS: Readonly<Record<string, Wrap>> = {
  checksTheIndex: (row, column, { width }) => row * width + column,
  checksTheRow: (row, column, { width, height }) => (row >= 0 && row < height ? row * width + column : NOWHERE),
  wrapsTheIndex: (row, column, { width, height }) => modulo(row * width + column, width * height),
  wrapsTheRow: (row, column, { width, height }) => modulo(row, height) * width + column,
  wrapsNegativeIndices: (row, column, { width, height }) => {
    const index = row * width + column;
    return index < 0 ? index + width * height : index;
  },
};

function* rowSpills(): Generator<EdgeHandling, void, void> {
  const spills = Object.values(ROW_SPILLS);
  for (const cellAt of spills) yield { cause: { cause: 'row-spill' }, cellAt };
  for (const end of ['left', 'right'] as const) {
    const guarded: BoardSide[] = [end === 'left' ? 'right' : 'left'];
    for (const spill of spills) {
      yield {
        cause: { cause: 'row-spill', sides: [end] },
        cellAt: (row, column, size) => (isAtSide(guarded, row, column, size) ? NOWHERE : spill(row, column, size)),
      };
    }
  }
}

function* unsteppedBorders(cause: 'frozen-border' | 'dead-border'): Generator<EdgeHandling, void, void> {
  for (const sides of CHOICES_OF_SIDES) {
    for (const cellAt of plainWrapsBeside(sides)) yield { cause: { cause, sides }, cellAt, unstepped: sides };
  }
}

function* tightBounds(): Generator<EdgeHandling, void, void> {
  for (const sides of CHOICES_OF_SIDES) {
    const cause: SingleCause = { cause: 'bounds', sides };
    const checkedBefore =
      (wrap: Wrap): Wrap =>
      (row, column, size) =>
        isAtSide(sides, row, column, size, 1) ? NOWHERE : wrap(row, column, size);
    for (const wrap of plainWrapsBeside(sides)) yield { cause, cellAt: checkedBefore(wrap) };
    yield { cause, cellAt: checkedBefore(BETWEEN_WALLS), subtractsItself: true };
    // A program may also wrap first, and check afterwards.
    const checked = checkedBefore(TORUS);
    yield { cause, cellAt: (row, column, size) => checked(modulo(row, size.height), modulo(column, size.width), size) };
  }
}

function clampingAt(sides: readonly BoardSide[], elsewhere: Wrap): Wrap {
  return (row, column, size) => {
    if (row < 0 && sides.includes('top')) row = 0;
    if (row >= size.height && sides.includes('bottom')) row = size.height - 1;
    if (column < 0 && sides.includes('left')) column = 0;
    if (column >= size.width && sides.includes('right')) column = size.width - 1;
    return elsewhere(row, column, size);
  };
}

function* clamps(): Generator<EdgeHandling, void, void> {
  for (const sides of CHOICES_OF_SIDES) {
    for (const elsewhere of plainWrapsBeside(sides)) {
      for (const skipsItself of [false, true])
        yield { cause: { cause: 'clamped', sides }, cellAt: clampingAt(sides, elsewhere), skipsItself };
    }
  }
}

const WRAPS_ONE_WAY_AT_A_TIME: Wrap = (row, column, size) =>
  (row >= 0 && row < size.height) || (column >= 0 && column < size.width) ? TORUS(row, column, size) : NOWHERE;

function* mixedEdges(): Generator<EdgeHandling, void, void> {
  for (const sides of CHOICES_OF_SIDES) {
    const isTorus = sides.length === BOARD_SIDES.length;
    const isHalfWrap = sides.join() === 'top,left';
    if (!isTorus && !isHalfWrap) yield { cause: { cause: 'mixed-edges', sides }, cellAt: wrappingAt(sides) };
  }
  const allSides = { cause: 'mixed-edges', sides: BOARD_SIDES } as const;
  yield { cause: { ...allSides, except: 'corners' }, cellAt: WRAPS_ONE_WAY_AT_A_TIME };
  yield { cause: { ...allSides, except: 'diagonals' }, cellAt: TORUS, diagonalAt: BETWEEN_WALLS };
}

/** In the order in which they are tried. */
export const EDGE_MISTAKES: readonly EdgeHandling[] = [
  HALF_WRAP,
  ...rowSpills(),
  ...unsteppedBorders('frozen-border'),
  ...unsteppedBorders('dead-border'),
  ...tightBounds(),
  ...clamps(),
  ...mixedEdges(),
];
