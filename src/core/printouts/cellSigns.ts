/** Ways to get one sign for each cell out of a printed line. */
import { columnsOf } from '../messages/columns';
import { isProse } from './prose';
import { BLANK, byFrequency, derivedLine, NO_COLOURS, type SignLine, type Signs } from './signs';

/** A cell is at most this many signs wide. */
const WIDEST_CELL = 6;
/** The lines that are looked at to find how wide a cell is. */
const MOST_TYPICAL_LINES = 40;
/** Headings that pass for rows may spoil this share of the live cells' signs. */
const TOLERATED_MISFITS = 0.04;

const TWO_SIGNS = /([^])(?!\1)[^]/;
/** `+---+---+---+` or `├───┼───┼───┤`, between the rows of a table. */
const LINE_OF_TABLE = /^[\s-]*[+|\u250c-\u256c]([-=─━═]{1,6})(?:[+|\u250c-\u256c]\1){2,}[+|\u250c-\u256c]?\s*$/;
const SHORTEST_FRAMED_LINE = 5;
const NEVER_A_FRAME = /[\w.]/;

/** A line's first and last signs may be its frame. */
export function withinFrame(line: string): string {
  return line.length < SHORTEST_FRAMED_LINE || NEVER_A_FRAME.test(line[0]) ? line : line.slice(1, -1);
}

/** Lines that are likely rows with both live and dead cells. */
export function mixedLines(lines: readonly SignLine[]): string[] {
  const isMixed = (line: string): boolean => TWO_SIGNS.test(withinFrame(line)) && !LINE_OF_TABLE.test(line);
  return lines.map(({ signs }) => signs).filter((line) => isMixed(line) && !isProse(line));
}

function typicalLines(lines: readonly SignLine[]): string[] {
  const mixed = mixedLines(lines);
  const [usualLength] = byFrequency(mixed.map(({ length }) => length));
  const usual = mixed.filter(({ length }) => length === usualLength);
  return (usual.length > mixed.length / 2 ? usual : mixed).slice(0, MOST_TYPICAL_LINES);
}

/** Cells lie `width` signs apart, and the one at index `first` tells the first cell's state. */
export interface Pitch {
  readonly width: number;
  readonly first: number;
}

/** How many of the signs at `columns` are not the usual ones beside the sign that lies `distance` further on. */
function countMisfits(lines: readonly string[], columns: readonly number[], distance: number): number {
  const counts = new Map<string, number>();
  for (const line of lines) {
    for (const column of columns) {
      const pair = (line[column + distance] ?? '') + (line[column] ?? '');
      if (pair.length === 2) counts.set(pair, (counts.get(pair) ?? 0) + 1);
    }
  }
  let total = 0;
  const fitting = new Map<string, number>();
  for (const [[telling], count] of counts) {
    total += count;
    fitting.set(telling, Math.max(count, fitting.get(telling) ?? 0));
  }
  return [...fitting.values()].reduce((rest, count) => rest - count, total);
}

/** Whether the signs that the pitch passes over say nothing new: they are spacing, or follow from their cell's sign. */
function losesNothing(lines: readonly string[], inner: readonly number[], { width, first }: Pitch): boolean {
  const columnsAt = (offset: number): number[] => inner.filter((column) => column % width === (first + offset) % width);
  const telling = columnsAt(0);
  const taken = lines.flatMap((line) => telling.flatMap((column) => line[column] ?? []));
  const [commonest] = byFrequency(taken);
  const tolerated = taken.filter((sign) => sign !== commonest).length * TOLERATED_MISFITS;
  if (tolerated === 0) return false;
  for (let offset = 1; offset < width; offset++) {
    const columns = columnsAt(offset);
    const fits = (distance: number): boolean => countMisfits(lines, columns, distance) <= tolerated;
    if (!fits(-offset) && !fits(width - offset)) return false;
  }
  return true;
}

/** The pitches wider than one sign that the lines can have, as for `██`, `# ` or `| X `. The widest comes first. */
export function widePitchesOf(lines: readonly SignLine[]): Pitch[] {
  const typical = typicalLines(lines);
  const longest = Math.max(0, ...typical.map(({ length }) => length));
  const varies = (column: number): boolean => new Set(typical.flatMap((line) => line[column] ?? [])).size > 1;
  const columns = Array.from({ length: longest }, (_, column) => column);
  // The columns at both ends that never vary may be a frame.
  const inner = columns.slice(columns.findIndex(varies), columns.findLastIndex(varies) + 1);
  const pitches: Pitch[] = [];
  for (let width = WIDEST_CELL; width > 1; width--) {
    const starts = Array.from({ length: width }, (_, first) => ({ width, first }));
    const pitch = starts.find((each) => losesNothing(typical, inner, each));
    if (pitch) pitches.push(pitch);
  }
  return pitches;
}

