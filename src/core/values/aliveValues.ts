/** The ways to tell live cells from dead ones, given the values that the cells have had. */
import type { Message } from '../messages/catalogue';
import { VALUE_READINGS } from '../messages/topics/values';
import { printable } from '../messages/values';
import { type CellLayer, MOST_STATES } from './layers';
import type { PlainScalar } from './plainValue';
import { isDeathField, LOOKS, lookOf, stateKeyOf } from './stateNames';

export interface AliveValues {
  readonly id: string;
  readonly description: Message;
  readonly isObvious: boolean;
  /** Undefined for a value that is neither alive nor dead, such as a marker in the middle of a step. */
  isAlive(value: PlainScalar): boolean | undefined;
}

const LONGEST_SHOWN_VALUE = 30;
const shown = (value: PlainScalar): string => printable(JSON.stringify(value).slice(0, LONGEST_SHOWN_VALUE));

function twoValues(alive: PlainScalar, dead: PlainScalar, isObvious: boolean): AliveValues {
  const meanings = new Map([
    [stateKeyOf(alive), true],
    [stateKeyOf(dead), false],
  ]);
  return {
    id: JSON.stringify({ alive: stateKeyOf(alive), dead: stateKeyOf(dead) }),
    description: VALUE_READINGS.twoValues({ alive: shown(alive), dead: shown(dead) }),
    isObvious,
    isAlive: (value) => meanings.get(stateKeyOf(value)),
  };
}

const onlyAlive = (alive: PlainScalar): AliveValues => ({
  id: JSON.stringify({ alive: stateKeyOf(alive) }),
  description: VALUE_READINGS.onlyAlive({ alive: shown(alive) }),
  isObvious: false,
  isAlive: (value) => stateKeyOf(value) === stateKeyOf(alive),
});

const onlyDead = (dead: PlainScalar): AliveValues => ({
  id: JSON.stringify({ dead: stateKeyOf(dead) }),
  description: VALUE_READINGS.onlyDead({ dead: shown(dead) }),
  isObvious: false,
  isAlive: (value) => stateKeyOf(value) !== stateKeyOf(dead),
});

const positive = (): AliveValues => ({
  id: 'positive',
  description: VALUE_READINGS.positive(),
  isObvious: false,
  isAlive: (value) => Number(value) > 0,
});

/** Those that look dead come first. Of two that look alike, the commoner is taken for dead. */
function valuesByLook(layers: readonly CellLayer[]): PlainScalar[] {
  const totals = new Map<PlainScalar, { value: PlainScalar; count: number }>();
  for (const { values, counts } of layers)
    for (const [index, value] of values.entries()) {
      const total = totals.get(stateKeyOf(value)) ?? { value, count: 0 };
      total.count += counts[index];
      totals.set(stateKeyOf(value), total);
    }
  return [...totals.values()]
    .sort((a, b) => lookOf(a.value) - lookOf(b.value) || b.count - a.count)
    .map(({ value }) => value);
}

function bothWays(dead: PlainScalar, alive: PlainScalar, field: string): AliveValues[] {
  const isObvious = lookOf(dead) < LOOKS.unknown && lookOf(alive) >= LOOKS.unknown;
  if (isDeathField(field) && typeof alive !== 'string')
    return [twoValues(dead, alive, isObvious), twoValues(alive, dead, false)];
  return [twoValues(alive, dead, isObvious), twoValues(dead, alive, false)];
}

/** The board is empty or full, so the other value has to be guessed. */
function waysForOneValue(value: PlainScalar, field: string): AliveValues[] {
  if (typeof value === 'boolean') return bothWays(false, true, field);
  if (value === 0 || value === 1) return bothWays(0, 1, field);
  const likelier = lookOf(value) > LOOKS.unknown ? onlyAlive(value) : onlyDead(value);
  return [{ ...likelier, isObvious: lookOf(value) !== LOOKS.unknown }];
}

/** For ages, for trails that fade, and for markers that stay on the board. */
function waysForManyValues(values: readonly PlainScalar[]): AliveValues[] {
  const numbers = values.filter((value) => typeof value === 'number');
  if (numbers.length < values.length)
    return [onlyDead(values[0]), ...values.slice(1).reverse().slice(0, MOST_STATES).map(onlyAlive)];
  const highest = numbers.reduce((most, number) => Math.max(most, number));
  const mayBeAlive = values.length <= MOST_STATES ? values.slice(1) : [highest, 1];
  const hasNegative = numbers.some((number) => number < 0);
  return [...(hasNegative ? [positive()] : []), onlyDead(values[0]), ...mayBeAlive.map(onlyAlive)];
}

/** `layers` are one field's at each stop. The likeliest way comes first. */
export function aliveValuesOf(layers: readonly CellLayer[]): AliveValues[] {
  const { field } = layers[0];
  const values = valuesByLook(layers);
  if (values.length === 1) return waysForOneValue(values[0], field);
  if (values.length === 2) return bothWays(values[0], values[1], field);
  const plainWays = layers
    .filter((layer) => layer.values.length === 2)
    .flatMap((layer) => {
      const [dead, alive] = values.filter((value) => layer.values.map(stateKeyOf).includes(stateKeyOf(value)));
      return bothWays(dead, alive, field);
    });
  // Markers are gone again after each step. Ages stay.
  const firstWithMore = layers.findIndex((layer) => layer.values.length > 2);
  const areMarkers = layers.slice(firstWithMore + 1).some((layer) => layer.values.length === 2);
  const otherWays = waysForManyValues(values);
  const ways = areMarkers ? [...plainWays, ...otherWays] : [...otherWays, ...plainWays];
  return [...new Map(ways.map((way) => [way.id, way])).values()];
}
