/** From cells of any kind to layers: one plain value for each cell, of which Life can later say which are alive. */
import { Refusal } from '../messages/refusal';
import { VALUE_REFUSALS } from '../messages/topics/values';
import { isList, isRecord, isScalar, type PlainScalar, type PlainValue } from './plainValue';
import { isPlaceField, isStateWord, LOOKS, lookOf, namesState, stateKeyOf } from './stateNames';

/** The cells themselves or, if they are objects, one field of each. */
export interface CellLayer {
  /** Empty for the cells themselves. */
  readonly field: string;
  /** Each value that occurs, once. */
  readonly values: readonly PlainScalar[];
  /** How many cells have each of the values. */
  readonly counts: readonly number[];
  /** For each cell, the index of its value. */
  readonly cells: Uint8Array | Uint32Array;
}

const BYTE_VALUES = 256;
/** Alive, dead, and a few markers such as "dying". */
export const MOST_STATES = 5;
/** Larger numbers are no ages. They are what memory holds before a program fills it. */
const HIGHEST_AGE = 1_000_000;
const LEAST_DEAD_SHARE = 1 / 4;
/** A cell that is a list is a colour, or a state with its next state. */
export const LONGEST_CELL = 4;

function layerOf(field: string, scalars: readonly PlainScalar[]): CellLayer {
  const indexOf = new Map<PlainScalar, number>();
  const values: PlainScalar[] = [];
  const counts: number[] = [];
  const cells = new Uint32Array(scalars.length);
  for (let cell = 0; cell < scalars.length; cell++) {
    const key = stateKeyOf(scalars[cell]);
    let index = indexOf.get(key);
    if (index === undefined) {
      index = counts.push(0) - 1;
      values.push(scalars[cell]);
      indexOf.set(key, index);
    }
    counts[index]++;
    cells[cell] = index;
  }
  return {
    field,
    values,
    counts,
    cells: counts.length > BYTE_VALUES ? cells : new Uint8Array(cells),
  };
}

/** Whether the values could be states: two, or two with a few markers, or ages among many dead cells. */
function looksLikeStates({ values, counts, cells }: CellLayer): boolean {
  const [commonest, second = 0] = counts.toSorted((a, b) => b - a);
  const areAges = values.every((value) => typeof value === 'number' && Math.abs(value) <= HIGHEST_AGE);
  const areNumbers = values.every((value) => typeof value === 'number');
  if (values.length <= 2) return true;
  if (areNumbers && !areAges) return false;
  if (values.length <= MOST_STATES && commonest + second > cells.length / 2) return true;
  const dead = counts.reduce((sum, count, index) => (Number(values[index]) <= 0 ? sum + count : sum), 0);
  return areAges && dead >= cells.length * LEAST_DEAD_SHARE;
}

/** A missing value may stand for a dead cell, but not where another value does. */
function hasHoles({ values }: CellLayer): boolean {
  if (!values.includes(null)) return false;
  const others = values.filter((value) => value !== null);
  return others.length !== 1 || lookOf(others[0]) <= LOOKS.dead;
}

function fieldsOf(cell: PlainValue): Readonly<Record<string, PlainValue>> | undefined {
  if (isRecord(cell)) return cell.fields;
  if (!isList(cell) || cell.length > LONGEST_CELL) return undefined;
  return Object.fromEntries(cell.map((item, index) => [`[${index}]`, item]));
}

/** A layer for each field that all the cells have, and that could be their state. */
export function fieldLayersOf(cells: readonly PlainValue[]): CellLayer[] {
  const records = cells.map(fieldsOf);
  return Object.keys(records[0] ?? {})
    .filter((field) => !isPlaceField(field))
    .flatMap((field) => {
      const values = records.map((record) => record?.[field]);
      return values.every((value) => value !== undefined && isScalar(value)) ? [layerOf(field, values)] : [];
    })
    .filter((layer) => looksLikeStates(layer) && !hasHoles(layer));
}

/** A field that is the same in all cells shows an empty board only if it is known for a state. */
function showsState({ field, values }: CellLayer): boolean {
  const [first] = values;
  return values.length > 1 || namesState(field) || (typeof first === 'string' && isStateWord(first));
}

function layersOfObjects(cells: readonly PlainValue[], expression: string): CellLayer[] {
  const scalars = new Set(cells.filter(isScalar));
  if (scalars.size === 0) {
    const layers = fieldLayersOf(cells);
    return layers.some(showsState) ? layers : [];
  }
  // Some programs keep an object for each live cell, and 0 or nothing for a dead one.
  const fields = Object.keys(fieldsOf(cells.find((cell) => !isScalar(cell)) ?? null) ?? {});
  if (scalars.size > 1 || fields.some(namesState)) throw new Refusal(VALUE_REFUSALS.halfBuilt({ expression }));
  const presence = cells.map((cell) => !isScalar(cell));
  return [layerOf('', presence)];
}

/** At least one layer. Throws a `Refusal` if the cells have none. */
export function layersOf(cells: readonly PlainValue[], expression: string): CellLayer[] {
  const layers = cells.every(isScalar) ? [layerOf('', cells)] : layersOfObjects(cells, expression);
  if (layers.some(hasHoles)) throw new Refusal(VALUE_REFUSALS.halfBuilt({ expression }));
  if (!layers.some(looksLikeStates)) throw new Refusal(VALUE_REFUSALS.noStates({ expression }));
  return layers;
}
