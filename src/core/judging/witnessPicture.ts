/** A wrong step, drawn in plain text. */
import { columnsOf, padded } from '../messages/columns';
import { WITNESS_PICTURE } from '../messages/topics/steps';
import type { MisstepOnBoard } from './judge';
import { describeMisstep } from './misstep';
import { haveSameSize, type SizedBoard } from './shown';
import { rowsOf } from './steps/placed';
import type { Witness } from './verification';

/** Three boards of this size fit side by side in a terminal. */
const LARGEST_EXCERPT = { width: 24, height: 20 } as const;
const COLUMN_GAP = 4;
/** For a dead cell and a live one. */
const SYMBOLS = '.#';
const WRONG_SYMBOLS = 'xO';

/** The board before, the program's and the right one, side by side. Of a large board, the part around a wrong cell. */
export function pictureOfWitness({ before, got, wanted, corner, cells }: Witness, headingOfGot: string): string[] {
  const size = { width: Math.max(before.width, got.width), height: Math.max(before.height, got.height) };
  const width = Math.min(size.width, LARGEST_EXCERPT.width);
  const height = Math.min(size.height, LARGEST_EXCERPT.height);
  const { row: middleRow, column: middleColumn } = cells.at(0) ?? { row: 0, column: 0 };
  const left = Math.max(0, Math.min(middleColumn - corner[1] - (width >> 1), size.width - width));
  const top = Math.max(0, Math.min(middleRow - corner[0] - (height >> 1), size.height - height));
  const marksWrongCells = haveSameSize(got, wanted);
  const rowOf = (board: SizedBoard, row: number): string => {
    const start = row * board.width + left;
    const states = board.states.subarray(start, Math.min(start + width, (row + 1) * board.width));
    const symbols = Array.from(states, (state, column) => {
      const isWrong = marksWrongCells && board === got && state !== wanted.states[start + column];
      return isWrong ? WRONG_SYMBOLS[state] : SYMBOLS[state];
    });
    return symbols.join('');
  };
  const table = [
    [WITNESS_PICTURE.before(), headingOfGot, WITNESS_PICTURE.wanted()],
    ...Array.from({ length: height }, (_, row) => [before, got, wanted].map((board) => rowOf(board, top + row))),
  ];
  const columnWidth = Math.max(width, ...table[0].map(columnsOf)) + COLUMN_GAP;
  const lines = table.map((row) =>
    row
      .map((text) => padded(text, columnWidth))
      .join('')
      .trimEnd(),
  );
  if (marksWrongCells) lines.push(WITNESS_PICTURE.legend());
  const first = { top: top + corner[0], left: left + corner[1] };
  if (width < size.width || height < size.height || first.top !== 0 || first.left !== 0)
    lines.push(WITNESS_PICTURE.excerpt({ ...first, bottom: first.top + height - 1, right: first.left + width - 1 }));
  return lines;
}

export function drawnRows(board: SizedBoard): string[] {
  return rowsOf(board).map((states) => states.map((state) => SYMBOLS[state]).join(''));
}

export function describeWrongCell(cell: MisstepOnBoard): string {
  return WITNESS_PICTURE.wrongCell({ row: cell.row, column: cell.column, sentence: describeMisstep(cell).text });
}
