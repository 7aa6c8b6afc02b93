/** The containers of C++ and other languages, as debuggers show them. */
import { isRecord, type PlainMap, type PlainValue } from '../../../core/values/plainValue';
import { indexOfName, statedLength, type WalkedVariable } from './children';
import { scalarIn, stringIn } from './shownText';

const CONTAINER_TYPE = /^(const )?std::(vector|set|map|unordered_)[^*]*$/;
const STRING_TYPE = /^[\w:. ]*string\b/i;
const BITSET_TYPE = /^(?:const )?std::bitset<(\d+)/;
const SET_TYPE = /^[\w: ]*set\b/i;
const MAP_TYPE = /^[\w: ]*map\b/i;
const INNER_WORKINGS = /^_M_(impl|t|h|dataplus|w)$/;
const WRAPPED = /^(_M_elems|__elems_|_Elems|get\(\))$/;

/** A pointer to one of these points at one, and not at an array of them. */
export const isContainer = ({ type = '' }: WalkedVariable): boolean => CONTAINER_TYPE.test(type);

/** Some debuggers give a string children, which are its inner workings. */
export const isStringObject = ({ type = '', value }: WalkedVariable): boolean =>
  STRING_TYPE.test(type) && stringIn(value) !== undefined;

/** A field of one of libstdc++'s containers, which shows if gdb has no pretty printers. */
export const isInnerWorking = ({ name }: WalkedVariable): boolean => INNER_WORKINGS.test(name);

/** The only field of a std::array, or of a smart pointer. */
export const isWrapped = ({ name }: WalkedVariable): boolean => WRAPPED.test(name);

export const isPairField = ({ name }: WalkedVariable): boolean => name === 'first' || name === 'second';

export const isSetVariable = ({ type = '', value }: WalkedVariable): boolean =>
  SET_TYPE.test(type) || SET_TYPE.test(value);

/** Undefined for anything but a std::bitset. gdb shows only the bits that are set. */
export function bitsOf({ type = '' }: WalkedVariable, items: readonly WalkedVariable[]): number[] | undefined {
  const match = BITSET_TYPE.exec(type);
  if (!match) return undefined;
  const setBits = new Set(items.filter(({ value }) => scalarIn(value)).map(({ name }) => indexOfName(name)));
  return Array.from({ length: Number(match[1]) }, (_, bit) => Number(setBits.has(bit)));
}

/** Undefined for anything but a map. gdb gives each key and then its value, and lldb gives pairs. */
export function mapOf(parent: WalkedVariable, items: readonly PlainValue[]): PlainMap | undefined {
  if (!MAP_TYPE.test(parent.type ?? '') && !MAP_TYPE.test(parent.value)) return undefined;
  if (items.length === 2 * statedLength(parent))
    return { entries: items.flatMap((key, index) => (index % 2 === 0 ? [[key, items[index + 1]] as const] : [])) };
  if (!items.every(isRecord) || !items.every(({ fields }) => 'first' in fields && 'second' in fields)) return undefined;
  return { entries: items.map(({ fields }) => [fields.first, fields.second]) };
}
