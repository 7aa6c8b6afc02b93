/** A verdict as `life verify` prints it for people. */
import { lineAndColumnFinder } from '../core/formats/text/lines';
import type { Reading, Recording } from '../core/formats/types';
import type { FlatBoard } from '../core/judging/boards';
import type { Judgement } from '../core/judging/judge';
import { describeMisstep } from '../core/judging/misstep';
import { finish } from '../core/life/task';
import { columnsOf, padded } from '../core/messages/columns';
import { COMMAND_OUTPUT } from '../core/messages/topics/command';
import { printable } from '../core/messages/values';
import type { VerifiedRecording } from '../core/operations/verify';

const MOST_CELLS_LISTED = 8;
/** Three boards of this size fit side by side in a terminal. */
const LARGEST_EXCERPT = { width: 24, height: 20 } as const;
const COLUMN_GAP = 4;
/** For a dead cell and a live one. */
const SYMBOLS = '.#';
const WRONG_SYMBOLS = 'xO';

/** The board before, the program's and the right one, side by side. Of a large board, the part around a wrong cell. */
function picture({ before, got, wanted, cells }: Judgement, size: Recording): string[] {
  const width = Math.min(size.width, LARGEST_EXCERPT.width);
  const height = Math.min(size.height, LARGEST_EXCERPT.height);
  const left = Math.max(0, Math.min(cells[0].column - (width >> 1), size.width - width));
  const top = Math.max(0, Math.min(cells[0].row - (height >> 1), size.height - height));
  const rowOf = (states: FlatBoard, row: number): string => {
    const start = row * size.width + left;
    const symbols = Array.from(states.subarray(start, start + width), (state, column) => {
      const isWrong = states === got && state !== wanted[start + column];
      return isWrong ? WRONG_SYMBOLS[state] : SYMBOLS[state];
    });
    return symbols.join('');
  };
  const table = [
    [COMMAND_OUTPUT.boardBefore(), COMMAND_OUTPUT.boardGot(), COMMAND_OUTPUT.boardWanted()],
    ...Array.from({ length: height }, (_, row) => [before, got, wanted].map((states) => rowOf(states, top + row))),
  ];
  const columnWidth = Math.max(width, ...table[0].map(columnsOf)) + COLUMN_GAP;
  const lines = table.map((row) =>
    row
      .map((text) => padded(text, columnWidth))
      .join('')
      .trimEnd(),
  );
  lines.push(COMMAND_OUTPUT.boardLegend());
  if (width < size.width || height < size.height)
    lines.push(COMMAND_OUTPUT.boardExcerpt({ top, bottom: top + height - 1, left, right: left + width - 1 }));
  return lines;
}

/** Without `fileLabel` the text is in no file, so a wrong cell is given only by its row and column. */
export function verdictLines(verified: VerifiedRecording, reading: Reading, fileLabel?: string): string[] {
  const { verdict, messages, judge, recording } = verified;
  const lines = messages.map(({ text }) => text);
  if (verdict.ok) return lines;
  const judgement = finish(judge.judge(Number(verdict.generation)));
  const { cells } = judgement;
  const placeOf = lineAndColumnFinder(reading.text);
  // A board given by --start is judged, but is not in the recording.
  const recordedBoard = Number(verdict.generation) - (verdict.boards - recording.count);
  lines.push('', ...picture(judgement, recording), '');
  for (const cell of cells.slice(0, MOST_CELLS_LISTED)) {
    const { row, column } = cell;
    const place = placeOf(recording.rangeOfCell(recordedBoard, row, column).start);
    const text = COMMAND_OUTPUT.wrongCell({ row, column, sentence: describeMisstep(cell).text });
    lines.push(fileLabel === undefined ? text : `${printable(fileLabel)}:${place.line}:${place.column}: ${text}`);
  }
  if (cells.length > MOST_CELLS_LISTED)
    lines.push(COMMAND_OUTPUT.moreCells({ count: cells.length - MOST_CELLS_LISTED }));
  return lines;
}
