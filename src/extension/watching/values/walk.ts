/** The way that works with any debug adapter: ask for the children of each variable, as the Variables view does. */
import { LIMITS } from '../../../core/life/limits';
import { Refusal } from '../../../core/messages/refusal';
import { VALUE_REFUSALS } from '../../../core/messages/topics/values';
import { isRecord, isScalar, type PlainRecord, type PlainValue } from '../../../core/values/plainValue';
import { cellsOfCharacterArray, lengthOfCharacterArray } from './characterArrays';
import { childrenOf, indexOfName, statedLength, type WalkedVariable } from './children';
import { isPrintable, scalarIn, stringIn } from './shownText';
import type { ValueRequests } from './source';

/** How many collections, and how many objects outside any collection, a variable lies in. */
interface WalkDepth {
  readonly lists: number;
  readonly holders: number;
}

const DEEPEST_LIST = 4;
const DEEPEST_HOLDER = 2;
/** `*grid[0..9]@20` is our own way to write ten rows that are pointers. gdb has none. */
const ROW_RANGE = /\[(\d+)\.\.(\d+)\](?=.*@)/;
const POINTER_TYPE = /\*( ?const)?$|\(\*+\)/;
const POINTER_TO_POINTERS = /\* ?\*( ?const)?$/;
const ADDRESS = /^0x[\da-f]+$/i;
const NULL_ADDRESS = /^0x0+$/;
const REFERENCE = /^@0x[\da-f]+$/i;
const UNREADABLE = /^<(error|optimi[sz]ed out|unavailable|unreadable|invalid|incomplete)/i;
/** A pointer to one of these points at one, and not at an array of them. */
const CONTAINER_TYPE = /^(const )?std::(vector|set|map|unordered_)[^*]*$/;
const BITSET_TYPE = /^(?:const )?std::bitset<(\d+)/;
const SET_TYPE = /^[\w: ]*set\b/i;
const MAP_TYPE = /^[\w: ]*map\b/i;
/** The fields of libstdc++'s containers, which show if gdb has no pretty printers. */
const INNER_WORKINGS = /^_M_(impl|t|h|dataplus|w)$/;
/** The only field of a std::array, and of a smart pointer. */
const WRAPPED = /^(_M_elems|__elems_|_Elems|get\(\))$/;

const isPointer = ({ type = '', value, variablesReference }: WalkedVariable): boolean =>
  POINTER_TYPE.test(type) || (ADDRESS.test(value) && variablesReference > 0);

/** Whether there is a list anywhere in it. */
const holdsCollection = (value: PlainValue): boolean =>
  isRecord(value) ? Object.values(value.fields).some(holdsCollection) : !isScalar(value);

/** A name needs no brackets before `[0]` or `.field`. */
const operandOf = (expression: string): string =>
  /^(\w|\.|->|\[\w+\])+$/.test(expression) ? expression : `(${expression})`;

function pointerRefusal({ path, type = '' }: WalkedVariable, hasPointerRows = POINTER_TO_POINTERS.test(type)): Refusal {
  if (hasPointerRows)
    return new Refusal(VALUE_REFUSALS.pointerRows({ expression: path, example: `*${path}[0..9]@20` }));
  return new Refusal(VALUE_REFUSALS.pointer({ expression: path, example: `*${path}@100` }));
}

/** What a cell points at, such as its neighbours, is left out. So is a holder's pointer to another of its kind. */
function wantedFields(
  parent: WalkedVariable,
  all: readonly WalkedVariable[],
  depth: WalkDepth,
): readonly WalkedVariable[] {
  const isOfSameKind = ({ type }: WalkedVariable): boolean =>
    type?.replace(/ ?\*$/, '') === parent.type?.replace(/ ?\*$/, '');
  if (depth.lists === 0)
    return depth.holders < DEEPEST_HOLDER ? all.filter((field) => !(isPointer(field) && isOfSameKind(field))) : [];
  const isRow = depth.lists === 1 && all.length === 1 && statedLength(all[0]) > 0;
  return isRow ? all : all.filter((field) => field.variablesReference === 0 && !isPointer(field));
}

