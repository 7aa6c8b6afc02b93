/** Cuts the scopes around a function into pieces that can be run or left out one by one. */
import type { Identifier, ImportDeclaration, Literal } from 'estree';
import type { FileVariable, ParsedFile } from './parsedFile';
import {
  contains,
  givesItsArgument,
  isClass,
  isFunction,
  memberNameOf,
  namesAlong,
  nodesIn,
  placesChangedBy,
  rootOf,
  type SyntaxNode,
} from './syntax';

/** The name by which the code that we put together reaches our own. See `ExcerptHost`. */
export const HOST = '$life';

/** A statement, or one variable of a declaration. */
export interface CodePiece {
  readonly node: SyntaxNode;
  /** What is written before the node's own text, or in place of it. */
  readonly prefix?: string;
  readonly replacement?: string;
  readonly isDeclaration: boolean;
  /** The variables that it declares, sets or writes into. */
  readonly writes: readonly FileVariable[];
  /** `step`, if all that it does is to set `Life.prototype.step`. */
  readonly member?: string;
  /** Whether it defines a function or a class. */
  readonly holdsCode: boolean;
}

type BarePiece = Omit<CodePiece, 'holdsCode'>;

export const exportedNameOf = (name: Identifier | Literal): string =>
  name.type === 'Identifier' ? name.name : String(name.value);

function importPieces(file: ParsedFile, { source, specifiers }: ImportDeclaration): BarePiece[] {
  return specifiers.map((node) => {
    const named = node.type === 'ImportSpecifier' ? exportedNameOf(node.imported) : 'default';
    const args = JSON.stringify([source.value, node.type === 'ImportNamespaceSpecifier' ? '*' : named]).slice(1, -1);
    const replacement = `const ${node.local.name} = ${HOST}.importFrom(${args})`;
    return { node, replacement, isDeclaration: true, writes: file.variablesAt([node.local]) };
  });
}

/** A function in a statement waits to be called, unless it is the body of a loop such as `forEach`. */
function runsAtOnce(file: ParsedFile, node: SyntaxNode): boolean {
  const call = file.parentOf(node);
  return !isFunction(node) || (call?.type === 'CallExpression' && memberNameOf(call.callee) === 'forEach');
}

function statementPiece(file: ParsedFile, node: SyntaxNode): BarePiece {
  const nodes = nodesIn(node, (each) => runsAtOnce(file, each));
  // Programs share their counters between loops. No loop is run for the sake of its counter.
  const heads = nodes.flatMap((each) => (each.type === 'ForStatement' && each.update ? nodesIn(each.update) : []));
  const counters = file.variablesChangedBy(heads);
  const writes = file.variablesChangedBy(nodes).filter((variable) => !counters.includes(variable));
  const [place] = node.type === 'ExpressionStatement' ? placesChangedBy(node.expression) : [];
  const isAssignment = node.type === 'ExpressionStatement' && node.expression.type === 'AssignmentExpression';
  const isWhole = !isAssignment || rootOf(place) === place || /^(exports|prototype)$/.test(memberNameOf(place) ?? '');
  return { node, isDeclaration: false, writes, member: isWhole ? undefined : namesAlong(place)?.at(-1) };
}

function piecesOf(file: ParsedFile, node: SyntaxNode): BarePiece[] {
  if (node.type === 'ImportDeclaration') return importPieces(file, node);
  if (node.type === 'ExportAllDeclaration') return [];
  if (node.type === 'ExportNamedDeclaration') return node.declaration ? piecesOf(file, node.declaration) : [];
  if (node.type === 'ExportDefaultDeclaration') {
    const value = node.declaration as SyntaxNode;
    if ('id' in value && value.id) return piecesOf(file, value);
    return [{ node: value, prefix: `${HOST}.default = `, isDeclaration: true, writes: [file.global('default')] }];
  }
  if (node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration')
    return [{ node, isDeclaration: true, writes: file.variablesAt([node.id]) }];
  if (node.type !== 'VariableDeclaration') return [statementPiece(file, node)];
  return node.declarations.map((declarator) => {
    const writes = declarator.init ? statementPiece(file, declarator).writes : file.variablesAt([declarator.id]);
    return { node: declarator, prefix: `${node.kind} `, isDeclaration: true, writes };
  });
}

/** A function that is handed to a call, as to `map`, only helps to make a value. */
function holdsCode(file: ParsedFile, root: SyntaxNode): boolean {
  const isHandedOver = (node: SyntaxNode): boolean => {
    const call = file.parentOf(node);
    return isFunction(node) && call?.type === 'CallExpression' && call.callee !== node && !givesItsArgument(call);
  };
  return nodesIn(root, (node) => !isHandedOver(node)).some((node) => isFunction(node) || isClass(node));
}

/** By the statements of a block. A survey looks at the same blocks for each function. */
const KNOWN_PIECES = new WeakMap<object, CodePiece[]>();

/** The program and the blocks around a place in it, with their pieces. A piece that holds an inner block is left out. */
export class Surroundings {
  /** Outermost first. */
  readonly blocks: readonly SyntaxNode[];
  readonly pieces: readonly CodePiece[];
  private readonly scopes: ReadonlySet<SyntaxNode>;

  constructor(
    readonly file: ParsedFile,
    place: SyntaxNode = file.tree,
  ) {
    this.scopes = new Set([file.tree, ...file.ancestorsOf(place).reverse()]);
    const blocks = [...this.scopes].filter((node) => node.type === 'Program' || node.type === 'BlockStatement');
    this.blocks = blocks;
    this.pieces = blocks.flatMap(({ body }, depth) => {
      const inner = blocks.at(depth + 1);
      const pieces =
        KNOWN_PIECES.get(body) ??
        body
          .flatMap((statement) => piecesOf(file, statement))
          .map((piece) => ({ ...piece, holdsCode: holdsCode(file, piece.node) }));
      KNOWN_PIECES.set(body, pieces);
      return pieces.filter(({ node }) => !inner || !contains(node, inner));
    });
  }

  /** Whether it outlives a call of the function. */
  isOuter({ home }: FileVariable): boolean {
    return !home || this.scopes.has(home);
  }

  writersOf(variable: FileVariable): CodePiece[] {
    return this.pieces.filter(({ writes }) => writes.includes(variable));
  }
}
