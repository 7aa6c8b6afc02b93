/** The true children of a variable: all of them, and none that an adapter adds for the Variables view. */
import type { DebugProtocol } from '@vscode/debugprotocol';
import type { ValueRequests } from './source';

/** A variable, and an expression for it in the syntax of C. */
export interface WalkedVariable extends Omit<DebugProtocol.Variable, 'evaluateName'> {
  readonly path: string;
}

export interface VariableChildren {
  /** Those that are named by a number, in the order given. */
  readonly items: readonly WalkedVariable[];
  readonly fields: readonly WalkedVariable[];
}

const PAGE_LENGTH = 1000;
const INDEX = /^[[(]?(\d+)[\])]?$/;
/** These stand for further children: `more`, `[More...]`, `[100:200]`, `[0..99]`, or an access label of C++. */
const GROUP = /^(more|\[more\W*\]|\[?(\.\.\.|…)\]?|\[\d+ ?(:|\.\.\.?|…) ?\d+\]|public|protected|private)$/i;
const ELLIPSIS = /^\[?(\.\.\.|…)\]?$/;
const EXTRA =
  /^((special|function|class|protected) variables|\[\[.*\]\]|\[?raw( view)?\]?|__proto__|static members|_vptr.*)$/i;
const LENGTH = 'len()';
/** As in `std::vector of length 3`, `std::set with 3 elements`, `size=3` and `len: 3`. */
const SHOWN_LENGTH = /^[^"'[{]*?\b(?:of length |with |size ?= ?|len: )(\d+)/;
/** As in `int [3][4]`. */
const LENGTH_IN_TYPE = /^[^[<(]*\[(\d+)\]/;

export const indexOfName = (name: string): number => Number(INDEX.exec(name)?.[1] ?? NaN);

export function lengthInType(type = ''): number | undefined {
  const match = LENGTH_IN_TYPE.exec(type);
  return match ? Number(match[1]) : undefined;
}

/** How many items the debugger says that there are, before it is asked for them. */
export function statedLength({ indexedVariables, value, type }: WalkedVariable): number {
  return Math.max(indexedVariables ?? 0, Number(SHOWN_LENGTH.exec(value)?.[1] ?? 0), lengthInType(type) ?? 0);
}

async function allPages(requests: ValueRequests, parent: WalkedVariable): Promise<DebugProtocol.Variable[]> {
  const { variablesReference, indexedVariables: length = 0 } = parent;
  if (length === 0) return requests.variables({ variablesReference });
  const all: DebugProtocol.Variable[] = [];
  while (all.length < length) {
    const count = Math.min(PAGE_LENGTH, length - all.length);
    const page = await requests.variables({ variablesReference, filter: 'indexed', start: all.length, count });
    // An adapter that does not page gives the same children again.
    if (page.length === 0 || page[0].name === all.at(0)?.name) break;
    for (const child of page) all.push(child);
  }
  return all;
}

/** The fields of a base class are shown under its name. */
const isBaseClass = ({ name, type }: DebugProtocol.Variable): boolean => name === type || /^<.+>$/.test(name);

/** Asking for its children would run the program's code. */
const isGetter = ({ name, presentationHint }: DebugProtocol.Variable): boolean =>
  presentationHint?.lazy === true && !INDEX.test(name);

async function ungrouped(requests: ValueRequests, parent: WalkedVariable): Promise<WalkedVariable[]> {
  const children: WalkedVariable[] = [];
  for (const child of await allPages(requests, parent)) {
    const { name, variablesReference } = child;
    if (variablesReference > 0 && (GROUP.test(name) || isBaseClass(child))) {
      for (const inner of await ungrouped(requests, { ...child, path: parent.path })) children.push(inner);
    } else if (ELLIPSIS.test(name)) {
      throw requests.cutShort();
    } else if (!EXTRA.test(name) && !isGetter(child)) {
      const index = indexOfName(name);
      children.push({ ...child, path: Number.isNaN(index) ? `${parent.path}.${name}` : `${parent.path}[${index}]` });
    }
  }
  return children;
}

/** Throws a `Refusal` if there are fewer items than the debugger itself says. */
export async function childrenOf(requests: ValueRequests, parent: WalkedVariable): Promise<VariableChildren> {
  const children = await ungrouped(requests, parent);
  const items = children.filter(({ name }) => INDEX.test(name));
  const fields = children.filter(({ name }) => !INDEX.test(name) && name !== LENGTH);
  const length = Math.max(statedLength(parent), Number(children.find(({ name }) => name === LENGTH)?.value ?? 0));
  if ((items.length || fields.length) < length) throw requests.cutShort();
  return { items, fields };
}
