/** The neighbourhoods of Larger than Life: what each cell within the range adds to the count. */

type WeightAt = (dx: number, dy: number) => number;

export interface WideNeighbourhood {
  /** What follows the `N` in a rule: a letter or a sign, and for `@` and `W` the digits too. */
  readonly text: string;
  /** For offsets within the range. It is asked about the centre only if `isWeighted`. */
  readonly weightAt: WeightAt;
  /** Whether cells have weights of their own, the centre among them. Otherwise a cell counts as one or not at all. */
  readonly isWeighted: boolean;
  readonly isHexagonal: boolean;
  /** Which of the catalogue's sentences describes it, if any does. */
  readonly description?: 'square' | 'diamond' | 'disc' | 'weighted';
}

interface NamedShape {
  includes(dx: number, dy: number, range: number): boolean;
  readonly isHexagonal?: boolean;
  readonly description?: WideNeighbourhood['description'];
}

const { abs } = Math;

const SHAPES: Readonly<Record<string, NamedShape | undefined>> = {
  M: { includes: () => true, description: 'square' },
  N: { includes: (dx, dy, range) => abs(dx) + abs(dy) <= range, description: 'diamond' },
  // Two discs: the radius of the first is half a cell more than the range.
  C: { includes: (dx, dy, range) => dx * dx + dy * dy <= range * range + range, description: 'disc' },
  2: { includes: (dx, dy, range) => dx * dx + dy * dy <= range * range, description: 'disc' },
  // On a chessboard, the squares of the other colour and those of the cell's own.
  B: { includes: (dx, dy) => (dx + dy) % 2 !== 0 },
  D: { includes: (dx, dy) => (dx + dy) % 2 === 0 },
  // These look like their signs.
  '+': { includes: (dx, dy) => dx === 0 || dy === 0 },
  X: { includes: (dx, dy) => abs(dx) === abs(dy) },
  '*': { includes: (dx, dy) => dx === 0 || dy === 0 || abs(dx) === abs(dy) },
  '#': { includes: (dx, dy) => abs(dx) === 1 || abs(dy) === 1 },
  // On a hexagonal grid: the whole hexagon, its six spokes, and three of those.
  H: { includes: (dx, dy, range) => abs(dx - dy) <= range, isHexagonal: true },
  A: { includes: (dx, dy) => dx === 0 || dy === 0 || dx === dy, isHexagonal: true },
  3: { includes: (dx, dy) => (dx === 0 && dy < 0) || (dy === 0 && dx < 0) || (dx === dy && dx > 0), isHexagonal: true },
};

/** `@` chooses cells and `W` weighs them, both in hexadecimal digits. A final `H` puts them on a hexagonal grid. */
const CELL_BY_CELL = /^(?<sign>[@W])(?<digits>[\dA-F]+)(?<hexagonal>H?)$/;
const BITS_PER_DIGIT = 4;

/** `L` stands for a triangular grid, alone or after the digits. We do not run those. */
export const isTriangular = (written: string): boolean => /^L$|^[@W].*L$/.test(written);

const placeInReadingOrder = (dx: number, dy: number, range: number): number =>
  (dy + range) * (2 * range + 1) + dx + range;

/** A bit for each cell in reading order, without the centre. */
function chosenCells(digits: string, range: number): WeightAt | undefined {
  if (digits.length * BITS_PER_DIGIT !== (2 * range + 1) ** 2 - 1) return undefined;
  const centre = placeInReadingOrder(0, 0, range);
  return (dx, dy) => {
    const place = placeInReadingOrder(dx, dy, range);
    const bit = place > centre ? place - 1 : place;
    const digit = parseInt(digits[Math.floor(bit / BITS_PER_DIGIT)], 16);
    return (digit >> (BITS_PER_DIGIT - 1 - (bit % BITS_PER_DIGIT))) & 1;
  };
}

/** One or two digits for each cell in reading order. The top bit is a minus, so `9` is -1. */
function weightedCells(digits: string, range: number): WeightAt | undefined {
  const digitsPerCell = digits.length / (2 * range + 1) ** 2;
  if (digitsPerCell !== 1 && digitsPerCell !== 2) return undefined;
  const topBit = 16 ** digitsPerCell / 2;
  return (dx, dy) => {
    const start = placeInReadingOrder(dx, dy, range) * digitsPerCell;
    const value = parseInt(digits.slice(start, start + digitsPerCell), 16);
    return value >= topBit ? topBit - value : value;
  };
}

function parseCellByCell(written: string, range: number): WideNeighbourhood | undefined {
  const parts = CELL_BY_CELL.exec(written)?.groups;
  if (!parts) return undefined;
  const { sign, digits, hexagonal } = parts;
  const isWeighted = sign === 'W';
  const weightAt = isWeighted ? weightedCells(digits, range) : chosenCells(digits, range);
  if (!weightAt) return undefined;
  return {
    text: sign + digits.toLowerCase() + hexagonal,
    weightAt,
    isWeighted,
    isHexagonal: hexagonal !== '',
    description: isWeighted ? 'weighted' : undefined,
  };
}

/** The weights are greatest at the centre, and fall evenly along each axis. */
function gaussian(range: number): WideNeighbourhood {
  return {
    text: 'G',
    weightAt: (dx, dy) => (range + 1 - abs(dx)) * (range + 1 - abs(dy)),
    isWeighted: true,
    isHexagonal: false,
    description: 'weighted',
  };
}

/** `written` is in capitals. Undefined if there is no such neighbourhood at that range. */
export function parseWideNeighbourhood(written: string, range: number): WideNeighbourhood | undefined {
  if (written.length > 1) return parseCellByCell(written, range);
  if (written === 'G') return gaussian(range);
  const shape = SHAPES[written];
  if (!shape) return undefined;
  const { includes, isHexagonal = false, description } = shape;
  const weightAt: WeightAt = (dx, dy) => Number(includes(dx, dy, range));
  return { text: written, weightAt, isWeighted: false, isHexagonal, description };
}