/** Prose stays whole, so that it is still seen to be prose. */
export function atPitch(line: SignLine, { width, first }: Pitch): SignLine {
  if (isProse(line.signs)) return line;
  let signs = '';
  for (let index = first; index < line.signs.length; index += width) signs += line.signs[index];
  return derivedLine(line, signs, (index) => first + index * width);
}

/** Anything between blanks, commas, bars, brackets and quotes. */
export const CELL_WORD = /[^\s,;|│[\](){}'"]+/g;

/** For cells such as `True` and `False`, or `0` and `255`, whose widths differ. */
export function byWords(line: SignLine, signs: Signs): SignLine {
  const words = [...line.signs.matchAll(CELL_WORD)];
  const wordSigns = words.map(([word]) => signs.signFor([...word].map((sign) => signs.textOf(sign)).join('')));
  const starts = words.map(({ index }) => index);
  return derivedLine(line, wordSigns.join(''), (index) => starts[index] ?? line.signs.length);
}

/** The signs that take two columns of a terminal, as emoji do. */
export function wideSignsIn(lines: readonly SignLine[], signs: Signs): Set<string> {
  const all = new Set(typicalLines(lines).flatMap((line) => [...line]));
  return new Set([...all].filter((sign) => columnsOf(signs.textOf(sign)) > 1));
}

/** A sign for each column, so that an emoji lines up with the two blanks of a dead cell. */
export function byColumns(line: SignLine, wide: ReadonlySet<string>): SignLine {
  const indices = [...line.signs].flatMap((sign, index) => (wide.has(sign) ? [index, index] : [index]));
  const signs = indices.map((index) => line.signs[index]).join('');
  return derivedLine(line, signs, (column) => indices[column] ?? line.signs.length);
}

const FULL = '█';
const HALF_BLOCKS = /[▀▄]/;
const BRAILLE = /[\u2801-\u28ff]/;
const FIRST_BRAILLE = 0x2800;
/** The bit of each of a braille sign's dots, by row and column. */
const BRAILLE_BITS = [
  [0, 3],
  [1, 4],
  [2, 5],
  [6, 7],
];

/** Signs that each show several cells. */
export interface Packing {
  readonly rows: number;
  readonly columns: number;
  cellOf(sign: string, row: number, column: number): string;
}

function halfBlocks(signs: Signs): Packing {
  // As ink, a colour's number is ten less than as paper.
  const asInk = (paper: string): string => paper.replace(/^4/, '3').replace(/^10/, '9');
  const solid = (ink: string): string => signs.signFor(FULL, { ...NO_COLOURS, ink });
  const cellOf = (sign: string, row: number): string => {
    const text = signs.textOf(sign);
    const { ink, paper } = signs.coloursOf(sign);
    if (text === FULL || text === '▀▄'[row]) return solid(ink);
    if (text !== BLANK && !HALF_BLOCKS.test(text)) return sign;
    return paper === '' ? BLANK : solid(asInk(paper));
  };
  return { rows: 2, columns: 1, cellOf };
}

function braille(signs: Signs): Packing {
  const cellOf = (sign: string, row: number, column: number): string => {
    const text = signs.textOf(sign);
    if (!BRAILLE.test(text)) return sign;
    return ((text.charCodeAt(0) - FIRST_BRAILLE) >> BRAILLE_BITS[row][column]) & 1 ? FULL : BLANK;
  };
  return { rows: 4, columns: 2, cellOf };
}

export function packingsIn(text: string, signs: Signs): Packing[] {
  return [...(HALF_BLOCKS.test(text) ? [halfBlocks(signs)] : []), ...(BRAILLE.test(text) ? [braille(signs)] : [])];
}

export function unpacked(line: SignLine, { rows, columns, cellOf }: Packing): SignLine[] {
  if (line.signs === '' || isProse(line.signs)) return [line];
  return Array.from({ length: rows }, (_, row) => {
    let signs = '';
    for (const sign of line.signs) for (let column = 0; column < columns; column++) signs += cellOf(sign, row, column);
    const rowLine = derivedLine(line, signs, (index) => Math.floor(index / columns));
    return { ...rowLine, startsScreen: row === 0 && line.startsScreen };
  });
}
