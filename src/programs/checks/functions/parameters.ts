/** What each parameter of a function is for, and so what it may be handed. */
import type { FunctionParameter, LoadedFunction, WireValue } from '../../functionWire';
import { isCoordinate, isSizeName, VALUE_WORDS } from './vocabulary';

export type ParameterRole =
  | 'board'
  | 'spareBoard'
  | 'rows'
  | 'columns'
  | 'side'
  | 'generations'
  | 'frame'
  | 'time'
  | 'pixels'
  | 'display'
  | 'wrapping'
  | 'coordinate'
  | 'unknown';

export type BoardDimension = 'rows' | 'columns';
export type ArgumentSource = 'board' | 'emptyBoard' | 'copy' | BoardDimension | 'shape' | { readonly value: WireValue };

export interface ArgumentLayout {
  readonly sources: readonly ArgumentSource[];
  /** The sizes and counters that the main program would set. */
  readonly globals: Readonly<Record<string, ArgumentSource>>;
  /** How much less than the board's own the sizes are that it is told. A border is often not counted. */
  readonly padding: number;
}

const ONE = { value: 1 };
const STAND_IN = { value: { kind: 'standIn' } } as const;
/** The likeliest comes first. */
const SOURCES: Record<ParameterRole, readonly ArgumentSource[]> = {
  board: ['board'],
  spareBoard: ['emptyBoard', 'copy'],
  rows: ['rows'],
  columns: ['columns'],
  side: ['columns', ONE, 'shape'],
  generations: [ONE],
  frame: [ONE],
  time: [ONE],
  pixels: [ONE],
  display: [STAND_IN],
  wrapping: [{ value: false }, { value: true }],
  coordinate: ['columns'],
  unknown: ['columns', 'emptyBoard', ONE, STAND_IN],
};
/** Their defaults would ask for many generations, or for a board of one size. */
const PASSED_IF_OPTIONAL: readonly ParameterRole[] = ['generations', 'rows', 'columns', 'side'];
const MOST_LAYOUTS = 16;
export const BORDER_LINES = 2;

function roleByName({ name, type = '' }: FunctionParameter): ParameterRole {
  if (isCoordinate(name)) return 'coordinate';
  if (VALUE_WORDS.generations(name)) return 'generations';
  if (VALUE_WORDS.pixels(name) && !VALUE_WORDS.board(name)) return 'pixels';
  const plain = (['rows', 'columns', 'side', 'display', 'wrapping'] as const).find((role) => VALUE_WORDS[role](name));
  if (plain) return plain;
  if (VALUE_WORDS.spareBoard(name)) return 'spareBoard';
  if (VALUE_WORDS.board(name) || /list|array|set|grid|board/i.test(type)) return 'board';
  return (['frame', 'time'] as const).find((role) => VALUE_WORDS[role](name)) ?? 'unknown';
}

/** Whether one of the parameters is a board by its name or its type, and not just for want of another. */
export const namesBoard = (parameters: readonly FunctionParameter[]): boolean =>
  parameters.some((parameter) => roleByName(parameter) === 'board');

/** The roles of the parameters that are to be passed. Exactly one is the board, unless none can be. */
export function rolesOf(parameters: readonly FunctionParameter[]): ParameterRole[] {
  const named = parameters.map(roleByName);
  const required = parameters.filter(({ isOptional }) => !isOptional).length;
  const mayBeBoard = named.slice(0, Math.max(1, required));
  const places = (['board', 'spareBoard', 'unknown', 'frame'] as const).map((role) => mayBeBoard.indexOf(role));
  // A board that is called `X` or `rows` stands first.
  const board =
    places.find((place) => place >= 0) ?? (/^(?:[xmc]|rows|lines)$/i.test(parameters.at(0)?.name ?? '') ? 0 : -1);
  const firstLeftOut = named.findIndex(
    (role, index) => index >= mayBeBoard.length && !PASSED_IF_OPTIONAL.includes(role),
  );
  const passed = firstLeftOut < 0 ? named.length : firstLeftOut;
  return named.slice(0, passed).map((role, index) => {
    if (index === board) return 'board';
    if (role === 'side' && named.includes('rows')) return 'columns';
    return role === 'board' ? 'spareBoard' : role;
  });
}

export const isDimension = (source: ArgumentSource): source is BoardDimension =>
  source === 'rows' || source === 'columns';

export const tellsSize = ({ sources, globals }: ArgumentLayout): boolean =>
  [...sources, ...Object.values(globals)].some((source) => isDimension(source) || source === 'shape');

/** Programs that index by `[x][y]` take the width for what we call the rows. */
export function withDimensionsSwapped({ sources, globals, padding }: ArgumentLayout): ArgumentLayout {
  const swapped = (source: ArgumentSource): ArgumentSource => {
    if (!isDimension(source)) return source;
    return source === 'rows' ? 'columns' : 'rows';
  };
  return {
    sources: sources.map(swapped),
    globals: Object.fromEntries(Object.entries(globals).map(([name, source]) => [name, swapped(source)])),
    padding,
  };
}

function combinationsOf(roles: readonly ParameterRole[]): ArgumentSource[][] {
  return roles.reduce<ArgumentSource[][]>(
    (heads, role) => heads.flatMap((head) => SOURCES[role].map((source) => [...head, source])).slice(0, MOST_LAYOUTS),
    [[]],
  );
}

/** The ways to fill the parameters, the likeliest first. */
export function layoutsFor(parameters: readonly FunctionParameter[], { unbound }: LoadedFunction): ArgumentLayout[] {
  const dimensionOf = (name: string): BoardDimension => (VALUE_WORDS.rows(name) ? 'rows' : 'columns');
  const counters = Object.fromEntries(unbound.filter(VALUE_WORDS.counter).map((name) => [name, ONE]));
  const sizeNames = unbound.filter(isSizeName);
  const asNumbers = Object.fromEntries(sizeNames.map((name) => [name, dimensionOf(name)]));
  // A single name, such as `GRID_SIZE`, may hold both numbers.
  const bindings = sizeNames.length === 1 ? [asNumbers, { [sizeNames[0]]: 'shape' as const }] : [asNumbers];
  const roles = rolesOf(parameters).map((role, index) =>
    role === 'coordinate' ? dimensionOf(parameters[index].name) : role,
  );
  const spare = roles.indexOf('spareBoard');
  const orders = spare < 0 ? [roles] : [roles, roles.with(roles.indexOf('board'), 'spareBoard').with(spare, 'board')];
  const names = [...parameters.map(({ name }) => name), ...sizeNames];
  const paddings = names.some(VALUE_WORDS.lastIndex) ? [0, 1, BORDER_LINES] : [0, BORDER_LINES];
  const required = Math.max(1, parameters.filter(({ isOptional }) => !isOptional).length);
  const withDefaults = required < roles.length ? [roles.slice(0, required)] : [];
  return [...orders, ...withDefaults]
    .flatMap(combinationsOf)
    .flatMap((sources) => bindings.map((sizes) => ({ sources, globals: { ...counters, ...sizes } })))
    .flatMap((layout) => paddings.map((padding) => ({ ...layout, padding })))
    .filter((layout) => layout.padding === 0 || tellsSize(layout));
}
