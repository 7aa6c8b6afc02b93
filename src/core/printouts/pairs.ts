/** Boards that are printed as the coordinates of their live cells. */
import { linesOf } from '../formats/text/lines';
import type { TextRange } from '../formats/types';
import type { BoardSize, RowAndColumn } from '../life/geometry';
import { PRINTOUT_READINGS as READINGS } from '../messages/topics/printouts';
import type { Printout } from './printout';

const NUMBER = String.raw`(?:['"]?\w+['"]?\s?[:=]\s?)?(-?\d{1,9})`;
/** `(1, -2)`, `[ 1, 2 ]`, `{ x: 1, y: 2 }`, `Cell(x=1, y=2)` or `'1,2'`. */
const PAIR = new RegExp(String.raw`[([{'"]\s?${NUMBER}\s?[,;]\s?${NUMBER}\s?[)\]}'"]`, 'g');
/** `1 -2` or `1,2`, alone on a line. */
const BARE_PAIR = /^\s*(-?\d{1,9})[ ,\t]+(-?\d{1,9})\s*$/g;
/** `set()`, `[]`, `{}` or `Set(0) {}` at the end of a line. */
const NO_PAIRS = /(?:set\(\)|\[\]|\{\})\s*$/;
/** A list that goes on in the next line. */
const GOES_ON = /,\s*$/;
/** The cells of the rectangle around one board. Past this, the pairs are not read. */
const LARGEST_BOARD = 4_000_000;

interface ListedPair {
  readonly row: number;
  readonly column: number;
  readonly place: TextRange;
}

interface PairList {
  readonly pairs: ListedPair[];
  readonly range: { start: number; end: number };
}

/** A line holds a board. If most lines hold only one pair, a board is all the lines up to some other text. */
function listsIn(text: string): PairList[] {
  const lines = Array.from(linesOf(text), (line) => {
    const pairs = [...line.text.matchAll(PAIR), ...line.text.matchAll(BARE_PAIR)].map(
      ({ 0: pair, 1: row, 2: column, index }) => ({
        row: Number(row),
        column: Number(column),
        place: { start: line.start + index, end: line.start + index + pair.length },
      }),
    );
    return { line, pairs };
  });
  const countLines = (isCounted: (pairs: number) => boolean): number =>
    lines.filter(({ pairs }) => isCounted(pairs.length)).length;
  const isOneALine = countLines((pairs) => pairs === 1) > countLines((pairs) => pairs > 1);
  const lists: PairList[] = [];
  let open: PairList | undefined;
  for (const { line, pairs } of lines) {
    if (pairs.length === 0 && !NO_PAIRS.test(line.text)) {
      open = undefined;
      continue;
    }
    const list = open ?? { pairs: [], range: { start: pairs.at(0)?.place.start ?? line.end, end: line.end } };
    if (!open) lists.push(list);
    for (const pair of pairs) list.pairs.push(pair);
    list.range.end = line.end;
    open = pairs.length > 0 && (isOneALine || GOES_ON.test(line.text)) ? list : undefined;
  }
  return lists;
}

interface PairArea extends BoardSize {
  readonly corner: RowAndColumn;
}

function areaAround(pairs: readonly ListedPair[]): PairArea {
  if (pairs.length === 0) return { corner: [0, 0], width: 1, height: 1 };
  const least = (key: 'row' | 'column'): number => pairs.reduce((best, pair) => Math.min(best, pair[key]), Infinity);
  const most = (key: 'row' | 'column'): number => pairs.reduce((best, pair) => Math.max(best, pair[key]), -Infinity);
  const top = least('row');
  const left = least('column');
  return { corner: [top, left], width: most('column') - left + 1, height: most('row') - top + 1 };
}

/** How the pairs lie: on the plane, on a board that just holds them all, or on a square one. */
export const PAIR_GROUNDS = ['plane', 'board', 'square'] as const;

function areasOf(
  lists: readonly PairList[],
  ground: (typeof PAIR_GROUNDS)[number] | BoardSize,
): PairArea[] | undefined {
  if (ground === 'plane') return lists.map(({ pairs }) => areaAround(pairs));
  const { corner, width, height } = areaAround(lists.flatMap(({ pairs }) => pairs));
  const reach = { width: corner[1] + width, height: corner[0] + height };
  const side = Math.max(reach.width, reach.height);
  const named = { board: reach, square: { width: side, height: side } };
  const size = typeof ground === 'string' ? named[ground] : ground;
  const holdsAll = Math.min(...corner) >= 0 && reach.width <= size.width && reach.height <= size.height;
  return holdsAll ? lists.map(() => ({ corner: [0, 0], ...size })) : undefined;
}

export const hasPairs = (text: string): boolean => listsIn(text).filter(({ pairs }) => pairs.length > 1).length > 0;

/** The first number is taken for the row. Life does not mind if it is the column. */
export function printoutOfPairs(text: string, ground: Parameters<typeof areasOf>[1]): Printout | undefined {
  const lists = listsIn(text);
  const areas = areasOf(lists, ground);
  if (!areas || areas.some(({ width, height }) => width * height > LARGEST_BOARD)) return undefined;
  return {
    isOrdinary: false,
    description: [ground === 'plane' ? READINGS.pairsOnPlane() : READINGS.pairsOnBoard()],
    count: lists.length,
    sizeOf: (board) => areas[board],
    cornerOf: ground === 'plane' ? (board): RowAndColumn => areas[board].corner : undefined,
    statesOf(board: number): Uint8Array {
      const { corner, width, height } = areas[board];
      const states = new Uint8Array(width * height);
      for (const { row, column } of lists[board].pairs) states[(row - corner[0]) * width + column - corner[1]] = 1;
      return states;
    },
    rangeOf: (board) => lists[board].range,
    rangeOfCell(board: number, row: number, column: number): TextRange | undefined {
      const [top, left] = areas[board].corner;
      return lists[board].pairs.find((pair) => pair.row === top + row && pair.column === left + column)?.place;
    },
  };
}
