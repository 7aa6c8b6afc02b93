/** The way that works with any debug adapter: ask for the children of each variable, as the Variables view does. */
import { LIMITS } from '../../../core/life/limits';
import { Refusal } from '../../../core/messages/refusal';
import { VALUE_REFUSALS } from '../../../core/messages/topics/values';
import { isRecord, isScalar, type PlainRecord, type PlainValue } from '../../../core/values/plainValue';
import { cellsOfCharacterArray, lengthOfCharacterArray } from './characterArrays';
import { childrenOf, indexOfName, statedLength, type WalkedVariable } from './children';
import {
  bitsOf,
  isContainer,
  isInnerWorking,
  isPairField,
  isSetVariable,
  isStringObject,
  isWrapped,
  mapOf,
} from './containers';
import { isNull, isPointer, pointerRefusal, pointerRowRefusal, pointsAtKindOf, pointsAtText } from './pointers';
import { cellOfCharacter, scalarIn, stringIn } from './shownText';
import type { ValueRequests } from './source';

/** How many collections, and how many objects outside any collection, a variable lies in. */
interface WalkDepth {
  readonly lists: number;
  readonly holders: number;
}

const DEEPEST_LIST = 4;
const DEEPEST_HOLDER = 2;
/** `*grid[0..9]@20` is our own way to write ten rows that are pointers. Debuggers have none. */
const ROW_RANGE = /(?<=^\*.*)\[(\d+)\.\.(\d+)\]/;
/** gdb shows a reference so, with what it refers to as its only child. */
const REFERENCE = /^@0x[\da-f]+$/i;
/** Errors that debuggers give as values. */
const UNREADABLE = /^(<(error|optimi[sz]ed out|unavailable|unreadable|invalid)|-var-create:|error:)/i;

/** Whether there is a list anywhere in it. */
const holdsCollection = (value: PlainValue): boolean =>
  isRecord(value) ? Object.values(value.fields).some(holdsCollection) : !isScalar(value);

/** A name needs no brackets before `[0]` or `.field`. */
const operandOf = (expression: string): string =>
  /^(\w|\.|->|\[\w+\])+$/.test(expression) ? expression : `(${expression})`;

/** What a cell points at, such as its neighbours, is left out. So is a holder's pointer to another of its kind. */
function wantedFields(
  parent: WalkedVariable,
  all: readonly WalkedVariable[],
  depth: WalkDepth,
): readonly WalkedVariable[] {
  if (depth.lists === 0)
    return depth.holders < DEEPEST_HOLDER ? all.filter((field) => !pointsAtKindOf(field, parent)) : [];
  const isRow = depth.lists === 1 && all.length === 1 && statedLength(all[0]) > 0;
  if (isRow || all.every(isPairField)) return all;
  return all.filter((field) => field.variablesReference === 0 && !isPointer(field));
}

/** An object may hold pointers to anything beside its board. */
const isOmissible = (error: unknown): error is Refusal =>
  error instanceof Refusal && /^value\.(pointer|pointerRows|rawContainer|noBoard)$/.test(error.reason.code);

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
    if (variable.variablesReference === 0 || isStringObject(variable)) return this.leaf(variable);
    this.need(statedLength(variable));
    const { items, fields } = await childrenOf(this.requests, variable);
    if (fields.length === 1 && isWrapped(fields[0])) return this.plain(fields[0], depth);
    if (fields.length === 1 && REFERENCE.test(variable.value))
      return this.plain({ ...fields[0], path: variable.path }, depth);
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
    if (length !== undefined) {
      this.requests.options.onProgress?.(this.valueCount);
      return cellsOfCharacterArray(this.requests, variable, length);
    }
    if (string.isCutShort) throw this.requests.cutShort();
    const isCharacter = string.text.length === 1 && variable.value.startsWith("'");
    return isCharacter ? cellOfCharacter(string.text.charCodeAt(0), variable.type) : string.text;
  }

  /** A pointer to one object is followed. One that may point at the first of many is not, since that is a part. */
  private async pointedAt(pointer: WalkedVariable, depth: WalkDepth): Promise<PlainValue> {
    if (depth.lists === 1 && pointsAtText(pointer)) return this.leaf(pointer);
    if (depth.lists === 1) throw pointerRowRefusal(pointer);
    if (depth.lists > 1 && isNull(pointer)) return null;
    if (pointer.variablesReference === 0 || isNull(pointer)) throw pointerRefusal(pointer);
    const { items, fields } = await childrenOf(this.requests, { ...pointer, type: undefined });
    if (items.length > 0 || fields.length === 0) throw pointerRefusal(pointer);
    // gdb gives the object as the only child. Other debuggers give its fields.
    const [target] = fields;
    const isTarget = fields.length === 1 && (target.name === 'value' || target.name.startsWith('*'));
    if (!isTarget) return this.record(pointer, fields, depth);
    const pointee = { ...target, path: pointer.path };
    if (isContainer(pointee)) return this.plain(pointee, depth);
    if (isPointer(pointee) || statedLength(pointee) > 0) throw pointerRefusal(pointer);
    const object = await this.plain(pointee, depth);
    if (isRecord(object) && (depth.lists > 0 || holdsCollection(object))) return object;
    throw this.firstOmission ?? pointerRefusal(pointer);
  }

  private async collection(
    parent: WalkedVariable,
    items: readonly WalkedVariable[],
    depth: WalkDepth,
  ): Promise<PlainValue> {
    if (depth.lists === DEEPEST_LIST)
      throw new Refusal(VALUE_REFUSALS.noBoard({ expression: this.requests.expression }));
    const bits = bitsOf(parent, items);
    if (bits) {
      this.spend(bits.length);
      return bits;
    }
    const isSet = isSetVariable(parent);
    const indices = items.map(({ name }) => indexOfName(name));
    if (!isSet && indices.some((index, place) => index !== indices[0] + place)) throw this.requests.cutShort();
    const values = await this.list(items.length, (index) =>
      this.plain(items[index], { ...depth, lists: depth.lists + 1 }),
    );
    return isSet ? { members: values } : (mapOf(parent, values) ?? values);
  }

  private async record(parent: WalkedVariable, all: readonly WalkedVariable[], depth: WalkDepth): Promise<PlainRecord> {
    if (all.some(isInnerWorking)) throw new Refusal(VALUE_REFUSALS.rawContainer({ expression: parent.path }));
    const fields: Record<string, PlainValue> = {};
    for (const field of wantedFields(parent, all, depth)) {
      try {
        fields[field.name] = await this.plain(field, { ...depth, holders: depth.holders + 1 });
      } catch (error) {
        if (!isOmissible(error)) throw error;
        // A name or a handle is seldom the board.
        if (!pointsAtText(field) && field.type !== 'void *') this.firstOmission ??= error;
      }
    }
    return { fields };
  }
}

export const walkValue = (requests: ValueRequests): Promise<PlainValue> => new ValueWalk(requests).whole();
