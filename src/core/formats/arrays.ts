/** Cells that a program passes as arrays. They have no text, so their problems have no place. */
import type { Cells } from '../life/cells/cells';
import { CellsBuilder } from '../life/cells/cellsBuilder';
import { board } from '../life/edges/topology';
import type { Point } from '../life/geometry';
import { isRunnable } from '../life/rules/rule';
import { API_PROBLEMS } from '../messages/topics/operations';
import { JSON_PROBLEMS, STATE_PROBLEMS } from '../messages/topics/reading';
import { numberedRows, type RecordedRows, recordingOf } from './boards/recording';
import { stateOf } from './json/spellings';
import { STATE_KEYS } from './json/values';
import { readWith } from './read';
import { type Reader, shortened } from './reading/reader';
import { mapOfSpans } from './text/spans';
import type { Body, Reading, ReadOptions } from './types';

type Rows = readonly (readonly unknown[])[];

/** A cell in a list. Without a state it is alive. */
interface ListedCell extends Point {
  readonly state?: unknown;
}

const STATE_KEY = new RegExp(`^(?:${STATE_KEYS})$`, 'i');
const DIGITS = /^\d+$/;
const NOWHERE = { start: 0, end: 0 };
const WITHOUT_TEXT = { map: mapOfSpans(() => []), edits: (): never[] => [] };

const isWhole = (value: unknown): value is number | bigint => typeof value === 'bigint' || Number.isSafeInteger(value);

function stateCount(reader: Reader): number {
  const { rule } = reader.rule.resolve();
  return isRunnable(rule) ? rule.states : reader.fail(undefined, rule.reason);
}

/** How a message quotes the value. `String` would show `[1]` as `1`. */
const wordFor = (value: unknown): string => (Array.isArray(value) ? '[…]' : String(value));

/** A number is a state. Anything else, such as `true`, `null` or `'#'`, means what it would in a JSON file. */
function stateSpelledBy(value: unknown): number | undefined {
  if (value === null || value === undefined) return 0;
  if (typeof value === 'boolean') return Number(value);
  if (isWhole(value) && value >= 0) return Number(value);
  const word = wordFor(value);
  return DIGITS.test(word) ? Number(word) : stateOf(word);
}

function stateIn(reader: Reader, value: unknown, states: number): number {
  if (value === 0 || value === 1) return value;
  const state = stateSpelledBy(value);
  if (state === undefined) reader.fail(undefined, API_PROBLEMS.noCell({ found: shortened(wordFor(value)) }));
  if (state >= states)
    reader.fail(
      undefined,
      STATE_PROBLEMS.notInRule({ state, rule: reader.rule.resolve().rule.text, last: states - 1 }),
    );
  return state;
}

function rowsOf(reader: Reader, matrix: unknown): Rows {
  const isRow = (row: unknown): row is Iterable<unknown> =>
    typeof row === 'string' || Array.isArray(row) || ArrayBuffer.isView(row);
  if (!Array.isArray(matrix) || !matrix.every(isRow)) reader.fail(undefined, API_PROBLEMS.notASource());
  const rows = matrix.map((row): readonly unknown[] => (Array.isArray(row) ? row : [...row]));
  if (!rows[0]?.length || rows.some((row) => row.length !== rows[0].length))
    reader.fail(undefined, API_PROBLEMS.notARectangle());
  return rows;
}

function cellsIn(reader: Reader, rows: Rows): Cells {
  const states = stateCount(reader);
  const builder = new CellsBuilder(states > 2);
  let liveSymbol: string | undefined;
  rows.forEach((row, y) =>
    row.forEach((value, x) => {
      const state = stateIn(reader, value, states);
      if (state === 1 && typeof value === 'string') {
        liveSymbol ??= value;
        // Beside "*" or "X", an "o" may well be dead.
        if (value !== liveSymbol) reader.fail(undefined, JSON_PROBLEMS.twoAlive({ first: liveSymbol, second: value }));
      }
      if (state > 0) builder.addRun(x, y, 1, state);
    }),
  );
  return builder.build();
}

function readMatrices(reader: Reader, matrices: readonly unknown[]): Body {
  const boards = matrices.map((matrix) => rowsOf(reader, matrix));
  const rows = boards.flat();
  const states = stateCount(reader);
  const recorded: RecordedRows = {
    rangeOf: () => NOWHERE,
    lengthOf: (row) => rows[row].length,
    read: (row, into, offset) => rows[row].forEach((value, x) => (into[offset + x] = stateIn(reader, value, states))),
    rangesOfCells: () => [],
  };
  // A recording is read only when it is asked for, which is too late for an error.
  for (const row of boards.slice(1).flat()) for (const value of row) stateIn(reader, value, states);
  return {
    ...WITHOUT_TEXT,
    cells: cellsIn(reader, boards[0]),
    isDrawn: true,
    board: board(boards[0][0].length, boards[0].length),
    boards: recordingOf(reader, recorded, numberedRows(boards)),
  };
}

/** What an object says of its cell's state, under any of the keys that a JSON file may use. */
function stateSaidBy(place: object): unknown {
  return Object.entries(place).find(([key]) => STATE_KEY.test(key))?.[1];
}

/** Objects with `x` and `y` are places. So are rows of two whole numbers, if one of them is no state of the rule. */
function placesIn(reader: Reader, list: unknown, areSurelyPlaces: boolean): ListedCell[] | undefined {
  if (!Array.isArray(list) || list.length === 0) return undefined;
  const isPlace = (item: Partial<Record<'x' | 'y', unknown>> | undefined): item is Record<'x' | 'y', number | bigint> =>
    isWhole(item?.x) && isWhole(item.y);
  if (list.every(isPlace))
    return list.map((item) => ({ x: BigInt(item.x), y: BigInt(item.y), state: stateSaidBy(item) }));
  if (!list.every((row) => Array.isArray(row) && row.length === 2 && row.every(isWhole))) return undefined;
  const pairs = list as readonly (readonly (number | bigint)[])[];
  const states = stateCount(reader);
  const couldBeMatrix = pairs.every((pair) => pair.every((number) => number >= 0 && number < states));
  if (couldBeMatrix && !areSurelyPlaces) return undefined;
  return pairs.map(([x, y]) => ({ x: BigInt(x), y: BigInt(y) }));
}

function readPlaces(reader: Reader, places: readonly ListedCell[]): Body {
  const states = stateCount(reader);
  const builder = new CellsBuilder(states > 2);
  for (const { x, y, state: value = 1 } of places) {
    const state = stateIn(reader, value, states);
    if (state > 0) builder.addFarRun(x, y, 1n, state);
  }
  return { ...WITHOUT_TEXT, cells: builder.build() };
}

/** One board or list of places, or several boards of a recording. */
export function readArrays(boards: readonly unknown[], options: ReadOptions): Reading {
  const read = (reader: Reader): Body => {
    if (boards.length === 0) reader.fail(undefined, API_PROBLEMS.notASource());
    const places = boards.length === 1 ? placesIn(reader, boards[0], options.format === 'coordinates') : undefined;
    return places ? readPlaces(reader, places) : readMatrices(reader, boards);
  };
  return readWith(read, 'grid', '', options);
}
