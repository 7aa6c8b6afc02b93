/** How to get hold of a function once the pieces around it have run, and how a test in the file would write its call. */
import { pathToFileURL } from 'node:url';
import type { LoadedFunction } from '../../../functionWire';
import { type BareInstance, bareInstanceOf, constructorOf } from './bareInstance';
import { DEFAULT_EXPORT, type FunctionDefinition, RETURNED } from './definitions';
import type { ExcerptHost } from './excerpt';
import { runnableTextOf } from './excerptText';
import { obstacleIn } from './mainProgram';
import type { ParsedFile } from './parsedFile';
import { Surroundings } from './pieces';
import { type CodeReach, reachOfCall } from './reach';
import { firstLineOf, isClass, isFunction, memberNameOf, nodesIn, type SyntaxNode, usesThis } from './syntax';

export interface HeldFunction {
  readonly call: (...args: unknown[]) => unknown;
  /** Its `this`. */
  readonly receiver?: unknown;
  /** An expression that makes the receiver, if that is an instance. */
  readonly making?: string;
  readonly unfinished?: BareInstance['unfinished'];
}

type Members = Record<string, unknown>;
type Maker = (new () => Members) & { prototype: Members };

/** How a module gets at its own default export, if that has no name. */
const OWN_DEFAULT = '((await import(import.meta.url)).default)';

/** A value that no variable leads to is written out again, on its own lines. */
function codeInPlace(file: ParsedFile, node: SyntaxNode): string {
  const holder = file.parentOf(node);
  const isMethod = holder?.type === 'MethodDefinition' || (holder?.type === 'Property' && holder.method);
  const keyword =
    isFunction(node) && isMethod ? `${node.async ? 'async ' : ''}function${node.generator ? '*' : ''}` : '';
  const opening = (file.isStrict(node) ? "'use strict';" : '') + '\n'.repeat(firstLineOf(node) - 1);
  return `${opening}(${keyword}${runnableTextOf(file, node)})\n//# sourceURL=${pathToFileURL(file.path).href}`;
}

/** As after `var self = this`. */
function usesAliasOfThis(file: ParsedFile, root: SyntaxNode): boolean {
  const aliases = file.nodes.flatMap((node) =>
    node.type === 'VariableDeclarator' && node.init?.type === 'ThisExpression' ? node.id : [],
  );
  return file.variablesAt(nodesIn(root)).some((variable) => file.variablesAt(aliases).includes(variable));
}

export class Callee {
  /** The scopes that must be run. */
  readonly around: Surroundings;
  /** The function itself, or the object or class that has it, unless a variable leads there. */
  private readonly inPlace?: SyntaxNode;
  private readonly key: string;
  private readonly isOfInstance: boolean;
  private readonly ownerNames: readonly string[];
  private isConstructorSafe?: boolean;
  private bare?: BareInstance;

  constructor(
    private readonly file: ParsedFile,
    private readonly definition: FunctionDefinition,
  ) {
    const { node } = definition;
    const { names, root } = definition.path;
    this.key = names[names.length - 1];
    this.isOfInstance = names.at(-2) === 'prototype';
    this.ownerNames = names.slice(0, this.isOfInstance ? -2 : -1);
    const hasVariable = root !== undefined && names[0] !== 'window';
    const needsOwner = usesThis(node) || (this.isOfInstance && usesAliasOfThis(file, node));
    if (names.length === 1 ? !hasVariable : !needsOwner) this.inPlace = node;
    else if (!hasVariable) this.inPlace = this.owner ?? node;
    this.around = new Surroundings(file, this.inPlace ?? this.placeOfVariable);
  }

  /** The class or the object in which it is written. */
  private get owner(): SyntaxNode | undefined {
    const [member, ...outer] = this.file.ancestorsOf(this.definition.node);
    if (member.type === 'Property') return outer[0];
    return outer.find(isClass);
  }

  private get placeOfVariable(): SyntaxNode {
    const { node, path } = this.definition;
    return this.ownerNames.length === 0 ? node : path.holder;
  }

  want(needs: CodeReach): void {
    const { names, root } = this.definition.path;
    for (const name of names) needs.mention(name);
    needs.add(this.inPlace ?? root ?? this.definition.node);
  }

