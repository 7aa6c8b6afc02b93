/**
 * Runs the part of a file that some code needs. A piece that fails, most often for want of a page, is left out, and the
 * rest is run again. Its variables then do not exist, so whatever reads one gets a ReferenceError, never a made-up value.
 */
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { excerptText } from './excerptText';
import { isMainProgram } from './mainProgram';
import type { FileVariable } from './parsedFile';
import { type CodePiece, HOST, type Surroundings } from './pieces';
import { CodeReach, isBuiltIn } from './reach';
import { contains, memberNameOf, nodesIn, ownNodesIn, placesAssignedBy, type SyntaxNode } from './syntax';

/** How a file gets at others. */
export interface FileImports {
  require(specifier: string): unknown;
  /** `name` is `*` for the whole module. */
  importFrom(specifier: string, name: string): unknown;
}

/** What the excerpt's code shares with us, as `HOST`. */
export interface ExcerptHost extends FileImports {
  readonly meta: object;
  readonly module: { exports: unknown };
  /** The index of the piece under way. */
  running: number;
  enter?: () => void;
  /** Evaluates code in the innermost scope. */
  evaluate(code: string): unknown;
  default?: unknown;
}

export interface ExcerptOrders {
  readonly around: Surroundings;
  /** Adds to the reach what is wanted of the file. */
  want(reach: CodeReach): void;
  /** The function under test. No piece that calls it is run. */
  readonly step?: SyntaxNode;
  /** Variables that the step sets before it reads them, such as shared counters. */
  readonly scratch?: readonly FileVariable[];
  /** Variables whose values come from us. */
  readonly given?: readonly string[];
  /** Calls such as `init()`, which are tried although they set no variable themselves. */
  readonly setups?: readonly CodePiece[];
}

interface CompiledExcerpt {
  readonly needs: CodeReach;
  readonly pieces: readonly CodePiece[];
  start(host: ExcerptHost, given: Readonly<Record<string, unknown>>): void;
}

/** The value of some code, or nothing if it cannot be worked out. */
export function attempt(host: ExcerptHost, code: string): { value: unknown } | undefined {
  try {
    return { value: host.evaluate(code) };
  } catch {
    return undefined;
  }
}

export function missingNameIn(error: unknown): string | undefined {
  return error instanceof ReferenceError ? /^(\S+) is not defined/.exec(error.message)?.[1] : undefined;
}

export class Excerpt {
  /** The variables that could not be worked out, each with the error that was in the way. */
  readonly lost = new Map<FileVariable, unknown>();
  private readonly failedPieces = new Set<CodePiece>();
  private readonly failedProperties = new Set<SyntaxNode>();
  /** Lost objects of which only members are read that the file itself sets, as after `canvas.width = 800`. */
  private readonly records = new Set<FileVariable>();
  private readonly mainProgram = new Map<CodePiece, boolean>();
  private compiled: CompiledExcerpt;

  constructor(readonly orders: ExcerptOrders) {
    this.compiled = this.compile();
  }

  get pieces(): readonly CodePiece[] {
    return this.compiled.pieces;
  }

  /** Makes all of the excerpt's variables anew. `onStart` may be called several times. */
  run(
    imports: FileImports,
    given: Readonly<Record<string, unknown>>,
    onStart?: (host: ExcerptHost) => void,
  ): ExcerptHost {
    const file = this.orders.around.file.path;
    const meta = { url: pathToFileURL(file).href, filename: file, dirname: path.dirname(file) };
    for (;;) {
      const host: ExcerptHost = { ...imports, meta, module: { exports: {} }, running: -1, evaluate: () => undefined };
      onStart?.(host);
      try {
        this.compiled.start(host, given);
        return host;
      } catch (error) {
        if (host.running < 0) throw error;
        this.leaveOut(this.compiled.pieces[host.running], error);
        this.compiled = this.compile();
      }
    }
  }

  mayRun(piece: CodePiece): boolean {
    const isMain = this.mainProgram.get(piece) ?? isMainProgram(this.orders.around, piece, this.orders.step);
    this.mainProgram.set(piece, isMain);
    return !isMain && !this.failedPieces.has(piece);
  }