class ValueWalk {
  private valueCount = 0;
  /** Why a field of an object was left out. It is the answer if the object holds nothing else. */
  private firstOmission?: Refusal;

  constructor(private readonly requests: ValueRequests) {}

  async whole(): Promise<PlainValue> {
    const { expression } = this.requests;
    const range = ROW_RANGE.exec(expression);
    if (range) return this.rowsInRange(Number(range[1]), Number(range[2]));
    const root = await this.evaluated(expression);
    const value = await this.plain(root, { lists: 0, holders: 0 });
    if (holdsCollection(value)) return value;
    if (this.firstOmission) throw this.firstOmission;
    if (isPointer(root)) throw pointerRefusal(root);
    return value;
  }

  private async evaluated(expression: string): Promise<WalkedVariable> {
    const { result, ...rest } = await this.requests.evaluate(expression);
    return { ...rest, name: expression, value: result, path: operandOf(expression) };
  }

  private rowsInRange(first: number, last: number): Promise<PlainValue[]> {
    return this.list(last - first + 1, async (index) => {
      const row = await this.evaluated(this.requests.expression.replace(ROW_RANGE, `[${first + index}]`));
      return this.plain(row, { lists: 1, holders: 0 });
    });
  }

  private need(count: number): void {
    if (this.valueCount + count <= LIMITS.walkedValues) return;
    throw new Refusal(VALUE_REFUSALS.tooLarge({ expression: this.requests.expression, count: LIMITS.walkedValues }));
  }

  private spend(count: number): void {
    this.need(count);
    this.valueCount += count;
  }

  /** The first item tells how large the whole will be, so a board that is too large is refused after one row. */
  private async list(length: number, itemAt: (index: number) => Promise<PlainValue>): Promise<PlainValue[]> {
    const countBefore = this.valueCount;
    const items = [];
    for (let index = 0; index < length; index++) {
      items.push(await itemAt(index));
      if (index === 0) this.need((this.valueCount - countBefore) * (length - 1));
    }
    this.requests.options.onProgress?.(this.valueCount);
    return items;
  }

  private async plain(variable: WalkedVariable, depth: WalkDepth): Promise<PlainValue> {
    if (UNREADABLE.test(variable.value)) throw this.requests.notEvaluated(variable.value);
    if (isPointer(variable)) return this.pointedAt(variable, depth);
    if (variable.variablesReference === 0) return this.leaf(variable);
    this.need(statedLength(variable));
    const { items, fields } = await childrenOf(this.requests, variable);
    const isWrapper = fields.length === 1 && (WRAPPED.test(fields[0].name) || REFERENCE.test(variable.value));
    if (isWrapper && WRAPPED.test(fields[0].name)) return this.plain(fields[0], depth);
    if (isWrapper) return this.plain({ ...fields[0], path: variable.path }, depth);
    if (items.length > 0 || fields.length === 0) return this.collection(variable, items, depth);
    return this.record(variable, fields, depth);
  }

  private async leaf(variable: WalkedVariable): Promise<PlainValue> {
    const string = stringIn(variable.value);
    if (!string) {
      this.spend(1);
      return scalarIn(variable.value, variable.type);
    }
    const length = await lengthOfCharacterArray(this.requests, variable);
    this.spend(length ?? string.text.length);
    this.requests.options.onProgress?.(this.valueCount);
    if (length !== undefined) return cellsOfCharacterArray(this.requests, variable, length);
    if (string.isCutShort) throw this.requests.cutShort();
    return string.text;
  }

