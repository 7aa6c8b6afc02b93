/** Looks into the values that a runner reports. */
import type { WireValue } from '../../functionWire';

export const isList = (value: WireValue): value is readonly WireValue[] => Array.isArray(value);

/** The items of a list, a tuple, a set or an array. */
export function itemsOf(value: WireValue | undefined): readonly WireValue[] | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (isList(value)) return value;
  return 'items' in value ? value.items : undefined;
}

export function entriesOf(value: WireValue | undefined): readonly (readonly [WireValue, WireValue])[] | undefined {
  return typeof value === 'object' && value !== null && 'entries' in value && !isList(value)
    ? value.entries
    : undefined;
}

export function nameOfNamed(value: WireValue): string | undefined {
  return typeof value === 'object' && value !== null && 'name' in value ? value.name : undefined;
}

/** Is the same for two cells that have the same state. Both languages let true stand for 1. */
export function identityOf(cell: WireValue): string | number {
  return typeof cell === 'number' || typeof cell === 'boolean' ? Number(cell) : JSON.stringify(cell);
}

/** Keeps the first of those that have equal keys. */
export function distinct<Item>(items: readonly Item[], keyOf = (item: Item): unknown => item): Item[] {
  const keys = items.map((item) => JSON.stringify(keyOf(item)));
  return items.filter((_, index) => keys.indexOf(keys[index]) === index);
}
