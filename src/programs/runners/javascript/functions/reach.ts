/**
 * The code that some code may run: the pieces that give its variables their values, then theirs, and so on. Nothing says
 * which object a method is called on, so a method counts as soon as its name is mentioned anywhere in that code.
 */
import type { FileVariable } from './parsedFile';
import type { CodePiece, Surroundings } from './pieces';
import { type FunctionNode, isFunction, memberNameOf, nodesIn, type SyntaxNode, usesThis } from './syntax';

/** The language calls these without their being named. */
const CALLED_UNNAMED = ['constructor', 'toString', 'valueOf', 'toJSON', 'next'];

/** Taken before any program has run, and added globals of its own. */
export const NODE_GLOBALS: ReadonlySet<string> = new Set([...Object.getOwnPropertyNames(globalThis), 'require']);

export const isBuiltIn = ({ name, home }: FileVariable): boolean => !home && NODE_GLOBALS.has(name);

export class CodeReach {
  readonly nodes = new Set<SyntaxNode>();
  readonly pieces = new Set<CodePiece>();
  /** The outer variables that it names. */
  readonly variables = new Set<FileVariable>();
  readonly mentioned = new Set<string>();
  /** The methods that were met before their names were. */
  private readonly waiting = new Map<string, SyntaxNode[]>();
  /** Set after a call such as `rules[state]()`, which may be of any method. */
  private callsAnyMethod = false;

  constructor(
    private readonly around: Surroundings,
    private readonly follows: (piece: CodePiece, variable: FileVariable) => boolean,
  ) {}

  add(root: SyntaxNode): this {
    if (this.nodes.has(root)) return this;
    const found = nodesIn(root, (node) => !this.nodes.has(node) && !this.putOff(node));
    for (const node of found) this.nodes.add(node);
    for (const node of found) this.notice(node);
    return this;
  }

  addPiece(piece: CodePiece): void {
    this.pieces.add(piece);
    this.add(piece.node);
  }

  addVariable(variable: FileVariable): void {
    if (this.variables.has(variable) || !this.around.isOuter(variable)) return;
    this.variables.add(variable);
    if (isBuiltIn(variable)) return;
    // A global function may have been set as a member of the window.
    if (!variable.home) this.mention(variable.name);
    for (const piece of this.around.writersOf(variable)) if (this.follows(piece, variable)) this.addPiece(piece);
  }

  /** Adds the methods in this code, each once its name is mentioned, and nothing else of it. */
  addMethodsIn(root: SyntaxNode): void {
    const methods = nodesIn(root).filter((node) => this.methodNameOf(node) !== undefined);
    for (const method of methods) if (!this.putOff(method)) this.add(method);
  }

  mention(name: string): void {
    if (this.mentioned.has(name)) return;
    this.mentioned.add(name);
    for (const method of this.waiting.get(name) ?? []) this.add(method);
    // Such as `Array.prototype.clone = …`.
    for (const piece of this.around.pieces)
      if (piece.member === name && piece.writes.some(isBuiltIn) && this.follows(piece, piece.writes[0]))
        this.addPiece(piece);
  }

  private methodNameOf(node: SyntaxNode): string | undefined {
    if (!isFunction(node)) return undefined;
    const holder = this.around.file.parentOf(node);
    const name = memberNameOf(holder?.type === 'AssignmentExpression' ? holder.left : holder);
    return name === 'exports' || CALLED_UNNAMED.includes(name ?? '') ? undefined : name;
  }

  private putOff(node: SyntaxNode): boolean {
    const name = this.methodNameOf(node);
    if (name === undefined || this.mentioned.has(name) || this.callsAnyMethod) return false;
    this.waiting.set(name, [...(this.waiting.get(name) ?? []), node]);
    return true;
  }

  private notice(node: SyntaxNode): void {
    const { file } = this.around;
    const parent = file.parentOf(node);
    const variable = file.variableAt(node);
    if (variable) this.addVariable(variable);
    const isSet = parent?.type === 'AssignmentExpression' && parent.operator === '=' && parent.left === node;
    const isRead = (node.type === 'MemberExpression' && !isSet) || parent?.type === 'ObjectPattern';
    if (!isRead) return;
    const name = memberNameOf(node);
    if (name !== undefined) this.mention(name);
    else if (parent?.type === 'CallExpression' && parent.callee === node) this.openAllMethods();
  }

  openAllMethods(): void {
    this.callsAnyMethod = true;
    for (const method of [...this.waiting.values()].flat()) this.add(method);
  }
}

/** What may run during a call of the function. Only a loaded program can tell that a variable `isCallable` as well. */
export function reachOfCall(
  around: Surroundings,
  node: FunctionNode,
  isCallable: (variable: FileVariable) => boolean = () => false,
): CodeReach {
  const reach = new CodeReach(around, (piece, variable) => piece.holdsCode || isCallable(variable)).add(node);
  if (usesThis(node)) for (const piece of around.pieces) if (piece.holdsCode) reach.addMethodsIn(piece.node);
  return reach;
}
