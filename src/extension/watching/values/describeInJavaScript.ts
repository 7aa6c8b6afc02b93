import type { PlainRecord, PlainScalar, PlainValue } from '../../../core/values/plainValue';

type RefusalKey = 'tooLarge' | 'circular' | 'iterator' | 'noBoard';

export type ValueDescription = { readonly value: PlainValue } | { readonly refusal: RefusalKey };

/**
 * Runs inside a stopped program, and writes one of its values as the JSON of a `ValueDescription`. describe.py does
 * the same for Python. It only reads: it takes nothing from an iterator, and calls no getter.
 *
 * Its text is sent to the debugger, so it can use nothing from outside itself. That goes for `Object`, `Map` and `JSON`
 * too, since the program may have its own things of those names.
 */
export function describeInJavaScript(watched: unknown, limit: number): string {
  /** A list of boards of colours is this deep. */
  const DEEPEST_LIST = 4;
  /** As in `this.world.cells`. */
  const DEEPEST_HOLDER = 2;
  const LONGEST_STATE_NAME = 40;
  const IDENTIFIER = /^[\p{L}_$][\p{L}\d_$]*$/u;
  const objects = {}.constructor as ObjectConstructor;
  const arrays = [].constructor as ArrayConstructor;

  class Refused {
    constructor(readonly key: RefusalKey) {}
  }
  function refuse(key: RefusalKey): never {
    // eslint-disable-next-line @typescript-eslint/only-throw-error -- The program may have its own `Error`.
    throw new Refused(key);
  }

  let room = limit;
  /** The collections that are being described, outermost first. */
  const within: unknown[] = [];
  /** The fields of holders. A board that two of them share is one board. */
  const held: unknown[] = [];

  function spend(count: number): void {
    if (count > room) refuse('tooLarge');
    room -= count || 1;
  }

  /** Such as `Array`, `Uint8Array`, `Set` or `HTMLDivElement`. For the program's own classes it is `Object`. */
  const kindOf = (value: unknown): string => objects.prototype.toString.call(value).slice('[object '.length, -1);

  function scalarOf(value: unknown): PlainScalar | undefined {
    if (typeof value === 'number' || typeof value === 'boolean' || typeof value === 'string') return value;
    if (typeof value === 'bigint') return +value.toString();
    if (typeof value === 'symbol') return value.description ?? '';
    return value === null || typeof value === 'undefined' ? null : undefined;
  }

  function propertiesOf(value: object): [string, unknown][] {
    const properties: [string, unknown][] = [];
    for (const name of objects.keys(value)) {
      const descriptor = objects.getOwnPropertyDescriptor(value, name);
      if (descriptor && 'value' in descriptor) properties.push([name, descriptor.value]);
    }
    return properties;
  }

  function inside(collection: unknown, length: number, describe: () => PlainValue): PlainValue {
    if (within.includes(collection)) refuse('circular');
    if (within.length === DEEPEST_LIST) refuse('noBoard');
    if (length > room) refuse('tooLarge');
    if (length === 0) spend(1);
    within.push(collection);
    try {
      return describe();
    } finally {
      within.pop();
    }
  }

  const itemsOf = (items: Iterable<unknown> | ArrayLike<unknown>): PlainValue[] =>
    arrays.from(items, (item) => plain(item));

  const mapOf = (entries: Iterable<[unknown, unknown]>): PlainValue => ({
    entries: arrays.from(entries, ([key, item]) => [plain(key), plain(item)]),
  });

  /** What a cell points at, such as its neighbours or its element on the page, is left out. */
  function cellOf(properties: [string, unknown][]): PlainRecord {
    const fields: Record<string, PlainValue> = {};
    for (const [name, value] of properties) {
      const scalar = scalarOf(value);
      const isLongText = typeof scalar === 'string' && scalar.length > LONGEST_STATE_NAME;
      if (typeof scalar !== 'undefined' && !isLongText) fields[name] = scalar;
    }
    spend(objects.keys(fields).length);
    return { fields };
  }

  function isNewlyHeld(value: unknown): boolean {
    if (held.includes(value)) return false;
    held.push(value);
    return true;
  }

  function holderOf(properties: [string, unknown][], holders: number): PlainRecord {
    const fields: Record<string, PlainValue> = {};
    if (holders === DEEPEST_HOLDER) return { fields };
    const own = properties.filter(([, value]) => typeof value !== 'object' || isNewlyHeld(value));
    for (const [name, value] of own) {
      try {
        fields[name] = plain(value, holders + 1);
      } catch (error) {
        // What is too large may be the board. Anything else that is refused is not.
        if (!(error instanceof Refused) || error.key === 'tooLarge') throw error;
      }
    }
    return { fields };
  }

  function objectOf(value: object, holders: number): PlainValue {
    const properties = propertiesOf(value);
    const className = (objects.getPrototypeOf(value) as object | null)?.constructor?.name ?? 'Object';
    const isMap = properties.length > 0 ? !IDENTIFIER.test(properties[0][0]) : className === 'Object';
    if (isMap) return inside(value, properties.length, () => mapOf(properties));
    // Some programs have a class for live cells and another for dead ones.
    if (className !== 'Object') properties.push(['constructor.name', className]);
    return within.length > 0 ? cellOf(properties) : holderOf(properties, holders);
  }

  function plain(value: unknown, holders = 0): PlainValue {
    const scalar = scalarOf(value);
    if (typeof scalar !== 'undefined') {
      spend(typeof value === 'string' ? value.length : 1);
      return scalar;
    }
    const kind = kindOf(value);
    const list = value as ArrayLike<unknown>;
    const set = value as Set<unknown>;
    const map = value as Map<unknown, unknown>;
    if (kind.endsWith('Array')) return inside(list, list.length, () => itemsOf(list));
    if (kind === 'Set') return inside(set, set.size, () => ({ members: itemsOf(set) }));
    if (kind === 'Map') return inside(map, map.size, () => mapOf(map));
    if (/Iterator|Generator$/.test(kind)) refuse('iterator');
    return kind === 'Object' ? objectOf(value as object, holders) : cellOf([]);
  }

  let description: ValueDescription;
  try {
    description = { value: plain(watched) };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    description = { refusal: error.key };
  }
  return globalThis.JSON.stringify(description);
}
