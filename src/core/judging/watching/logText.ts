/**
 * Watched boards as a recording. Its headings say where the program stood, so the saved file gets the same verdict as
 * the watch. They are a file format, and are never translated.
 *
 *     life-watch: "self.grid"
 *
 *     board 0; run 1; 1 stop at life.py:12 < life.py:30
 *     .#.
 *     .#.
 *
 *     board 1; run 1; after a gap; corner -1,4; 3 stops at life.py:12 < life.py:30
 */
import type { RowAndColumn } from '../../life/geometry';
import { printable } from '../../messages/values';
import type { WatchedBoard, WatchLog } from './stops';

const TITLE = 'life-watch: ';
const GUESSED = '; reading guessed';
const GAP = 'after a gap';
const FIELD_SEPARATOR = '; ';
const ALIVE = '#';
const DEAD = '.';

const FIRST_LINE = new RegExp(`^${TITLE}"(.*)"(${GUESSED})?\\r?(?:\\n|$)`);
const HEADING = /^board \d+; run (\d+)(?:; (.*))?$/;
const CORNER = /^corner (-?\d{1,15}),(-?\d{1,15})$/;
const VISITS = /^(\d+) stops? at (.*)$/;
const ROW = /^[#.]+$/;

function headingOf({ run, followsGap, corner, visits }: WatchedBoard, number: number): string {
  const places = visits.map(
    ({ place, stops }) => `${stops} ${stops === 1 ? 'stop' : 'stops'} at ${printable(place).replaceAll(';', ',')}`,
  );
  const remarks = [...(followsGap ? [GAP] : []), ...(corner ? [`corner ${corner.join()}`] : [])];
  return [`board ${number}`, `run ${run}`, ...remarks, ...places].join(FIELD_SEPARATOR);
}

/** Drawing a board is the main cost of writing a log, and most of a log's boards are written again at every stop. */
const drawings = new WeakMap<Uint8Array, string>();

function drawingOf({ width, height, states }: WatchedBoard): string {
  let drawing = drawings.get(states);
  if (drawing === undefined) {
    const rowAt = (row: number): string =>
      Array.from(states.subarray(row * width, (row + 1) * width), (state) => (state ? ALIVE : DEAD)).join('');
    drawing = Array.from({ length: height }, (_, row) => rowAt(row)).join('\n');
    drawings.set(states, drawing);
  }
  return drawing;
}

export function writeWatchLog({ expression, isReadingGuessed, boards }: WatchLog): string {
  const title = `${TITLE}"${printable(expression)}"${isReadingGuessed ? GUESSED : ''}\n`;
  return title + boards.map((board, number) => `\n${headingOf(board, number)}\n${drawingOf(board)}\n`).join('');
}

/** A log, with the offset in the text of each row of each board. */
export interface WrittenWatchLog extends WatchLog {
  readonly rowStarts: readonly (readonly number[])[];
}

interface LoggedBlock {
  readonly heading: RegExpExecArray;
  readonly rows: string[];
  readonly rowStarts: number[];
}

function boardIn({ heading: [, run, rest = ''], rows }: LoggedBlock): WatchedBoard {
  const fields = rest.split(FIELD_SEPARATOR);
  const matching = (form: RegExp): RegExpExecArray[] =>
    fields.map((field) => form.exec(field)).filter((found) => found !== null);
  const corner = matching(CORNER).map(([, row, column]): RowAndColumn => [Number(row), Number(column)]);
  const cells = rows.join('');
  const states = new Uint8Array(cells.length);
  for (let index = 0; index < cells.length; index++) states[index] = cells[index] === ALIVE ? 1 : 0;
  return {
    width: rows[0].length,
    height: rows.length,
    states,
    corner: corner.at(0),
    run: Number(run),
    followsGap: fields.includes(GAP),
    visits: matching(VISITS).map(([, stops, place]) => ({ place, stops: Number(stops) })),
  };
}

export const isWatchLog = (text: string): boolean => FIRST_LINE.test(text);

/** Gives the offset of the first line that does not belong in a log, if there is one. */
export function readWatchLog(text: string): WrittenWatchLog | { readonly damagedAt: number } {
  const title = FIRST_LINE.exec(text);
  if (!title) return { damagedAt: 0 };
  const blocks: LoggedBlock[] = [];
  let start = title[0].length;
  for (const untrimmed of text.slice(start).split('\n')) {
    const line = untrimmed.trimEnd();
    const block = blocks.at(-1);
    const heading = HEADING.exec(line);
    if (heading && block?.rows.length !== 0) {
      blocks.push({ heading, rows: [], rowStarts: [] });
    } else if (block && ROW.test(line) && line.length === (block.rows.at(0) ?? line).length) {
      block.rows.push(line);
      block.rowStarts.push(start);
    } else if (line !== '') {
      return { damagedAt: start };
    }
    start += untrimmed.length + 1;
  }
  if (blocks.at(-1)?.rows.length === 0) return { damagedAt: text.trimEnd().length };
  const [, expression, guessed] = title;
  const rowStarts = blocks.map((block) => block.rowStarts);
  return { expression, isReadingGuessed: Boolean(guessed), boards: blocks.map(boardIn), rowStarts };
}
