/** Finds the functions of a file that have a name of any kind, and what holds each. */
import path from 'node:path';
import type { ParsedFile } from './parsedFile';
import {
  type FunctionNode,
  givesItsArgument,
  isClass,
  isFunction,
  memberNameOf,
  namesAlong,
  rootOf,
  type SyntaxNode,
} from './syntax';

/** How the program itself would write a value: `Life.prototype.step`, as its names. */
export interface ValuePath {
  readonly names: readonly string[];
  /** Where the first name stands. Missing if it is no name in the value's own scope. */
  readonly root?: SyntaxNode;
  /** The node below which the path can be written. */
  readonly holder: SyntaxNode;
}

export interface FunctionDefinition {
  readonly name: string;
  readonly node: FunctionNode;
  readonly path: ValuePath;
}

/** A path begins with one of these if the value is given away without a name. */
export const DEFAULT_EXPORT = 'default';
export const RETURNED = 'return';
/** What stands before a function's own name in a path, and says nothing about it. */
const NO_OWNERS = new Set(['prototype', 'module', 'exports', 'window', 'globalThis', 'this', DEFAULT_EXPORT, RETURNED]);

const extended = (owner: ValuePath | undefined, ...names: string[]): ValuePath | undefined =>
  owner && { ...owner, names: [...owner.names, ...names] };

function pathOfPlace(file: ParsedFile, place: SyntaxNode, holder: SyntaxNode): ValuePath | undefined {
  const names = namesAlong(place);
  if (names?.[0] !== 'this') return names && { names, root: rootOf(place), holder };
  const maker = file.ownerOfThis(place);
  const method = file.parentOf(maker);
  const isInClass = method?.type === 'MethodDefinition' && method.kind === 'constructor';
  const owner = isInClass ? file.parentOf(file.parentOf(method)) : maker;
  return extended(owner && pathOf(file, owner), 'prototype', ...names.slice(1)) ?? { names, holder };
}

function pathOfMember(file: ParsedFile, member: SyntaxNode): ValuePath | undefined {
  const name = memberNameOf(member);
  const body = file.parentOf(member);
  const isAccessor = 'kind' in member && member.kind !== 'init' && member.kind !== 'method';
  if (name === undefined || !body || isAccessor) return undefined;
  if (body.type !== 'ClassBody') return extended(pathOf(file, body) ?? { names: [RETURNED], holder: body }, name);
  const owner = file.parentOf(body) ?? body;
  const names = 'static' in member && member.static ? [name] : ['prototype', name];
  return extended(pathOf(file, owner) ?? { names: [RETURNED], holder: owner }, ...names);
}

/** What a function returns when it is called on the spot is known outside it by the name of that call. */
function pathOfReturned(file: ParsedFile, statement: SyntaxNode): ValuePath | undefined {
  const wrapper = file.ancestorsOf(statement).find(isFunction);
  const call = file.parentOf(wrapper);
  const outside = call?.type === 'CallExpression' && call.callee === wrapper ? pathOf(file, call) : undefined;
  return outside && { ...outside, root: undefined };
}

function pathByPlace(file: ParsedFile, node: SyntaxNode): ValuePath | undefined {
  const parent = file.parentOf(node);
  if (parent?.type === 'VariableDeclarator') return pathOfPlace(file, parent.id, parent);
  if (parent?.type === 'AssignmentExpression') return pathOfPlace(file, parent.left, parent);
  if (parent?.type === 'ExportDefaultDeclaration') return { names: [DEFAULT_EXPORT], holder: parent };
  if (parent?.type === 'ReturnStatement') return pathOfReturned(file, parent);
  if (parent && givesItsArgument(parent)) return pathByPlace(file, parent);
  return parent && 'key' in parent ? pathOfMember(file, parent) : undefined;
}

function pathOf(file: ParsedFile, node: SyntaxNode): ValuePath | undefined {
  const isDeclared = node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration';
  return isDeclared && node.id ? { names: [node.id.name], root: node.id, holder: node } : pathByPlace(file, node);
}

/** Those who import a nameless function call it after its file: `nextGeneration` for next-generation.js. */
function nameOfFile(file: ParsedFile): string {
  const { name, dir } = path.parse(file.path);
  const words = (name === 'index' ? path.basename(dir) : name).match(/[a-z][a-z\d]*/gi) ?? ['step'];
  return words.map((word, at) => (at === 0 ? word : word[0].toUpperCase() + word.slice(1))).join('');
}

function nameOf(file: ParsedFile, node: FunctionNode, { names }: ValuePath): string {
  const telling = names.filter((name) => !NO_OWNERS.has(name));
  return telling.slice(-2).join('.') || ('id' in node && node.id?.name) || nameOfFile(file);
}

/** Of two with the same name the outer counts, or else the later, as in the program. */
export function definitionsIn(file: ParsedFile): FunctionDefinition[] {
  const depthOf = (node: SyntaxNode): number =>
    file.ancestorsOf(node).filter((each) => isFunction(each) || isClass(each)).length;
  const byName = new Map<string, FunctionDefinition>();
  for (const node of file.nodes.filter(isFunction)) {
    const valuePath = pathOf(file, node);
    if (!valuePath) continue;
    const name = nameOf(file, node, valuePath);
    const rival = byName.get(name);
    if (!rival || depthOf(node) <= depthOf(rival.node)) byName.set(name, { name, node, path: valuePath });
  }
  return [...byName.values()];
}
