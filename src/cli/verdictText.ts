/** A verdict as `life verify` prints it for people. */
import { lineAndColumnFinder } from '../core/formats/text/lines';
import type { Reading } from '../core/formats/types';
import { describeMisstep } from '../core/judging/misstep';
import { haveSameSize, type SizedBoard } from '../core/judging/shown';
import type { Witness } from '../core/judging/verification';
import { finish } from '../core/life/task';
import { columnsOf, padded } from '../core/messages/columns';
import { COMMAND_OUTPUT } from '../core/messages/topics/command';
import { printable } from '../core/messages/values';
import type { VerifiedRecording } from '../core/operations/verify';
import { placeOfCell } from '../core/printouts/printout';

const MOST_CELLS_LISTED = 8;
/** Three boards of this size fit side by side in a terminal. */
const LARGEST_EXCERPT = { width: 24, height: 20 } as const;
const COLUMN_GAP = 4;
/** For a dead cell and a live one. */
const SYMBOLS = '.#';
const WRONG_SYMBOLS = 'xO';

/** The board before, the program's and the right one, side by side. Of a large board, the part around a wrong cell. */
function picture({ before, got, wanted, corner, cells }: Witness): string[] {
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
    [COMMAND_OUTPUT.boardBefore(), COMMAND_OUTPUT.boardGot(), COMMAND_OUTPUT.boardWanted()],
    ...Array.from({ length: height }, (_, row) => [before, got, wanted].map((board) => rowOf(board, top + row))),
  ];
  const columnWidth = Math.max(width, ...table[0].map(columnsOf)) + COLUMN_GAP;
  const lines = table.map((row) =>
    row
      .map((text) => padded(text, columnWidth))
      .join('')
      .trimEnd(),
  );
  if (marksWrongCells) lines.push(COMMAND_OUTPUT.boardLegend());
  const first = { top: top + corner[0], left: left + corner[1] };
  if (width < size.width || height < size.height || first.top !== 0 || first.left !== 0)
    lines.push(
      COMMAND_OUTPUT.boardExcerpt({ ...first, bottom: first.top + height - 1, right: first.left + width - 1 }),
    );
  return lines;
}

/** Without `fileLabel` the text is in no file, so a wrong cell is given only by its row and column. */
export function verdictLines(verified: VerifiedRecording, reading: Reading, fileLabel?: string): string[] {
  const { verdict, messages, printout } = verified;
  const lines = messages.map(({ text }) => text);
  const board = verdict.answer === 'wrong' ? Number(verdict.generation) : undefined;
  const witness = board === undefined ? undefined : finish(verified.witnessAt(board));
  if (board === undefined || !witness) return lines;
  const { cells } = witness;
  lines.push('', ...picture(witness));
  if (cells.length > 0) lines.push('');
  for (const cell of cells.slice(0, MOST_CELLS_LISTED)) {
    const { row, column } = cell;
    const text = COMMAND_OUTPUT.wrongCell({ row, column, sentence: describeMisstep(cell).text });
    const range = placeOfCell(printout, board, row, column);
    const place = range && lineAndColumnFinder(reading.text)(range.start);
    lines.push(
      fileLabel !== undefined && place ? `${printable(fileLabel)}:${place.line}:${place.column}: ${text}` : text,
    );
  }
  if (cells.length > MOST_CELLS_LISTED)
    lines.push(COMMAND_OUTPUT.moreCells({ count: cells.length - MOST_CELLS_LISTED }));
  return lines;
}
