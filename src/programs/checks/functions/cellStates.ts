/** The values that a function may mean by a live and a dead cell. */
import type { LoadedFunction, WireValue, ProgramConstant } from '../../functionWire';
import { distinct, entriesOf, identityOf, itemsOf, nameOfNamed } from './wireValues';
import { lastPartOf, VALUE_WORDS } from './vocabulary';

export interface CellStates {
  readonly alive: WireValue;
  readonly dead: WireValue;
  /** Set if nothing in the code speaks for them. They are then believed only if the function is right with them. */
  readonly isFarFetched?: boolean;
}

/** As the user typed them. */
export interface TypedStates {
  readonly alive?: string;
  readonly dead?: string;
}

const NUMBERS: CellStates = { alive: 1, dead: 0 };
const BOOLEANS: CellStates = { alive: true, dead: false };
const WHITE = 255;
const NUMBERS_FOR_STATES: readonly WireValue[] = [0, 1, -1, WHITE];
/** A function may never name the dead state, and take for dead whatever is not alive. */
const USUAL_DEAD_SYMBOL = '.';
const LOOKS_DEAD = /^(?:[ ._0-]*|false|dead|off|empty|white)$/i;
const LARGEST_NUMBERED_STATE = 2;
const LONGEST_SYMBOL = 2;
const MOST_SYMBOLS = 7;

const isCell = (value: WireValue | undefined): value is WireValue =>
  value !== undefined && (typeof value !== 'object' || nameOfNamed(value) !== undefined);

const isSmallNumber = (value: WireValue | undefined): value is number =>
  typeof value === 'number' && Math.abs(value) <= LARGEST_NUMBERED_STATE;

/** A small table, such as `{ alive: '#', dead: '.' }`, holds constants too. */
function membersOf({ name, value, isRead }: ProgramConstant): ProgramConstant[] {
  const entries = entriesOf(value) ?? itemsOf(value)?.map((item) => [null, item] as const) ?? [];
  const members = entries.flatMap(([key, item]) => [
    { name: typeof key === 'string' ? `${name}.${key}` : '', value: item, isRead },
    { name: '', value: key, isRead },
  ]);
  return [{ name, value, isRead }, ...members];
}

function pairsOf(alive: readonly WireValue[], dead: readonly WireValue[]): CellStates[] {
  return alive.flatMap((each) => dead.map((other) => ({ alive: each, dead: other })));
}

function namedStates(constants: readonly ProgramConstant[]): CellStates[] {
  const valuesNamed = (isNamed: (name: string) => boolean): WireValue[] =>
    constants.flatMap(({ name, value }) => (isNamed(name) && isCell(value) ? [value] : []));
  return pairsOf(valuesNamed(VALUE_WORDS.alive), valuesNamed(VALUE_WORDS.dead));
}

function mayBeState(value: WireValue): boolean {
  if (typeof value !== 'string') return NUMBERS_FOR_STATES.includes(value) || nameOfNamed(value) !== undefined;
  return [...value].length <= LONGEST_SYMBOL || VALUE_WORDS.alive(value) || VALUE_WORDS.dead(value);
}

/** Any two of a kind among the values that the code mentions. */
function mentionedStates(mentioned: readonly WireValue[]): CellStates[] {
  const values = distinct(mentioned.filter(mayBeState));
  const symbols = values.filter((value) => typeof value === 'string').slice(0, MOST_SYMBOLS);
  const objects = values.filter((value) => typeof value === 'object').slice(0, MOST_SYMBOLS);
  const looksRight = ({ alive, dead }: CellStates): number =>
    Number(LOOKS_DEAD.test(JSON.stringify(dead).slice(1, -1))) -
    Number(LOOKS_DEAD.test(JSON.stringify(alive).slice(1, -1)));
  return [
    ...(values.includes(WHITE)
      ? [
          { alive: WHITE, dead: 0 },
          { alive: 0, dead: WHITE },
        ]
      : []),
    ...pairsOf(symbols, symbols)
      .sort((a, b) => looksRight(b) - looksRight(a))
      .map((states) => ({ ...states, isFarFetched: looksRight(states) < 0 })),
    ...pairsOf(objects, objects),
    ...pairsOf(symbols, [USUAL_DEAD_SYMBOL, 0]),
    ...(values.includes(-1) ? [{ alive: 1, dead: -1 }] : []),
  ];
}

/** `1` may be the number or the character, and `ALIVE` a constant or a word. */
function meaningsOf(text: string, constants: readonly ProgramConstant[]): WireValue[] {
  const named = constants.filter(({ name }) => name === text || lastPartOf(name) === text).map(({ value }) => value);
  const meanings = named.filter(isCell);
  if (/^-?\d+(\.\d+)?$/.test(text)) meanings.push(Number(text));
  if (/^(true|false)$/i.test(text)) meanings.push(/true/i.test(text));
  if (/^(None|null)$/.test(text)) meanings.push(null);
  return [...meanings, text];
}

/** The likeliest first. */
export function statesFor(loaded: LoadedFunction, typed: TypedStates): CellStates[] {
  const constants = loaded.constants.flatMap(membersOf);
  const read = constants.filter(({ isRead }) => isRead);
  const mentioned = [...read.map(({ value }) => value).filter(isCell), ...loaded.literals];
  const numbers = distinct([0, 1, ...read.map(({ value }) => value).filter(isSmallNumber)]);
  const guessed = [
    ...namedStates(read),
    NUMBERS,
    BOOLEANS,
    ...namedStates(constants),
    ...mentionedStates(mentioned),
    ...pairsOf(numbers, numbers).map((states) => ({ ...states, isFarFetched: true })),
  ];
  const valuesFor = (state: keyof TypedStates): WireValue[] => {
    const text = typed[state];
    return text === undefined
      ? distinct([...guessed.map((each) => each[state]), ...guessed.map(({ alive }) => alive)])
      : meaningsOf(text, constants);
  };
  const isTyped = typed.alive !== undefined || typed.dead !== undefined;
  const isOfOneType = ({ alive, dead }: CellStates): number => Number(typeof alive === typeof dead);
  const pairs = isTyped
    ? pairsOf(valuesFor('alive'), valuesFor('dead')).sort((a, b) => isOfOneType(b) - isOfOneType(a))
    : guessed;
  return distinct(pairs, ({ alive, dead }) => [alive, dead]).filter(
    ({ alive, dead }) => identityOf(alive) !== identityOf(dead),
  );
}