  private isWanted(piece: CodePiece, variable: FileVariable): boolean {
    const { scratch = [], given = [] } = this.orders;
    if (given.includes(variable.name) || this.lost.has(variable)) return false;
    return (piece.isDeclaration || !scratch.includes(variable)) && this.mayRun(piece);
  }

  private compile(): CompiledExcerpt {
    const { around, scratch = [], given = [], setups = [] } = this.orders;
    const needs = new CodeReach(around, (piece, variable) => this.isWanted(piece, variable));
    this.orders.want(needs);
    for (const piece of setups) if (this.mayRun(piece)) needs.addPiece(piece);
    const pieces = [...needs.pieces];
    const declared = scratch.filter(({ home }) => home).map(({ name }) => name);
    const records = [...this.records].map(({ name }) => name);
    const names = [...new Set([...declared, ...records, ...given])];
    const parameters = [HOST, 'require', 'module', 'exports', '__filename', '__dirname', ...names];
    const filename = around.file.path;
    const code = compileFunction(excerptText(around, pieces, this.failedProperties), parameters, { filename });
    const start: CompiledExcerpt['start'] = (host, values) => {
      const { require, module } = host;
      const ours = names.map((name) => values[name] ?? (records.includes(name) ? {} : undefined));
      code.call(module.exports, host, require, module, module.exports, filename, path.dirname(filename), ...ours);
      for (let enter = host.enter; enter; enter = host.enter) {
        host.enter = undefined;
        enter();
      }
    };
    return { needs, pieces, start };
  }

  /** A member that fails takes no more than itself along. `OuterValues` notices if the step needs it. */
  private leaveOut(piece: CodePiece, error: unknown): void {
    const properties = this.propertiesThatRead(piece, missingNameIn(error));
    for (const property of properties) this.failedProperties.add(property);
    if (properties.length > 0) return;
    this.failedPieces.add(piece);
    if (this.orders.setups?.includes(piece) || piece.member !== undefined) return;
    for (const variable of piece.writes) {
      if (isBuiltIn(variable) || variable.name === 'exports') continue;
      if (piece.isDeclaration && !this.records.has(variable) && this.isRecord(variable)) this.records.add(variable);
      else this.lose(variable, error);
    }
  }

  private lose(variable: FileVariable, error: unknown): void {
    this.records.delete(variable);
    this.lost.set(variable, error);
  }

  /** One object often holds both the canvas and the step. */
  private propertiesThatRead(piece: CodePiece, name: string | undefined): SyntaxNode[] {
    const { file } = this.orders.around;
    const isProperty = (node: SyntaxNode): boolean =>
      file.parentOf(node)?.type === 'ObjectExpression' &&
      memberNameOf(node) !== undefined &&
      !this.failedProperties.has(node);
    const reads = (node: SyntaxNode): boolean => file.variablesAt(ownNodesIn(node)).some((each) => each.name === name);
    const failing = ownNodesIn(piece.node).filter((node) => isProperty(node) && reads(node));
    return failing.filter((node) => !failing.some((inner) => inner !== node && contains(node, inner)));
  }

  private isRecord(variable: FileVariable): boolean {
    const { file } = this.orders.around;
    const { nodes } = this.compiled.needs;
    const failed = new Set([...this.failedPieces].flatMap(({ node }) => nodesIn(node)));
    const setters = this.compiled.pieces.filter((piece) => !this.failedPieces.has(piece));
    const assigned = setters.flatMap(({ node }) => ownNodesIn(node).flatMap(placesAssignedBy));
    const isOwnMember = (node: SyntaxNode | undefined): boolean =>
      node?.type === 'MemberExpression' && file.variableAt(node.object) === variable;
    const members = assigned.filter(isOwnMember).map(memberNameOf);
    const uses = [...nodes].filter((node) => file.variableAt(node) === variable && !failed.has(node));
    const isSet = (member: SyntaxNode | undefined): boolean =>
      isOwnMember(member) && memberNameOf(member) !== undefined && members.includes(memberNameOf(member));
    return members.length > 0 && uses.every((use) => isSet(file.parentOf(use)));
  }
}
