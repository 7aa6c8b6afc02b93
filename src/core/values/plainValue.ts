/** A whole value of a stopped program, in one form for all languages. It is also JSON. */

/** A member of an enum is its name. A missing value is null. */
export type PlainScalar = null | boolean | number | string;

/** An object, a struct or a named tuple. */
export interface PlainRecord {
  readonly fields: Readonly<Record<string, PlainValue>>;
}

/** A dict or a Map. */
export interface PlainMap {
  readonly entries: readonly (readonly [key: PlainValue, value: PlainValue])[];
}

export interface PlainSet {
  readonly members: readonly PlainValue[];
}

/** A list stands for any sequence: a tuple, an array of NumPy or C, a typed array. */
export type PlainValue = PlainScalar | readonly PlainValue[] | PlainRecord | PlainMap | PlainSet;

export const isScalar = (value: PlainValue): value is PlainScalar => value === null || typeof value !== 'object';
export const isList = (value: PlainValue): value is readonly PlainValue[] => Array.isArray(value);
export const isRecord = (value: PlainValue): value is PlainRecord => !isScalar(value) && 'fields' in value;
export const isSet = (value: PlainValue): value is PlainSet => !isScalar(value) && 'members' in value;
export const isMap = (value: PlainValue): value is PlainMap => !isScalar(value) && !isList(value) && 'entries' in value;
