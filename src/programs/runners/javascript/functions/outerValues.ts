/** Looks at the values outside a function that its code reads: which are constants, and which nothing has set. */
import { types } from 'node:util';
import type { WireValue, ProgramConstant } from '../../../functionWire';
import { isFieldInConstructor, literalOf, scratchVariablesIn } from './codeFacts';
import { attempt, type Excerpt, type ExcerptHost, missingNameIn } from './excerpt';
import type { FileVariable } from './parsedFile';
import type { Surroundings } from './pieces';
import { told } from './wireValues';
import { type CodeReach, isBuiltIn } from './reach';
import {
  isFunction,
  memberNameOf,
  namesAlong,
  nodesIn,
  ownNodesIn,
  placesAssignedBy,
  placesChangedBy,
  type SyntaxNode,
} from './syntax';

const MOST_ITEMS_TOLD = 4;
const MOST_MEMBERS = 50;
const LAST_INDEX = /max|last/i;
/** As in `this.config.size.rows`. */
const DEEPEST_MEMBER = 3;

export interface OuterValueOrders {
  readonly around: Surroundings;
  readonly reach: CodeReach;
  /** The part of the reach that runs during a call. */
  readonly running: readonly SyntaxNode[];
  readonly excerpt: Excerpt;
  readonly host: ExcerptHost;
}

const isSequence = (value: unknown): value is ArrayLike<unknown> => Array.isArray(value) || types.isTypedArray(value);
const isCollection = (value: unknown): value is ReadonlySet<unknown> => types.isSet(value) || types.isMap(value);
const isScalar = (value: unknown): boolean => Object(value) !== value;
const isMissing = (value: unknown): boolean => value === undefined || Number.isNaN(value);

/** Whether it looks as a variable does that waits to be given its value. */
function isBlank(value: unknown): boolean {
  if (isSequence(value)) return value[0] !== 0 && (!isScalar(value[0]) ? isBlank(value[0]) : value[0] == null);
  if (isCollection(value)) return value.size === 0;
  if (isScalar(value)) return isMissing(value) || value === null || value === 0 || value === '';
  return typeof value === 'object' && Object.keys(value as object).length === 0;
}

function constantOf(name: string, value: unknown, isRead: boolean): ProgramConstant {
  const plain = (): WireValue => told(value, new Map(typeof value === 'symbol' ? [[value, name]] : []));
  if (isScalar(value)) return { name, value: plain(), isRead };
  const items = isSequence(value) || isCollection(value) ? Array.from(value) : Object.values(value as object);
  const isSmall = items.length <= MOST_ITEMS_TOLD && items.every(isScalar);
  const shape = isSequence(value) ? [value.length, ...(isSequence(value[0]) ? [value[0].length] : [])] : undefined;
  return { name, value: isSmall ? plain() : undefined, shape, isRead };
}

export class OuterValues {
  readonly constants = new Map<string, ProgramConstant>();
  readonly unbound = new Set<string>();
  readonly unprepared = new Set<string>();
  /** The variables that some call at the top level may have been meant to fill. */
  readonly blank: FileVariable[] = [];
  private readonly assigned: ReadonlySet<string>;
  /** The code that is not run. */
  private readonly idle: readonly SyntaxNode[];
  /** What that code would change: whole chains of names, and each member along any of them. */
  private readonly idlePlaces: readonly (readonly string[])[];
  private readonly idleMembers: ReadonlySet<string | undefined>;

