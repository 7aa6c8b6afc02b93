/** What the text of the reached code says about the boards that it takes. */
import type { WireScalar } from '../../../functionWire';
import type { FileVariable, ParsedFile } from './parsedFile';
import type { Surroundings } from './pieces';
import type { CodeReach } from './reach';
import {
  isFunction,
  memberNameOf,
  nodesIn,
  placesAssignedBy,
  placesChangedBy,
  rootOf,
  startOf,
  type SyntaxNode,
} from './syntax';

const LONGEST_LITERAL = 8;
const ITEMS_IN_OFFSET = 2;
const GOES_THROUGH_ITEMS = /^(map|flatMap|forEach)$/;

/** The nodes of a reach that run during a call, in the order of the file. The rest only define what is called. */
export function runningNodesOf(around: Surroundings, reach: CodeReach): SyntaxNode[] {
  const outermost = [...reach.nodes].filter(isFunction);
  const running = new Set(outermost.flatMap((node) => nodesIn(node, (each) => reach.nodes.has(each))));
  return around.file.nodes.filter((node) => running.has(node)).sort((a, b) => startOf(a) - startOf(b));
}

export function literalOf(node: SyntaxNode | null | undefined): WireScalar | undefined {
  if (node?.type === 'TemplateElement') return node.value.cooked || undefined;
  if (node?.type === 'UnaryExpression' && node.operator === '-') {
    const size = literalOf(node.argument);
    return typeof size === 'number' ? -size : undefined;
  }
  const value = node?.type === 'Literal' ? node.value : undefined;
  return typeof value === 'string' || typeof value === 'boolean' || typeof value === 'number' ? value : undefined;
}

/** The sides of a board that is written out. */
function sidesOf(node: SyntaxNode): number[] {
  if (node.type !== 'ArrayExpression') return [];
  const [row] = node.elements;
  return row?.type === 'ArrayExpression' && row.elements.length > ITEMS_IN_OFFSET
    ? [node.elements.length, row.elements.length]
    : [];
}

export function literalsIn(nodes: readonly SyntaxNode[]): WireScalar[] {
  const literals = nodes.flatMap((node) => literalOf(node) ?? sidesOf(node));
  return [...new Set(literals)].filter((value) => typeof value !== 'string' || value.length <= LONGEST_LITERAL);
}

/** `board[y]`, or a variable that stands for one item after another, or for one. */
function isItem(file: ParsedFile, node: SyntaxNode): boolean {
  if (node.type === 'MemberExpression') return node.computed;
  const variable = file.variableAt(node);
  const declaration = variable && file.nodes.find((each) => file.variableAt(each) === variable);
  const [holder, outer, outermost] = declaration ? file.ancestorsOf(declaration) : [];
  if (isFunction(holder)) return outer.type === 'CallExpression' && outer.callee !== holder;
  if (holder?.type !== 'VariableDeclarator') return false;
  return outermost?.type === 'ForOfStatement' || (holder.init?.type === 'MemberExpression' && holder.init.computed);
}

/** Code that measures nothing at all, and goes through the items of its items, takes each row as long as it is. */
export function measuresRows(file: ParsedFile, nodes: readonly SyntaxNode[]): boolean {
  const objectsOf = (member: RegExp): SyntaxNode[] =>
    nodes.flatMap((node) =>
      node.type === 'MemberExpression' && member.test(memberNameOf(node) ?? '') ? node.object : [],
    );
  const measured = objectsOf(/^length$/);
  return (measured.length > 0 ? measured : objectsOf(GOES_THROUGH_ITEMS)).some((node) => isItem(file, node));
}

/** Whether the place is in `this`, within a class's constructor or a function that is no method. */
export function isFieldInConstructor(file: ParsedFile, place: SyntaxNode): boolean {
  if (rootOf(place).type !== 'ThisExpression') return false;
  const holder = file.parentOf(file.ownerOfThis(place));
  const method = memberNameOf(holder?.type === 'AssignmentExpression' ? holder.left : holder);
  return method === undefined || method === 'constructor';
}

export function writesOutside(around: Surroundings, nodes: readonly SyntaxNode[]): boolean {
  const { file } = around;
  const counters = scratchVariablesIn(around, nodes).filter(({ home }) => !home);
  const places = nodes.flatMap(placesChangedBy).filter((place) => !isFieldInConstructor(file, place));
  const roots = places.map(rootOf);
  return (
    roots.some(({ type }) => type === 'ThisExpression') ||
    file.variablesAt(roots).some((variable) => around.isOuter(variable) && !counters.includes(variable))
  );
}

/** The outer variables that each function sets before it reads them, such as counters that nobody declared. */
export function scratchVariablesIn(around: Surroundings, nodes: readonly SyntaxNode[]): FileVariable[] {
  const { file } = around;
  const running = new Set(nodes);
  const assigned = new Set(nodes.flatMap(placesAssignedBy));
  const isOnlySet = (use: SyntaxNode): boolean => {
    const parent = file.parentOf(use) ?? use;
    if (parent.type === 'ForInStatement' || parent.type === 'ForOfStatement') return parent.left === use;
    return (
      assigned.has(use) && nodesIn(parent).filter((node) => file.variableAt(node) === file.variableAt(use)).length === 1
    );
  };
  const outermostFunctionOf = (use: SyntaxNode): SyntaxNode | undefined =>
    file.ancestorsOf(use).findLast((node) => running.has(node));
  const isSetFirst = (variable: FileVariable): boolean => {
    const uses = nodes.filter((node) => file.variableAt(node) === variable);
    const firstUses = new Map(uses.toReversed().map((use) => [outermostFunctionOf(use), use]));
    return [...firstUses.values()].every(isOnlySet);
  };
  return file.variablesAt(nodes).filter((variable) => around.isOuter(variable) && isSetFirst(variable));
}
