/** One way to call a function with a board: what it is handed, and where the next board is then found. */
import type { SizedBoard } from '../../../core/judging/shown';
import type { BoardSize } from '../../../core/life/geometry';
import type { AppliedFunction, FunctionArguments, WireValue } from '../../functionWire';
import type { BoardForm } from './boardForms';
import type { CellStates } from './cellStates';
import type { ResultPlace } from './functionCall';
import { type MadeBoard, madeBoardOf } from './madeBoards';
import { type ArgumentLayout, type ArgumentSource, type BoardDimension, tellsSize } from './parameters';
import { itemsOf } from './wireValues';

export interface CallingWay {
  readonly form: BoardForm;
  readonly states: CellStates;
  readonly layout: ArgumentLayout;
  /** Missing if it takes the size from the board, or is told it. */
  readonly ownSize?: BoardSize;
  /** The globals by which its helpers read the board. */
  readonly aliases: readonly string[];
}

/** A function may return a few other things beside the board, such as its population. */
const MOST_RETURNED_ITEMS = 4;

/** The items of a tuple, or the values of an object such as `{ grid, population }`. */
function partsOf(value: WireValue | undefined): readonly WireValue[] {
  const isObject = typeof value === 'object' && value !== null && 'kind' in value && value.kind === 'object';
  return isObject ? value.entries.map(([, part]) => part) : (itemsOf(value) ?? []);
}

export function argumentsFor({ form, states, layout, aliases }: CallingWay, board: SizedBoard): FunctionArguments {
  const { sources, globals, padding } = layout;
  const told: Record<BoardDimension, number> = { rows: board.height - padding, columns: board.width - padding };
  const valueFrom = (source: ArgumentSource): WireValue => {
    if (typeof source !== 'string') return source.value;
    if (source === 'board' || source === 'copy') return form.write(board, states);
    if (source === 'emptyBoard') return form.write({ ...board, states: new Uint8Array(board.states.length) }, states);
    return source === 'shape' ? [told.rows, told.columns] : told[source];
  };
  return {
    args: sources.map(valueFrom),
    globals: Object.fromEntries(Object.entries(globals).map(([name, source]) => [name, valueFrom(source)])),
    aliases: Object.fromEntries(aliases.map((name) => [name, sources.indexOf('board')])),
  };
}

/** Where the next board may be, the likeliest first. */
export function resultPlacesIn({ returned }: AppliedFunction, { layout: { sources } }: CallingWay): ResultPlace[] {
  const items = partsOf(returned);
  const spares = sources.flatMap((source, index) => (source === 'emptyBoard' || source === 'copy' ? [index] : []));
  return [
    { source: 'returned' },
    ...(items.length <= MOST_RETURNED_ITEMS ? items.map((_, item) => ({ source: 'returned', item }) as const) : []),
    ...[...spares, sources.indexOf('board')].map((source) => ({ source })),
  ];
}

export function valueAt({ returned, args }: AppliedFunction, { source, item }: ResultPlace): WireValue {
  const value = source === 'returned' ? returned : args.at(source);
  return (item === undefined ? value : partsOf(value).at(item)) ?? null;
}

export const isBounded = ({ form, layout, ownSize }: CallingWay): boolean =>
  ownSize !== undefined || tellsSize(layout) || form.name === 'allKeys';

export const boardIn = (value: WireValue, way: CallingWay, size: BoardSize): MadeBoard | undefined =>
  madeBoardOf(value, { form: way.form, states: way.states, size, isBounded: isBounded(way) });
