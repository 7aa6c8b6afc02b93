/** Values that list cells by their coordinates. */
import type { RowAndColumn } from '../life/geometry';
import { LIMITS } from '../life/limits';
import { Refusal } from '../messages/refusal';
import { VALUE_REFUSALS } from '../messages/topics/values';
import type { HeldPairs } from './heldCells';
import { type CellLayer, fieldLayersOf, layersOf } from './layers';
import { boundsOfSpread, packedPlaces, pitchOf } from './places';
import { isList, isMap, isRecord, isSet, type PlainMap, type PlainValue } from './plainValue';
import { bareName, COORDINATE_FIELDS } from './stateNames';

/** `1,2`, `1 -2`, `1:2`, `(1, 2)` or `[1,2]`. */
const PAIR_AS_TEXT = /^[([]?(-?\d+)(?:\s*[,;:|_x/-]\s*|\s+)(-?\d+)[)\]]?$/;
const WHOLE_NUMBER = /^-?\d+$/;

const isWhole = (value: PlainValue | undefined): value is number => Number.isSafeInteger(value);

/** The first of two numbers is taken for the row. Life does not mind if it is the column. */
function placeOf(value: PlainValue): RowAndColumn | undefined {
  if (typeof value === 'string') {
    const match = PAIR_AS_TEXT.exec(value);
    return match ? [Number(match[1]), Number(match[2])] : undefined;
  }
  if (isList(value)) return value.length === 2 && value.every(isWhole) ? [value[0], value[1]] : undefined;
  if (!isRecord(value)) return undefined;
  const fields = new Map(Object.entries(value.fields).map(([name, field]) => [bareName(name), field]));
  for (const [rowName, columnName] of COORDINATE_FIELDS) {
    const row = fields.get(rowName);
    const column = fields.get(columnName);
    if (isWhole(row) && isWhole(column)) return [row, column];
  }
  return undefined;
}

function placesOf(values: readonly PlainValue[]): RowAndColumn[] | undefined {
  const places = [];
  for (const value of values) {
    const place = placeOf(value);
    if (!place) return undefined;
    places.push(place);
  }
  return places;
}

function heldPairs(pairs: readonly RowAndColumn[], layers: readonly CellLayer[], expression: string): HeldPairs {
  const places = packedPlaces(pairs);
  const { width, height } = boundsOfSpread(places, pitchOf(places));
  if (width * height > LIMITS.watchedValues)
    throw new Refusal(VALUE_REFUSALS.tooWide({ expression, count: LIMITS.watchedValues }));
  return { shape: 'pairs', places, layers };
}

/** Undefined unless each item is a place. Items that are objects may have a state as well. */
export function pairsOfItems(items: readonly PlainValue[], expression: string): HeldPairs | undefined {
  const places = placesOf(items);
  return places && heldPairs(places, items.every(isRecord) ? fieldLayersOf(items) : [], expression);
}

/** JavaScript turns the keys of an object into text. */
export function indexOfKey(key: PlainValue): number | undefined {
  if (typeof key === 'string' && WHOLE_NUMBER.test(key)) return Number(key);
  return isWhole(key) ? key : undefined;
}

/** `cells[row][column]` as `cells[row, column]`. A row may also be a set of columns. */
function flattened({ entries }: PlainMap): PlainMap['entries'] | undefined {
  const cells: [PlainValue, PlainValue][] = [];
  for (const [key, line] of entries) {
    const row = indexOfKey(key);
    if (row === undefined) return undefined;
    if (isSet(line)) for (const column of line.members) cells.push([[row, column], true]);
    else if (isMap(line))
      for (const [column, cell] of line.entries) cells.push([[row, indexOfKey(column) ?? null], cell]);
    else return undefined;
  }
  return cells;
}

/** What a map keeps for a live cell may be anything, such as its age or its rectangle on a canvas. */
function layersIfAny(cells: readonly PlainValue[], expression: string): CellLayer[] {
  try {
    return cells.length > 0 ? layersOf(cells, expression) : [];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** Undefined unless each key is a place. */
export function pairsOfMap(map: PlainMap, expression: string): HeldPairs | undefined {
  const entries = flattened(map) ?? map.entries;
  const places = placesOf(entries.map(([key]) => key));
  const cells = entries.map(([, cell]) => cell);
  return places && heldPairs(places, layersIfAny(cells, expression), expression);
}
