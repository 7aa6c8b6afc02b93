/** Answers that name only the live cells: as coordinates, or in a format such as RLE. */
import { readPattern } from '../../formats/read';
import { boardAt, haveSameSize } from '../../judging/shown';
import { frameAround, frameOfLive, inFrame, type PlacedBoard, placedAt } from '../../judging/steps/placed';
import { drawTree } from '../../life/cells/raster';
import type { BoardSize } from '../../life/geometry';
import { ANSWER_READINGS } from '../../messages/topics/commandTests';
import { hasPairs, printoutOfPairs } from '../pairs';
import type { AnsweredBoard, AnswerLayout, PrintedAnswer } from './layout';

/** Cells that lie further from the corner than this have nothing to do with the board. */
const FURTHEST_CELL = 100;
/** How Node.js prints the end of a long list. */
const LIST_CUT_SHORT = /\.\.\. \d+ more item/;
const RLE_PATTERN = /x\s*=\s*(\d+)\s*,\s*y\s*=\s*(\d+)[^!]*!/g;
const NO_CELLS = placedAt({ width: 0, height: 0, states: new Uint8Array() });

/** The cells on a board of that size, unless some lie outside it. */
export function onBoard(cells: PlacedBoard, { width, height }: BoardSize): AnsweredBoard | undefined {
  const frame = { width, height, corner: [0, 0] } as const;
  return haveSameSize(frameAround([frame, frameOfLive(cells)]), frame) ? { got: inFrame(cells, frame) } : undefined;
}

const isNear = ({ width, height, corner }: PlacedBoard): boolean =>
  Math.max(width, height, ...corner.map(Math.abs)) <= FURTHEST_CELL;

const onPlane = (cells: PlacedBoard): AnsweredBoard => ({ got: cells, corner: cells.corner });

function transposed({ width, height, states, corner: [top, left] }: PlacedBoard): PlacedBoard {
  const turned = states.map((_, index) => states[(index % height) * width + Math.floor(index / height)]);
  return { width: height, height: width, states: turned, corner: [left, top] };
}

const allOrNone = <Item>(items: readonly (Item | undefined)[]): Item[] | undefined =>
  items.includes(undefined) ? undefined : items.filter((item) => item !== undefined);

interface PairOrder {
  readonly isColumnFirst: boolean;
  readonly first: number;
  /** The size on the first line looks like a pair. */
  readonly echoesSize: boolean;
}

function pairLayout({ isColumnFirst, first, echoesSize }: PairOrder, place: typeof onBoard): AnswerLayout {
  return {
    description: [isColumnFirst ? ANSWER_READINGS.columnAndRow({ first }) : ANSWER_READINGS.rowAndColumn({ first })],
    showsPlaces: true,
    showsSize: false,
    isUnusual: isColumnFirst || first > 0,
    contentOf(whole, size) {
      const text = echoesSize ? whole.slice(whole.indexOf('\n') + 1) : whole;
      const printout = LIST_CUT_SHORT.test(text) ? undefined : printoutOfPairs(text, 'plane');
      if (!printout) return undefined;
      let leftOver = text.length;
      const lists = Array.from({ length: printout.count }, (_, index) => {
        const { start, end } = printout.rangeOf(index) ?? { start: 0, end: 0 };
        leftOver -= end - start;
        const [top, left] = printout.cornerOf?.(index) ?? [0, 0];
        const cells = placedAt(boardAt(printout, index), [top - first, left - first]);
        return isColumnFirst ? transposed(cells) : cells;
      });
      if (!lists.every(isNear)) return undefined;
      // With a pair on each line, an empty board is no line at all.
      const boards = allOrNone((lists.length > 0 ? lists : [NO_CELLS]).map((cells) => place(cells, size)));
      return boards && { boards, leftOver };
    },
  };
}

function* pairLayouts(examples: readonly PrintedAnswer[]): Generator<AnswerLayout> {
  if (!hasPairs(examples[0].text)) return;
  const echoesSize = examples.every(({ text, before }) =>
    new RegExp(String.raw`^\D*${before.height}\D+${before.width}\D*\n`).test(text),
  );
  for (const place of [onBoard, onPlane])
    for (const isColumnFirst of [false, true])
      for (const first of [0, 1]) yield pairLayout({ isColumnFirst, first, echoesSize }, place);
}

/** Counted from the corner of the pattern's own grid, if it has one. */
function cellsInText(text: string): PlacedBoard | undefined {
  const { pattern } = readPattern(text);
  if (!pattern) return undefined;
  const { cells, grid } = pattern;
  if (!cells.bounds) return NO_CELLS;
  const { left, top, width, height } = cells.bounds;
  const size = { width: Number(width), height: Number(height) };
  const corner = [Number(top) - Number(grid?.top ?? 0), Number(left) - Number(grid?.left ?? 0)] as const;
  if (!isNear({ ...NO_CELLS, ...size, corner })) return undefined;
  return { ...size, corner, states: drawTree(cells, { left, top, ...size, shift: 0 }).map(Math.sign) };
}

function formatLayout(
  format: string,
  boardsIn: (text: string, size: BoardSize) => (AnsweredBoard | undefined)[],
): AnswerLayout {
  return {
    description: [ANSWER_READINGS.format({ format })],
    showsPlaces: true,
    showsSize: false,
    contentOf(text, size) {
      const boards = allOrNone(boardsIn(text, size));
      return boards?.length ? { boards, leftOver: 0 } : undefined;
    },
  };
}

function* formatLayouts(example: string): Generator<AnswerLayout> {
  const rlesIn = (text: string): RegExpExecArray[] => [...text.matchAll(RLE_PATTERN)];
  const [firstRle] = rlesIn(example);
  const { pattern, format, title } = readPattern(firstRle?.[0] ?? example);
  if (!pattern?.cells.bounds || format === 'grid' || format === 'coordinates') return;
  const piecesOf = (text: string): string[] => (firstRle ? rlesIn(text).map(([piece]) => piece) : [text]);
  const placedBy = (place: typeof onBoard): AnswerLayout =>
    formatLayout(title, (text, size) =>
      piecesOf(text).map((piece) => {
        const cells = cellsInText(piece);
        return cells && place(cells, size);
      }),
    );
  // RLE that is cropped to its live cells does not say where on the board they lie.
  const isCropped = (text: string, size: BoardSize): boolean =>
    rlesIn(text).some(([, width, height]) => !haveSameSize(size, { width: Number(width), height: Number(height) }));
  const whole = placedBy(onBoard);
  yield { ...whole, contentOf: (text, size) => (isCropped(text, size) ? undefined : whole.contentOf(text, size)) };
  yield placedBy((cells) => ({ got: cells }));
}

export function* listedLayouts(examples: readonly PrintedAnswer[]): Generator<AnswerLayout> {
  yield* pairLayouts(examples);
  yield* formatLayouts(examples[0].text);
}