  constructor(private readonly orders: OuterValueOrders) {
    const { around, running, excerpt } = orders;
    const run = new Set([
      ...running,
      ...excerpt.pieces.flatMap(({ node }) => (isFunction(node) ? [] : ownNodesIn(node))),
    ]);
    this.idle = around.file.nodes.filter((node) => !run.has(node));
    const changed = this.idle.flatMap(placesChangedBy).filter((place) => !isFieldInConstructor(around.file, place));
    this.idlePlaces = changed.map((place) => namesAlong(place) ?? []).filter(([root]) => root !== 'this');
    this.idleMembers = new Set(changed.flatMap((place) => nodesIn(place).map(memberNameOf)));
    this.assigned = new Set(running.flatMap(placesAssignedBy).map((place) => namesAlong(place)?.join('.') ?? ''));
    const scratch = scratchVariablesIn(around, running);
    const read = around.file.variablesAt(running.filter((node) => !this.isOnlyAskedFor(node)));
    const outer = read.filter((variable) => around.isOuter(variable) && !isBuiltIn(variable));
    for (const variable of outer) if (!scratch.includes(variable)) this.lookAtVariable(variable);
    this.dropDerived(outer);
    this.doubtPixels();
    this.doubtLastIndices();
    this.addUnreadLiterals();
  }

  /** `unfinished` are the fields that a constructor which was not run may have had a hand in. */
  lookAtReceiver(receiver: unknown, unfinished: readonly string[] = []): void {
    this.lookAtMembers('this', receiver, 1);
    const used = this.membersReadOf('this');
    const methods = this.orders.around.file.nodes.filter(({ type }) => type === 'MethodDefinition').map(memberNameOf);
    for (const name of used) {
      const isHidden = name.startsWith('#') && !methods.includes(name);
      const isUnfinished = unfinished.includes(name) && !isScalar(memberOf(receiver as object, name));
      if (isHidden || isUnfinished) this.unprepared.add(`this.${name}`);
    }
  }

  private isOnlyAskedFor(node: SyntaxNode): boolean {
    const parent = this.orders.around.file.parentOf(node);
    return parent?.type === 'UnaryExpression' && parent.operator === 'typeof';
  }

  private lookAtVariable(variable: FileVariable): void {
    const { around, excerpt, host } = this.orders;
    const { name } = variable;
    const isChanged = around.file.variablesChangedBy(this.idle).includes(variable);
    const found = excerpt.orders.around.isOuter(variable) ? attempt(host, name) : undefined;
    if (found) {
      const isSetElsewhere = isChanged || (!isScalar(found.value) && this.isHandedOn(variable));
      if (isBlank(found.value)) this.blank.push(variable);
      this.lookAt(name, found.value, isSetElsewhere, 0);
    } else if (excerpt.orders.around.isOuter(variable)) {
      // The step may make a global of it, by setting it without a declaration.
      if (variable.home || isChanged || !this.assigned.has(name)) this.unbound.add(name);
    } else if (!around.writersOf(variable).some(({ node }) => nodesIn(node).some(isFunction))) {
      // It is a variable of the constructor, which we can neither read nor set.
      this.unprepared.add(name);
    }
  }

  /** What is handed to a function may be filled by it. */
  private isHandedOn(variable: FileVariable): boolean {
    const args = this.idle.flatMap((node) => (node.type === 'CallExpression' ? node.arguments : []));
    return this.orders.around.file.variablesAt(args).includes(variable);
  }

  private lookAt(name: string, value: unknown, isSetElsewhere: boolean, depth: number): void {
    const isSetHere = this.assigned.has(name);
    const isWaiting = isMissing(value) || (isSetElsewhere && isBlank(value) && !this.isCounter(name));
    if (isWaiting && isScalar(value) && !isSetHere) this.unbound.add(name);
    else if (isWaiting && isSetElsewhere) this.unprepared.add(name);
    const isConstant = typeof value !== 'function' && !(isScalar(value) && (isWaiting || isSetHere));
    if (isConstant) this.constants.set(name, constantOf(name, value, true));
    this.lookAtMembers(name, value, depth + 1);
  }

  /** A count of generations starts at 0 by right. */
  private isCounter(name: string): boolean {
    const counting = this.orders.running.filter((node) => placesAssignedBy(node).length === 0);
    const isCounted = (place: SyntaxNode): boolean => namesAlong(place)?.join('.') === name;
    return counting.some((node) => node.type !== 'CallExpression' && placesChangedBy(node).some(isCounted));
  }

