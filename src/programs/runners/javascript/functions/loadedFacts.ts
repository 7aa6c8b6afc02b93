/** Gathers what is known of a function once its program has run, from its own file and from those that it imports. */
import { types } from 'node:util';
import type { LoadedFunction } from '../../../functionWire';
import { faultOf } from '../describing';
import type { HeldFunction } from './callee';
import { literalsIn, measuresRows, runningNodesOf, writesOutside } from './codeFacts';
import type { FunctionDefinition } from './definitions';
import { attempt, type Excerpt, type ExcerptHost } from './excerpt';
import { OuterValues } from './outerValues';
import { codeFor, exportsOf, type OwnModules } from './ownModules';
import type { FileVariable, ParsedFile } from './parsedFile';
import { Surroundings } from './pieces';
import { CodeReach, NODE_GLOBALS, reachOfCall } from './reach';
import { contains, firstLineOf, type FunctionNode, lastLineOf, type SyntaxNode } from './syntax';

/** A program that has been run as far as the function needs. */
export interface ProgramState {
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

export function missingModuleIn(error: unknown): string | undefined {
  const isMissing = types.isNativeError(error) && 'code' in error && error.code === 'MODULE_NOT_FOUND';
  return isMissing ? /'([^']+)'/.exec(error.message)?.[1] : undefined;
}

export function ownFileIn(around: Surroundings, node: FunctionNode, { excerpt, host, held }: ProgramState): FileInCall {
  const reach = reachOfCall(around, node, ({ name }) => hasCode(attempt(host, name)?.value));
  const running = runningNodesOf(around, reach);
  const values = new OuterValues({ around, reach, running, excerpt, host });
  if (held.receiver) values.lookAtReceiver(held.receiver, held.unfinished);
  return { file: around.file, running, values };
}

/** A helper in another file may hold the size or the states. */
function importedFileIn(excerpt: Excerpt, host: ExcerptHost): FileInCall {
  const { around } = excerpt.orders;
  const isCallable = (variable: FileVariable): boolean =>
    variable.name === 'exports' || hasCode(attempt(host, codeFor(variable))?.value);
  const reach = new CodeReach(around, (piece, variable) => piece.holdsCode || isCallable(variable));
  reach.openAllMethods();
  for (const variable of exportsOf(around).values()) reach.addVariable(variable);
  const running = runningNodesOf(around, reach);
  return { file: around.file, running, values: new OuterValues({ around, reach, running, excerpt, host }) };
}

/** A test must stand where the callee can be named, after all that it needs, and before that scope returns. */
function lastNeededLineOf(file: ParsedFile, holder: SyntaxNode, { pieces }: Excerpt): number {
  const block = new Surroundings(file, holder).blocks.at(-1);
  const statements: readonly SyntaxNode[] = block?.type === 'BlockStatement' ? block.body : file.tree.body;
  const needed = [holder, ...pieces.map(({ node }) => node)];
  const last = statements.findLast((statement) => needed.some((node) => contains(statement, node))) ?? holder;
  const leaving = statements.find(({ type }) => type === 'ReturnStatement');
  return Math.min(lastLineOf(last), leaving ? firstLineOf(leaving) - 1 : Infinity);
}

export function factsOf(
  around: Surroundings,
  definition: FunctionDefinition,
  state: ProgramState,
  modules: OwnModules,
): Omit<LoadedFunction, 'callee' | 'supplied'> {
  const own = ownFileIn(around, definition.node, state);
  const imported = [...modules.hosts].map(([excerpt, host]) => importedFileIn(excerpt, host));
  const all = [...imported, own];
  const unbound = [...own.values.unbound];
  const errors = [...state.excerpt.lost].filter(([{ name }]) => unbound.includes(name)).map(([, error]) => error);
  const importError = errors.find(missingModuleIn);
  // We can give no value to a variable of another file.
  const unsetElsewhere = imported.flatMap(({ values }) =>
    values.blank.map(({ name }) => name).filter((name) => values.unbound.has(name) || values.unprepared.has(name)),
  );
  return {
    fault: importError ? faultOf(around.file.path, importError) : undefined,
    missingModule: missingModuleIn(importError),
    constants: [...new Map(all.flatMap(({ values }) => [...values.constants])).values()],
    unbound,
    unprepared: [...own.values.unprepared, ...unsetElsewhere],
    literals: literalsIn(all.flatMap(({ running }) => running)),
    measuresRows: all.some(({ file, running }) => measuresRows(file, running)),
    writesOutside: writesOutside(around, own.running),
    lastNeededLine: lastNeededLineOf(around.file, definition.path.holder, state.excerpt),
  };
}
