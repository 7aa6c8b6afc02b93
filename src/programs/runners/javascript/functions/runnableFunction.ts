/** One function of a file: runs what it needs, says what is known of it, and calls it. */
import { types } from 'node:util';
import type { AppliedFunction, FunctionArguments, LoadedFunction } from '../../../functionWire';
import type { ProgramFault } from '../../../wire';
import { faultOf, linesIn } from '../describing';
import { Callee, type HeldFunction } from './callee';
import { literalsIn, measuresRows, runningNodesOf, scratchVariablesIn, writesOutside } from './codeFacts';
import type { FunctionDefinition } from './definitions';
import { attempt, Excerpt, type ExcerptHost } from './excerpt';
import { reachOfPiece } from './mainProgram';
import { OuterValues } from './outerValues';
import { codeFor, exportsOf, type OwnModules } from './ownModules';
import type { FileVariable, ParsedFile } from './parsedFile';
import { type CodePiece, Surroundings } from './pieces';
import { built, told } from './wireValues';
import { CodeReach, NODE_GLOBALS, reachOfCall } from './reach';
import { contains, firstLineOf, lastLineOf, type SyntaxNode } from './syntax';

/** What `process.exit` throws during a call, so that the runner can go on. */
export class ExitCall extends Error {
  override name = 'process.exit';
}

interface ProgramState {
  readonly excerpt: Excerpt;
  readonly host: ExcerptHost;
  readonly held: HeldFunction;
}

/** The code that a call may run in one file, and the values that it finds there. */
interface FileInCall {
  readonly file: ParsedFile;
  readonly running: readonly SyntaxNode[];
  readonly values: OuterValues;
}

/** A function, or an object of one of the program's classes. */
function hasCode(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return typeof value === 'function';
  return !NODE_GLOBALS.has(value.constructor?.name ?? 'Object');
}

function missingModuleIn(error: unknown): string | undefined {
  const isMissing = types.isNativeError(error) && 'code' in error && error.code === 'MODULE_NOT_FOUND';
  return isMissing ? /'([^']+)'/.exec(error.message)?.[1] : undefined;
}

export class RunnableFunction {
  private readonly around: Surroundings;
  private readonly callee: Callee;
  private readonly reach: CodeReach;
  /** By the names of the variables whose values we give. */
  private readonly excerpts = new Map<string, Excerpt>();
  private setups: readonly CodePiece[] = [];
  /** The constants that hold symbols, which the wire knows by name. */
  private symbolNames: readonly string[] = [];
  private state?: ProgramState;
  private earlier: { returned?: unknown; args: readonly unknown[] } = { args: [] };

  constructor(
    private readonly file: ParsedFile,
    private readonly definition: FunctionDefinition,
    private readonly modules: OwnModules,
  ) {
    this.around = new Surroundings(file, definition.node);
    this.callee = new Callee(file, definition);
    this.reach = reachOfCall(this.around, definition.node);
  }

  load(): LoadedFunction {
    try {
      const state = this.start({});
      this.setups = this.setupsFor(state);
      if (this.setups.length === 0) return this.describe(state);
      this.excerpts.clear();
      return this.describe(this.start({}));
    } catch (error) {
      const nothing = {
        constants: [],
        unbound: [],
        literals: [],
        measuresRows: false,
        writesOutside: false,
      };
      const [cause = error] = this.excerpts.get('')?.lost.values() ?? [];
      return {
        ...this.callee.written(),
        ...nothing,
        fault: this.faultOf(cause),
        missingModule: missingModuleIn(cause),
      };
    }
  }