  private membersReadOf(owner: string): string[] {
    const { running, around } = this.orders;
    const isOwner = (node: SyntaxNode | null | undefined): boolean => !!node && namesAlong(node)?.join('.') === owner;
    const isSet = (node: SyntaxNode): boolean => placesAssignedBy(around.file.parentOf(node) ?? node).includes(node);
    return running.flatMap((node) => {
      if (node.type === 'MemberExpression') return (isOwner(node.object) && !isSet(node) && memberNameOf(node)) || [];
      const isTakenApart = node.type === 'VariableDeclarator' && node.id.type === 'ObjectPattern' && isOwner(node.init);
      return isTakenApart ? nodesIn(node.id).flatMap((each) => memberNameOf(each) ?? []) : [];
    });
  }

  private lookAtMembers(owner: string, value: unknown, depth: number): void {
    if (isScalar(value) || isSequence(value) || isCollection(value) || depth > DEEPEST_MEMBER) return;

    const own = Object.keys(value as object).filter((key) => /^[a-z_$][\w$]*$/i.test(key));
    const read = this.membersReadOf(owner).filter((key) => !key.startsWith('#'));
    const setLater = this.idlePlaces
      .filter((names) => names.slice(0, -1).join('.') === owner)
      .flatMap((names) => names.slice(-1));
    for (const key of new Set([...own.slice(0, MOST_MEMBERS), ...read, ...setLater])) {
      const name = `${owner}.${key}`;
      const member = memberOf(value as object, key);
      if (this.orders.reach.mentioned.has(key)) this.lookAt(name, member, this.idleMembers.has(key), depth);
      else if (isScalar(member) && !isMissing(member)) this.constants.set(name, constantOf(name, member, false));
    }
  }

  /** What failed only for want of an unbound name will be worked out once that is bound. */
  private dropDerived(outer: readonly FileVariable[]): void {
    const isDerived = (variable: FileVariable): boolean => {
      const missing = missingNameIn(this.orders.excerpt.lost.get(variable));
      return outer.some(({ name, home }) => name === missing && home && this.unbound.has(name));
    };
    for (const { name } of outer.filter(isDerived)) this.unbound.delete(name);
  }

  /** In `width / cellSize` the width is in pixels, so a number of cells would be no fair value for it. */
  private doubtPixels(): void {
    for (const node of this.orders.running) {
      const name = node.type === 'BinaryExpression' && node.operator === '/' && namesAlong(node.left)?.join('.');
      if (name && this.unbound.has(name)) this.unprepared.add(name);
    }
  }

  /** After `last = columns - 1` it is one less than a size, which its name need not tell. */
  private doubtLastIndices(): void {
    for (const node of this.orders.around.file.nodes) {
      if (node.type !== 'BinaryExpression' || node.operator !== '-' || literalOf(node.right) === undefined) continue;
      const [place] = placesAssignedBy(this.orders.around.file.parentOf(node) ?? node);
      const name = (place && namesAlong(place)?.join('.')) ?? '';
      const isIndex = node.left.type === 'Identifier' || LAST_INDEX.test(name);
      if (isIndex && this.unbound.has(name)) this.unprepared.add(name);
    }
  }

  private addUnreadLiterals(): void {
    for (const { node } of this.orders.around.pieces) {
      if (node.type !== 'VariableDeclarator' || node.id.type !== 'Identifier') continue;
      const { name } = node.id;
      const value = literalOf(node.init);
      if (value === undefined || this.constants.has(name) || this.unbound.has(name) || this.assigned.has(name))
        continue;
      this.constants.set(name, { name, value, isRead: this.unprepared.delete(name) });
    }
  }
}

/** A getter may throw. */
function memberOf(owner: object, key: string): unknown {
  try {
    return Reflect.get(owner, key);
  } catch {
    return undefined;
  }
}
