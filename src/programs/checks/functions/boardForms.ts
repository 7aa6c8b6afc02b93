/** The forms in which programs hold a board, and how a board is written in each. */
import type { SizedBoard } from '../../../core/judging/shown';
import { liveCellsOf, placedAt, rowsOf } from '../../../core/judging/steps/placed';
import type { RowAndColumn } from '../../../core/life/geometry';
import type { LoadedFunction, WireValue } from '../../functionWire';
import type { LanguageName } from '../../languages';
import type { CellStates } from './cellStates';
import type { CallToPaste } from './functionCall';

export interface BoardForm {
  /** The key of the words for it. */
  readonly name:
    'lists' | 'strings' | 'numPy' | 'flat' | 'typed' | 'setOfPairs' | 'listOfPairs' | 'liveKeys' | 'allKeys';
  readonly structure: CallToPaste['comparison'];
  /** Whether it can hold these states. Without this, it can hold any. */
  readonly holds?: (states: CellStates) => boolean;
  /** Set if a cell without a value passes for 0 or false, as a hole in a JavaScript array does. */
  readonly mayHaveHoles?: boolean;
  /** How it writes a cell's place, if it has coordinates. */
  readonly member?: (place: RowAndColumn) => WireValue;
  write(board: SizedBoard, states: CellStates): WireValue;
}

type PlaceWriter = NonNullable<BoardForm['member']>;

export const cellRowsOf = (board: SizedBoard, { alive, dead }: CellStates): WireValue[][] =>
  rowsOf(board).map((row) => row.map((state) => (state ? alive : dead)));

const areNumbers = ({ alive, dead }: CellStates): boolean => typeof alive === 'number' && typeof dead === 'number';
const isCharacter = (value: WireValue): boolean => typeof value === 'string' && [...value].length === 1;

export const LISTS: BoardForm = { name: 'lists', structure: 'rows', write: cellRowsOf };

const STRINGS: BoardForm = {
  name: 'strings',
  structure: 'rows',
  holds: ({ alive, dead }) => isCharacter(alive) && isCharacter(dead),
  write: (board, states) => (cellRowsOf(board, states) as string[][]).map((row) => row.join('')),
};

const FLAT: BoardForm = {
  name: 'flat',
  structure: 'cells',
  write: (board, states) => cellRowsOf(board, states).flat(),
};

const TYPED: BoardForm = {
  name: 'typed',
  structure: 'cells',
  holds: (states) => areNumbers(states) && states.dead !== -1,
  write: (board, states) => ({ kind: 'array', type: 'Uint8Array', items: cellRowsOf(board, states).flat() }),
};

const NUMPY_TYPES: Partial<Record<string, string>> = { number: 'int', boolean: 'bool', string: 'str' };

const NUMPY: BoardForm = {
  name: 'numPy',
  structure: 'rows',
  write: (board, states) => ({
    kind: 'array',
    type: NUMPY_TYPES[typeof states.alive] ?? 'object',
    items: cellRowsOf(board, states),
  }),
};

const NUMPY_OF_FLOATS: BoardForm = {
  ...NUMPY,
  holds: areNumbers,
  write: (board, states) => ({ kind: 'array', type: 'float', items: cellRowsOf(board, states) }),
};

function liveMembers(name: 'setOfPairs' | 'listOfPairs', member: PlaceWriter): BoardForm {
  const write = (board: SizedBoard): WireValue => {
    const items = liveCellsOf(placedAt(board)).map(member);
    return name === 'setOfPairs' ? { kind: 'set', items } : items;
  };
  return { name, structure: 'members', member, write };
}

function keyed(kind: 'map' | 'object', member: PlaceWriter): BoardForm[] {
  return (['liveKeys', 'allKeys'] as const).map((name) => ({
    name,
    structure: 'keys',
    member,
    write(board, { alive, dead }): WireValue {
      const keys = name === 'liveKeys' ? board : { ...board, states: board.states.map(() => 1) };
      const entries = liveCellsOf(placedAt(keys)).map(
        ([row, column]) => [member([row, column]), board.states[row * board.width + column] ? alive : dead] as const,
      );
      return { kind, entries };
    },
  }));
}

/** JavaScript compares pairs by identity, so programs join the two numbers into a key. */
const SEPARATORS = [',', ':', '_', ';', '|', ', ', ' '];

const asList: PlaceWriter = (place) => place;
const asObject: PlaceWriter = ([x, y]) => ({ kind: 'object', entries: Object.entries({ x, y }) });

/** The likeliest first. */
export function formsFor(language: LanguageName, { hasNumPy, literals, pairTypes = [] }: LoadedFunction): BoardForm[] {
  if (language === 'javascript') {
    const separator = SEPARATORS.find((each) => literals.includes(each)) ?? SEPARATORS[0];
    const asText: PlaceWriter = (place) => place.join(separator);
    const lists = [asList, asObject, asText].map((member) => liveMembers('listOfPairs', member));
    const tables = [...keyed('object', asText), ...keyed('map', asText)];
    const arrays = [LISTS, FLAT].map((form) => ({ ...form, mayHaveHoles: true }));
    return [...arrays, liveMembers('setOfPairs', asText), ...lists, STRINGS, TYPED, ...tables];
  }
  // A named tuple does all that a plain one does.
  const asTuple: PlaceWriter = (place) => ({ kind: 'tuple', items: place, type: pairTypes.at(0) });
  const pairs = [asTuple, asList].map((member) => liveMembers('listOfPairs', member));
  const plain = [LISTS, liveMembers('setOfPairs', asTuple), ...pairs, STRINGS, FLAT, ...keyed('map', asTuple)];
  return hasNumPy ? [NUMPY, ...plain, NUMPY_OF_FLOATS] : plain;
}