  async apply(request: FunctionArguments): Promise<AppliedFunction> {
    let prepared;
    try {
      prepared = this.prepare(request);
    } catch (error) {
      // The function was not even called, so this must pass for something that we lack, and not for its failure.
      return { returned: null, args: [], fault: { ...this.faultOf(error), error: 'ReferenceError' } };
    }
    const { args, held, host } = prepared;
    const names = new Map(this.symbolNames.map((name) => [this.read(name, host, held), name]));
    try {
      const outcome = Reflect.apply(held.call, held.receiver, args);
      const returned: unknown = types.isPromise(outcome) ? await outcome : outcome;
      this.earlier = { returned, args };
      return { returned: told(returned, names), args: args.map((each) => told(each, names)) };
    } catch (error) {
      return { returned: null, args: [], fault: this.faultOf(error), isDeliberate: this.isDeliberate(error) };
    }
  }

  private prepare({
    args: plain,
    globals,
    aliases = {},
    isSequel,
  }: FunctionArguments): ProgramState & { args: unknown[] } {
    let state = isSequel ? this.state : undefined;
    const build = (): unknown[] =>
      plain.map((value) =>
        built(value, {
          named: (name) => state && this.read(name, state.host, state.held),
          earlier: (source) => (source === 'returned' ? this.earlier.returned : this.earlier.args[source]),
        }),
      );
    const given = (args: unknown[]): Record<string, unknown> => ({
      ...globals,
      ...Object.fromEntries(Object.entries(aliases).map(([name, index]) => [name, args[index]])),
    });
    // Definitions may measure an aliased board, while the board that is handed over may hold their symbols.
    state ??= this.start(Object.keys(aliases).length > 0 ? given(build()) : globals);
    const args = build();
    for (const [name, value] of Object.entries(given(args))) {
      const assign = state.host.evaluate(`(function ($value) { ${name} = $value; })`) as HeldFunction['call'];
      assign.call(state.held.receiver, value);
    }
    return { ...state, args };
  }

  private read(name: string, host: ExcerptHost, { receiver }: HeldFunction): unknown {
    return (host.evaluate(`(function () { return ${name}; })`) as HeldFunction['call']).call(receiver);
  }

  /** Makes the program's variables, its modules and the instance anew. */
  private start(given: Readonly<Record<string, unknown>>): ProgramState {
    for (const name of Object.keys(globalThis)) if (!NODE_GLOBALS.has(name)) Reflect.deleteProperty(globalThis, name);
    this.modules.forget();
    const excerpt = this.excerptGiven(Object.keys(given).filter((name) => !name.includes('.')));
    const host = excerpt.run(this.modules.importsOf(this.file.path), given);
    this.state = { excerpt, host, held: this.callee.take(host, this.reach) };
    return this.state;
  }

  private excerptGiven(given: readonly string[]): Excerpt {
    const { callee, around, reach, setups } = this;
    const excerpt =
      this.excerpts.get(given.join()) ??
      new Excerpt({
        around: callee.around,
        want: (needs) => callee.want(needs),
        step: this.definition.node,
        scratch: scratchVariablesIn(around, runningNodesOf(around, reach)),
        given,
        setups,
      });
    this.excerpts.set(given.join(), excerpt);
    return excerpt;
  }

  /** The calls, such as `init()`, that would fill a variable which the function finds empty. */
  private setupsFor(state: ProgramState): CodePiece[] {
    const { file, callee } = this;
    const { blank } = this.ownFile(state).values;
    const fills = (piece: CodePiece): boolean => {
      const { node } = piece;
      if (node.type !== 'ExpressionStatement' || node.expression.type !== 'CallExpression') return false;
      if (!file.variableAt(node.expression.callee)?.home) return false;
      const changed = file.variablesChangedBy([...reachOfPiece(callee.around, piece).nodes]);
      return [...changed, ...file.variablesAt(node.expression.arguments)].some((each) => blank.includes(each));
    };
    return blank.length === 0
      ? []
      : callee.around.pieces.filter((piece) => fills(piece) && state.excerpt.mayRun(piece));
  }

  private ownFile({ excerpt, host, held }: ProgramState): FileInCall {
    const { around, file } = this;
    const reach = reachOfCall(around, this.definition.node, ({ name }) => hasCode(attempt(host, name)?.value));
    const running = runningNodesOf(around, reach);
    const values = new OuterValues({ around, reach, running, excerpt, host });
    if (held.receiver) values.lookAtReceiver(held.receiver, held.unfinished);
    return { file, running, values };
  }

