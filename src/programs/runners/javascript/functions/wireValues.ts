/** Builds the program's values from the plain ones of the wire, and tells them as such. */
import { types } from 'node:util';
import type { WireValue } from '../../../functionWire';
import { textOf } from '../describing';

const DEEPEST = 6;
const MOST_VALUES = 4_000_000;

export interface ValueSources {
  named(name: string): unknown;
  earlier(source: 'returned' | number): unknown;
}

type TypedArrayMaker = { from(items: unknown[]): unknown };

const isList = (value: WireValue): value is readonly WireValue[] => Array.isArray(value);

export const isNamed = (value: WireValue = null): boolean =>
  typeof value === 'object' && value !== null && !isList(value) && value.kind === 'named';

function standIn(): unknown {
  const proxy: unknown = new Proxy(function () {}, {
    get: (_, key) => (key === Symbol.toPrimitive ? () => 0 : proxy),
    set: () => true,
    apply: () => proxy,
  });
  return proxy;
}

export function built(value: WireValue, sources: ValueSources): unknown {
  const build = (each: WireValue): unknown => built(each, sources);
  if (value === null || typeof value !== 'object') return value;
  if (isList(value)) return value.map(build);
  switch (value.kind) {
    case 'tuple':
      return value.items.map(build);
    case 'set':
      return new Set(value.items.map(build));
    case 'map':
      return new Map(value.entries.map(([key, item]) => [build(key), build(item)]));
    case 'object':
      return Object.fromEntries(value.entries.map(([key, item]) => [build(key), build(item)]));
    case 'array':
      return (Reflect.get(globalThis, value.type) as TypedArrayMaker).from(value.items.map(build));
    case 'named':
      return sources.named(value.name);
    case 'standIn':
      return standIn();
    case 'earlier': {
      const whole = sources.earlier(value.source);
      return value.item === undefined ? whole : Object.values(whole as object)[value.item];
    }
    case 'other':
      return undefined;
  }
}

const isIterator = (value: object): value is Iterable<unknown> => Symbol.iterator in value && 'next' in value;

/** `names` has the values that only a name can give, such as symbols. */
export function told(whole: unknown, names: ReadonlyMap<unknown, string>): WireValue {
  let budget = MOST_VALUES;

  function tellAll(values: Iterable<unknown>, depth: number): WireValue[] {
    const items: WireValue[] = [];
    for (const value of values) {
      if (budget <= 0) break;
      items.push(tell(value, depth + 1));
    }
    return items;
  }

  function tell(value: unknown, depth: number): WireValue {
    budget--;
    if (value === undefined || value === null) return null;
    if (typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return value as WireValue;
    const name = names.get(value);
    if (name !== undefined) return { kind: 'named', name };
    if (typeof value !== 'object' || depth > DEEPEST) return { kind: 'other', text: textOf(value) };
    if (Array.isArray(value) || isIterator(value)) return tellAll(value, depth);
    if (types.isTypedArray(value))
      return { kind: 'array', type: value[Symbol.toStringTag], items: tellAll(value, depth) };
    if (types.isSet(value)) return { kind: 'set', items: tellAll(value, depth) };
    const isMap = types.isMap(value);
    const entries = tellAll(isMap ? value : Object.entries(value), depth - 1) as [WireValue, WireValue][];
    return { kind: isMap ? 'map' : 'object', entries };
  }

  const plain = tell(whole, 0);
  return budget > 0 ? plain : { kind: 'other', text: textOf(whole) };
}
