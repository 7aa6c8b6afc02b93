/** Finds the cells in a value. Which of them are alive is left to readings.ts, since that may take several stops. */
import { listed } from '../messages/joining';
import { Refusal } from '../messages/refusal';
import { VALUE_REFUSALS } from '../messages/topics/values';
import { cellsOfList, cellsOfText } from './grids';
import { type HeldCells, type Holding, SHORTEST_SIDE } from './heldCells';
import type { CellLayer } from './layers';
import { indexOfKey, pairsOfItems, pairsOfMap } from './pairs';
import { areSamePlaces, boundsOfSpread } from './places';
import { isList, isMap, isRecord, isSet, type PlainMap, type PlainRecord, type PlainValue } from './plainValue';
import { isSizeField } from './stateNames';

export type { Holding };

/** The lists of a rule, such as `born`, have an item for each count from 0 to 8. */
const LONGEST_RULE_TABLE = 9;
const NEIGHBOURS = 8;

/** A board that is two cells wide looks like pairs, but no list of live cells names one twice. */
function isNarrowGrid(items: readonly PlainValue[]): boolean {
  const isRow = (item: PlainValue): boolean =>
    isList(item) && item.length === 2 && item.every((cell) => cell === 0 || cell === 1);
  return items.every(isRow) && new Set(items.map((item) => JSON.stringify(item))).size < items.length;
}

/** The values of a map whose keys are 0, 1, 2 and so on. */
function itemsOfMap({ entries }: PlainMap): PlainValue[] | undefined {
  return entries.every(([key], index) => indexOfKey(key) === index) ? entries.map(([, item]) => item) : undefined;
}

function cellsOf(value: PlainValue, expression: string): HeldCells | undefined {
  if (typeof value === 'string') return cellsOfText(value, expression);
  if (isSet(value)) return pairsOfItems(value.members, expression);
  if (isMap(value)) return pairsOfMap(value, expression) ?? cellsOf(itemsOfMap(value) ?? null, expression);
  if (!isList(value)) return undefined;
  if (value.length === 0) throw new Refusal(VALUE_REFUSALS.empty({ expression }));
  return (isNarrowGrid(value) ? undefined : pairsOfItems(value, expression)) ?? cellsOfList(value, expression);
}

/** An object holds much that would pass for a board if it were watched itself, such as the offsets of neighbours. */
function isLikelyBoard(cells: HeldCells): boolean {
  if (cells.shape === 'flat') return cells.length > LONGEST_RULE_TABLE;
  if (cells.shape === 'grid')
    return Math.min(cells.width, cells.height) >= SHORTEST_SIDE && cells.width * cells.height > LONGEST_RULE_TABLE;
  const { corner, width, height } = boundsOfSpread(cells.places);
  const isAroundOrigin = corner.every((start) => start === -1) && width === SHORTEST_SIDE && height === SHORTEST_SIDE;
  return cells.places.count > 0 && !(isAroundOrigin && cells.places.count >= NEIGHBOURS);
}

interface HeldPart {
  readonly part: string;
  /** A board that cannot be read just now still counts, or another would be shown in its place. */
  readonly found: Holding | Refusal;
}

const FAULTS_OF_BOARDS = new Set(['value.ragged', 'value.halfBuilt', 'value.severalBoards', 'value.tooWide']);

function partsOf({ fields }: PlainRecord, expression: string): HeldPart[] {
  const sizeHints = Object.entries(fields).flatMap(([name, value]) =>
    isSizeField(name) && Number.isInteger(value) ? [Number(value)] : [],
  );
  return Object.entries(fields).flatMap(([name, value]): HeldPart[] => {
    const part = `${expression}.${name}`;
    if (isRecord(value)) return partsOf(value, part);
    try {
      const cells = cellsOf(value, part);
      return cells && isLikelyBoard(cells) ? [{ part, found: { ...cells, part, sizeHints } }] : [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const hasRows = isList(value) && value.some((row) => isList(row) && row.length > LONGEST_RULE_TABLE / 2);
      return hasRows && FAULTS_OF_BOARDS.has(error.reason.code) ? [{ part, found: error }] : [];
    }
  });
}

function onlyBoardIn(record: PlainRecord, expression: string): Holding | undefined {
  const parts = partsOf(record, expression);
  if (parts.length > 1)
    throw new Refusal(VALUE_REFUSALS.severalBoards({ expression, boards: listed(parts.map(({ part }) => part)) }));
  const found = parts.at(0)?.found;
  if (found instanceof Refusal) throw found;
  return found;
}

/** Throws a `Refusal` that says why if the value is no board, and holds none or several. */
export function holdingOf(value: PlainValue, expression: string): Holding {
  const holding = isRecord(value) ? onlyBoardIn(value, expression) : cellsOf(value, expression);
  if (!holding) throw new Refusal(VALUE_REFUSALS.noBoard({ expression }));
  return holding;
}

function isSameLayer(a: CellLayer, b: CellLayer): boolean {
  return a.field === b.field && a.cells.every((index, cell) => a.values[index] === b.values[b.cells[cell]]);
}

export function isSameHolding(a: Holding, b: Holding): boolean {
  if (a.shape === 'pairs' && b.shape === 'pairs' && !areSamePlaces(a.places, b.places)) return false;
  const outlineOf = (holding: Holding): string =>
    JSON.stringify({ ...holding, places: undefined, layers: holding.layers.length });
  return outlineOf(a) === outlineOf(b) && a.layers.every((layer, index) => isSameLayer(layer, b.layers[index]));
}