  /** A helper in another file may hold the size or the states. */
  private importedFile(excerpt: Excerpt, host: ExcerptHost): FileInCall {
    const { around } = excerpt.orders;
    const isCallable = (variable: FileVariable): boolean => hasCode(attempt(host, codeFor(variable))?.value);
    const reach = new CodeReach(around, (piece, variable) => {
      return piece.holdsCode || variable.name === 'exports' || isCallable(variable);
    });
    reach.openAllMethods();
    for (const variable of exportsOf(around).values()) reach.addVariable(variable);
    const running = runningNodesOf(around, reach);
    return { file: around.file, running, values: new OuterValues({ around, reach, running, excerpt, host }) };
  }

  private describe(state: ProgramState): LoadedFunction {
    const own = this.ownFile(state);
    const imported = [...this.modules.hosts].map(([excerpt, host]) => this.importedFile(excerpt, host));
    const all = [...imported, own];
    const constants = [...new Map(all.flatMap(({ values }) => [...values.constants])).values()];
    const symbols = [...own.values.constants.values()].filter(
      ({ value }) => (value as { kind?: string })?.kind === 'named',
    );
    this.symbolNames = symbols.map(({ name }) => name);
    const unbound = [...own.values.unbound];
    const errors = [...state.excerpt.lost].filter(([{ name }]) => unbound.includes(name)).map(([, error]) => error);
    const importError = errors.find(missingModuleIn);
    const blankElsewhere = imported.flatMap(({ values }) => values.blank.map(({ name }) => name));
    const unsetElsewhere = imported.flatMap(({ values }) => [...values.unbound, ...values.unprepared]);
    return {
      ...this.callee.written(state.held),
      fault: importError ? this.faultOf(importError) : undefined,
      missingModule: missingModuleIn(importError),
      constants,
      unbound,
      unprepared: [...own.values.unprepared, ...unsetElsewhere.filter((name) => blankElsewhere.includes(name))],
      literals: literalsIn(all.flatMap(({ running }) => running)),
      measuresRows: all.some(({ file, running }) => measuresRows(file, running)),
      writesOutside: writesOutside(this.around, own.running),

      lastNeededLine: this.lastNeededLine(state.excerpt),
    };
  }

  /** A test must stand where the callee can be named, after all that it needs, and before that scope returns. */
  private lastNeededLine({ pieces }: Excerpt): number {
    const { holder } = this.definition.path;
    const block = new Surroundings(this.file, holder).blocks.at(-1) ?? this.file.tree;
    const statements = 'body' in block && Array.isArray(block.body) ? (block.body as SyntaxNode[]) : [];
    const needed = [holder, ...pieces.map(({ node }) => node)];
    const last = statements.findLast((statement) => needed.some((node) => contains(statement, node))) ?? holder;
    const leaving = statements.find(({ type }) => type === 'ReturnStatement');
    return Math.min(lastLineOf(last), leaving ? firstLineOf(leaving) - 1 : Infinity);
  }

  private faultOf(error: unknown): ProgramFault {
    return faultOf(this.file.path, error);
  }

  /** The language throws only errors, and never from within a `throw` that names their class. */
  private isDeliberate(error: unknown): boolean {
    if (!types.isNativeError(error) || error instanceof ExitCall || error.name === 'AssertionError') return true;
    const files = [this.file, ...[...this.modules.hosts.keys()].map(({ orders }) => orders.around.file)];
    return files.some((file) => {
      const line = linesIn(file.path, error.stack).at(-1) ?? 0;
      const isOrigin = (node: SyntaxNode): boolean =>
        firstLineOf(node) <= line && line <= lastLineOf(node) && file.textOf(node).includes(error.constructor.name);
      return file.nodes.some((node) => node.type === 'ThrowStatement' && isOrigin(node));
    });
  }
}
