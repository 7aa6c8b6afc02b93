/** The neighbourhoods of Larger than Life: what each cell within the range adds to the count. */

export interface WideNeighbourhood {
  /** What follows the `N` in a rule: a letter or a sign, and for `@` and `W` the digits too. */
  readonly text: string;
  /** For offsets within the range. It is asked about the centre only if `weighsCentre`. */
  weightAt(dx: number, dy: number): number;
  readonly weighsCentre: boolean;
}

const { abs } = Math;

const SHAPES: Readonly<Record<string, ((dx: number, dy: number, range: number) => boolean) | undefined>> = {
  M: () => true,
  N: (dx, dy, range) => abs(dx) + abs(dy) <= range,
  C: (dx, dy, range) => dx * dx + dy * dy <= range * range + range,
  2: (dx, dy, range) => dx * dx + dy * dy <= range * range,
  B: (dx, dy) => (dx + dy) % 2 !== 0,
  D: (dx, dy) => (dx + dy) % 2 === 0,
  3: (dx, dy) => (dx === 0 && dy < 0) || (dy === 0 && dx < 0) || (dx === dy && dx > 0),
  '+': (dx, dy) => dx === 0 || dy === 0,
  X: (dx, dy) => abs(dx) === abs(dy),
  '*': (dx, dy) => dx === 0 || dy === 0 || abs(dx) === abs(dy),
  '#': (dx, dy) => abs(dx) === 1 || abs(dy) === 1,
  H: (dx, dy, range) => abs(dx - dy) <= range,
  A: (dx, dy) => dx === 0 || dy === 0 || dx === dy,
};

/** A bit for each cell in reading order, without the centre. */
function chosenCells(digits: string, range: number): WideNeighbourhood['weightAt'] | undefined {
  const side = 2 * range + 1;
  if (digits.length * 4 !== side * side - 1) return undefined;
  return (dx, dy) => {
    const cell = (dy + range) * side + dx + range;
    const bit = cell > (side * side) / 2 ? cell - 1 : cell;
    return (parseInt(digits[bit >> 2], 16) >> (3 - (bit & 3))) & 1;
  };
}

/** One or two digits for each cell in reading order. The top bit is a minus. */
function weightedCells(digits: string, range: number): WideNeighbourhood['weightAt'] | undefined {
  const side = 2 * range + 1;
  const width = digits.length / (side * side);
  if (width !== 1 && width !== 2) return undefined;
  const minus = 16 ** width / 2;
  return (dx, dy) => {
    const start = ((dy + range) * side + dx + range) * width;
    const value = parseInt(digits.slice(start, start + width), 16);
    return value >= minus ? minus - value : value;
  };
}

/** `written` is in capitals. Undefined if there is no such neighbourhood at that range. */
export function parseWideNeighbourhood(written: string, range: number): WideNeighbourhood | undefined {
  const [, sign, digits, hexagonal] = /^([@W])([\dA-F]+)(H?)$/.exec(written) ?? [];
  if (sign) {
    const weightAt = (sign === 'W' ? weightedCells : chosenCells)(digits, range);
    return weightAt && { text: sign + digits.toLowerCase() + hexagonal, weightAt, weighsCentre: sign === 'W' };
  }
  if (written === 'G')
    return { text: written, weightAt: (dx, dy) => (range + 1 - abs(dx)) * (range + 1 - abs(dy)), weighsCentre: true };
  const includes = written.length === 1 ? SHAPES[written] : undefined;
  return includes && { text: written, weightAt: (dx, dy) => Number(includes(dx, dy, range)), weighsCentre: false };
}