  /** `reached` is the code that a call may run. A class is only made if that needs more of `this` than its methods. */
  take(host: ExcerptHost, reached: CodeReach): HeldFunction {
    const found = host.evaluate(this.inPlace ? codeInPlace(this.file, this.inPlace) : this.codeOfOwner);
    if (this.inPlace === this.definition.node || this.ownerNames.length === 0)
      return { call: callable(found, this.key) };
    const methodOf = (receiver: unknown): HeldFunction => ({
      call: callable((receiver as Members)[this.key], this.key),
      receiver,
    });
    if (!this.isOfInstance) return methodOf(found);
    if (this.needsOnlyMethods(found as Maker, reached)) return methodOf((found as Maker).prototype);
    const { file, maker } = this;
    const made = this.bare ? undefined : this.tryToMake(found as Maker);
    if (made) return { ...methodOf(made), making: `new ${this.writtenNames.slice(0, -2).join('.')}()` };
    if (!maker) throw new ReferenceError(`${this.key} is not defined`);
    this.bare ??= bareInstanceOf({ file, maker, name: this.codeOfOwner, mentioned: reached.mentioned, host });
    const { code, unfinished } = this.bare;
    return { ...methodOf(host.evaluate(code)), making: code, unfinished };
  }

  /** How a test calls it. */
  written(held?: HeldFunction): Pick<LoadedFunction, 'callee' | 'isAsync' | 'supplied'> {
    const names = this.writtenNames;
    const isMade = this.isOfInstance && (!this.isOnPrototype || this.hasNoConstructor);
    const making = held?.making ?? (isMade ? `new ${names.slice(0, -2).join('.')}()` : undefined);
    const isAsync = names[0] === OWN_DEFAULT || this.definition.node.async;
    return { callee: making ? `${making}.${this.key}` : names.join('.'), isAsync, supplied: [] };
  }

  private get writtenNames(): string[] {
    const [first, ...rest] = this.definition.path.names;
    return [first === DEFAULT_EXPORT ? OWN_DEFAULT : first, ...rest].filter((name) => name !== RETURNED);
  }

  /** The class or the function that makes the instances. */
  private get maker(): SyntaxNode | undefined {
    if (isClass(this.owner)) return this.owner;
    const variable = this.file.variableAt(this.definition.path.root ?? this.file.tree);
    const piece = variable && this.around.writersOf(variable).find(({ isDeclaration }) => isDeclaration);
    return piece && nodesIn(piece.node).find((node) => isFunction(node) || isClass(node));
  }

  /** A constructor that takes arguments, starts the game or fails is of no use. */
  private tryToMake(Made: Maker): Members | undefined {
    const constructor = this.maker && constructorOf(this.maker);
    this.isConstructorSafe ??= !constructor || !obstacleIn(this.file, reachOfCall(this.around, constructor).nodes);
    if (Made.length > 0 || !this.isConstructorSafe) return undefined;
    try {
      return new Made();
    } catch {
      return undefined;
    }
  }

  private get codeOfOwner(): string {
    return this.ownerNames.join('.') || this.key;
  }

  private get isOnPrototype(): boolean {
    const holder = this.file.parentOf(this.definition.node);
    if (holder?.type === 'AssignmentExpression') return !usesThis(holder.left);
    return holder?.type !== 'PropertyDefinition';
  }

  private get hasNoConstructor(): boolean {
    const { owner } = this;
    return isClass(owner) && !owner.superClass && !constructorOf(owner);
  }

  private needsOnlyMethods({ prototype }: Maker, reached: CodeReach): boolean {
    const isMethod = (name = ''): boolean =>
      typeof Object.getOwnPropertyDescriptor(prototype, name)?.value === 'function';
    const uses = [...reached.nodes].filter(({ type }) => type === 'ThisExpression');
    return isMethod(this.key) && uses.every((use) => isMethod(memberNameOf(this.file.parentOf(use))));
  }
}

function callable(value: unknown, name: string): HeldFunction['call'] {
  if (typeof value !== 'function') throw new ReferenceError(`${name} is not defined`);
  return value as HeldFunction['call'];
}
