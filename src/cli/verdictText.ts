/** A verdict as `life verify` prints it for people. */
import { lineAndColumnFinder } from '../core/formats/text/lines';
import type { Reading } from '../core/formats/types';
import { describeWrongCell, pictureOfWitness } from '../core/judging/witnessPicture';
import { finish } from '../core/life/task';
import { COMMAND_OUTPUT } from '../core/messages/topics/command';
import { WITNESS_PICTURE } from '../core/messages/topics/steps';
import { printable } from '../core/messages/values';
import type { VerifiedRecording } from '../core/operations/verify';
import { placeOfCell } from '../core/printouts/printout';

const MOST_CELLS_LISTED = 8;

/** Without `fileLabel` the text is in no file, so a wrong cell is given only by its row and column. */
export function verdictLines(verified: VerifiedRecording, reading: Reading, fileLabel?: string): string[] {
  const { verdict, messages, printout } = verified;
  const lines = messages.map(({ text }) => text);
  const board = verdict.answer === 'wrong' ? Number(verdict.generation) : undefined;
  const witness = board === undefined ? undefined : finish(verified.witnessAt(board));
  if (board === undefined || !witness) return lines;
  const { cells } = witness;
  lines.push('', ...pictureOfWitness(witness, verified.isWatched ? WITNESS_PICTURE.made() : WITNESS_PICTURE.printed()));
  if (cells.length > 0) lines.push('');
  for (const cell of cells.slice(0, MOST_CELLS_LISTED)) {
    const { row, column } = cell;
    const text = describeWrongCell(cell);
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
