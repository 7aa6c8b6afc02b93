/** One function of a file: runs what it needs, says what is known of it, and calls it. */
import { types } from 'node:util';
import type { AppliedFunction, FunctionArguments, LoadedFunction, WireValue } from '../../../functionWire';
import type { ProgramFault } from '../../../wire';
import { faultOf, linesIn } from '../describing';
import { Callee, type HeldFunction } from './callee';
import { runningNodesOf, scratchVariablesIn } from './codeFacts';
import type { FunctionDefinition } from './definitions';
import { attempt, Excerpt } from './excerpt';
import { factsOf, missingModuleIn, ownFileIn, type ProgramState } from './loadedFacts';
import { reachOfPiece } from './mainProgram';
import type { OwnModules } from './ownModules';
import type { ParsedFile } from './parsedFile';
import { type CodePiece, Surroundings } from './pieces';
import { type CodeReach, NODE_GLOBALS, reachOfCall } from './reach';
import { firstLineOf, lastLineOf, type SyntaxNode } from './syntax';
import { built, isNamed, told } from './wireValues';

const NO_FACTS = { constants: [], unbound: [], literals: [], measuresRows: false, writesOutside: false };

/** Runs statements in the function's scope, with its `this`. They may read `$value`. */
function runBeside({ host, held }: ProgramState, statements: string, value?: unknown): unknown {
  return (host.evaluate(`(function ($value) { ${statements} })`) as HeldFunction['call']).call(held.receiver, value);
}

/** What `process.exit` throws during a call, so that the runner can go on. */
export class ExitCall extends Error {
  override name = 'process.exit';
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
      // If its definition failed, that error says more than the missing name does.
      const [cause = error] = this.excerpts.get('')?.lost.values() ?? [];
      return {
        ...this.callee.written(),
        ...NO_FACTS,
        fault: this.faultOf(cause),
        missingModule: missingModuleIn(cause),
      };
    }
  }

  async apply(request: FunctionArguments): Promise<AppliedFunction> {
    let prepared: ProgramState & { args: unknown[] };
    try {
      prepared = this.prepare(request);
    } catch (error) {
      // The function was not even called, so this must pass for something that we lack, and not for its failure.
      return { returned: null, args: [], fault: { ...this.faultOf(error), error: 'ReferenceError' } };
    }
    const { args, held } = prepared;
    const names = new Map(this.symbolNames.map((name) => [runBeside(prepared, `return ${name};`), name]));
    try {
      const outcome = Reflect.apply(held.call, held.receiver, args);
      const returned: unknown = types.isPromise(outcome) ? await outcome : outcome;
      this.earlier = { returned, args };
      return { returned: told(returned, names), args: args.map((each) => told(each, names)) };
    } catch (error) {
      return { returned: null, args: [], fault: this.faultOf(error), isDeliberate: this.isDeliberate(error) };
    }
  }

  private prepare(request: FunctionArguments): ProgramState & { args: unknown[] } {
    const { globals, aliases = {}, isSequel } = request;
    let state = isSequel ? this.state : undefined;
    const build = (value: WireValue): unknown =>
      built(value, {
        named: (name) => state && runBeside(state, `return ${name};`),
        earlier: (source) => (source === 'returned' ? this.earlier.returned : this.earlier.args[source]),
      });
    const given = (argument: (index: number) => unknown): [name: string, value: unknown][] => [
      ...Object.entries(globals).map(([name, value]): [string, unknown] => [name, build(value)]),
      ...Object.entries(aliases).map(([name, index]): [string, unknown] => [name, argument(index)]),
    ];
    // Definitions may measure an aliased board, while the board that is handed over may hold their symbols.
    state ??= this.start(Object.fromEntries(given((index) => build(request.args[index]))));
    const args = request.args.map(build);
    for (const [name, value] of given((index) => args[index])) runBeside(state, `${name} = $value;`, value);
    return { ...state, args };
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
    const { blank } = ownFileIn(this.around, this.definition.node, state).values;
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

  private describe(state: ProgramState): LoadedFunction {
    const facts = factsOf(this.around, this.definition, state, this.modules);
    const symbols = facts.constants.filter(({ value }) => isNamed(value)).map(({ name }) => name);
    this.symbolNames = symbols.filter((name) => name.startsWith('this.') || attempt(state.host, name));
    return { ...this.callee.written(state.held), ...facts };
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