  /** A pointer to one object is followed. One that may point at the first of many is not, since that is a part. */
  private async pointedAt(pointer: WalkedVariable, depth: WalkDepth): Promise<PlainValue> {
    const { path, value, variablesReference } = pointer;
    if (depth.lists === 1) {
      const text = stringIn(value)?.text;
      if (text && [...text].every((sign) => isPrintable(sign.charCodeAt(0)))) return this.leaf(pointer);
      // In `*rows@10`, the name of the rows is `rows`.
      const rows = path.replace(/\[\d+\]$/, '').replace(/^\(\*(.+)@\w+\)$/, '$1');
      throw pointerRefusal({ ...pointer, path: rows }, true);
    }
    if (depth.lists > 1 && NULL_ADDRESS.test(value)) return null;
    if (variablesReference === 0 || NULL_ADDRESS.test(value)) throw pointerRefusal(pointer);
    const { items, fields } = await childrenOf(this.requests, { ...pointer, type: undefined });
    if (items.length > 0 || fields.length === 0) throw pointerRefusal(pointer);
    // gdb gives the object as the only child. Other debuggers give its fields.
    const [target] = fields;
    const isTarget = fields.length === 1 && (target.name === 'value' || target.name.startsWith('*'));
    if (!isTarget) return this.record(pointer, fields, depth);
    const isContainer = CONTAINER_TYPE.test(target.type ?? '');
    if (!isContainer && (isPointer(target) || statedLength(target) > 0)) throw pointerRefusal(pointer);
    const object = await this.plain({ ...target, path }, depth);
    if (isContainer || (isRecord(object) && (depth.lists > 0 || holdsCollection(object)))) return object;
    throw this.firstOmission ?? pointerRefusal(pointer);
  }

  private async collection(
    parent: WalkedVariable,
    items: readonly WalkedVariable[],
    depth: WalkDepth,
  ): Promise<PlainValue> {
    const { type = '', value } = parent;
    if (depth.lists === DEEPEST_LIST)
      throw new Refusal(VALUE_REFUSALS.noBoard({ expression: this.requests.expression }));
    const indices = items.map(({ name }) => indexOfName(name));
    const bits = Number(BITSET_TYPE.exec(type)?.[1] ?? 0);
    if (bits > 0) {
      // Only the bits that are set are shown.
      this.spend(bits);
      const setBits = new Set(indices);
      return Array.from({ length: bits }, (_, bit) => Number(setBits.has(bit)));
    }
    const isSet = SET_TYPE.test(type) || SET_TYPE.test(value);
    if (!isSet && indices.some((index, place) => index !== indices[0] + place)) throw this.requests.cutShort();
    const values = await this.list(items.length, (index) =>
      this.plain(items[index], { ...depth, lists: depth.lists + 1 }),
    );
    if (isSet) return { members: values };
    // gdb gives each key of a map and then its value.
    const isMap = (MAP_TYPE.test(type) || MAP_TYPE.test(value)) && values.length === 2 * statedLength(parent);
    if (!isMap) return values;
    return { entries: values.flatMap((key, index) => (index % 2 === 0 ? [[key, values[index + 1]] as const] : [])) };
  }

  private async record(parent: WalkedVariable, all: readonly WalkedVariable[], depth: WalkDepth): Promise<PlainRecord> {
    if (all.some(({ name }) => INNER_WORKINGS.test(name)))
      throw new Refusal(VALUE_REFUSALS.rawContainer({ expression: parent.path }));
    const fields: Record<string, PlainValue> = {};
    for (const field of wantedFields(parent, all, depth)) {
      try {
        fields[field.name] = await this.plain(field, { ...depth, holders: depth.holders + 1 });
      } catch (error) {
        if (!isOmissible(error)) throw error;
        // A pointer without children is a name or a handle, and seldom the board.
        if (field.variablesReference > 0) this.firstOmission ??= error;
      }
    }
    return { fields };
  }
}

/** An object may hold pointers to anything beside its board. */
const isOmissible = (error: unknown): error is Refusal =>
  error instanceof Refusal && /^value\.(pointer|pointerRows|rawContainer|noBoard)$/.test(error.reason.code);

export const walkValue = (requests: ValueRequests): Promise<PlainValue> => new ValueWalk(requests).whole();
