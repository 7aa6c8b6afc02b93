/** Tells the main program, which is never run, from the definitions. */
import type { CallObstacle } from '../../../functionWire';
import type { ParsedFile } from './parsedFile';
import type { CodePiece, Surroundings } from './pieces';
import { CodeReach } from './reach';
import {
  firstLineOf,
  givesItsArgument,
  isClass,
  isFunction,
  memberNameOf,
  namesAlong,
  ownNodesIn,
  type SyntaxNode,
  usesThis,
} from './syntax';

const REPEATS = /^(setInterval|requestAnimationFrame)$/;
const ASKS = /^(prompt|confirm|question|createInterface)$/;
const WAITS_FOR_THE_WORLD = /^(setTimeout|fetch|listen|spawn|spawnSync|execSync)$/;
const WAYS_OUT = new Set(['BreakStatement', 'ReturnStatement', 'ThrowStatement', 'YieldExpression']);
const LEAVES_ITS_SCOPE = new Set(['AwaitExpression', 'YieldExpression', 'ReturnStatement']);
const RUNS_CODE = /^(CallExpression|NewExpression|(Do)?WhileStatement|ForStatement)$/;

/** The name of a global function or of a method that the node calls. A function of the file is judged by its code. */
function calledNameOf(file: ParsedFile, node: SyntaxNode): string {
  if (node.type !== 'CallExpression' || file.variableAt(node.callee)?.home) return '';
  return memberNameOf(node.callee) ?? namesAlong(node.callee)?.[0] ?? '';
}

function isEndless(node: SyntaxNode): boolean {
  if (node.type !== 'WhileStatement' && node.type !== 'DoWhileStatement' && node.type !== 'ForStatement') return false;
  const isAlwaysTrue = !node.test || (node.test.type === 'Literal' && Boolean(node.test.value));
  return isAlwaysTrue && !ownNodesIn(node).some(({ type }) => WAYS_OUT.has(type));
}

export function obstacleIn(file: ParsedFile, nodes: Iterable<SyntaxNode>): CallObstacle | undefined {
  for (const node of nodes) {
    const called = calledNameOf(file, node);
    if (isEndless(node) || REPEATS.test(called)) return { cause: 'endless', line: firstLineOf(node) };
    if (ASKS.test(called)) return { cause: 'asks', line: firstLineOf(node) };
  }
  return undefined;
}

/** All that may run when the piece does. */
export function reachOfPiece(around: Surroundings, piece: CodePiece): CodeReach {
  return new CodeReach(around, (each) => each.isDeclaration || each.member !== undefined).add(piece.node);
}

/** Whether the piece plays the game, waits, or depends on how the function around it was called. */
export function isMainProgram(around: Surroundings, piece: CodePiece, step?: SyntaxNode): boolean {
  const { file } = around;
  if (isFunction(piece.node) || isClass(piece.node)) return false;
  const own = ownNodesIn(piece.node);
  if (own.some(({ type }) => LEAVES_ITS_SCOPE.has(type))) return true;
  if (usesThis(piece.node) && file.ancestorsOf(piece.node).some(isFunction)) return true;
  if (!own.some((node) => RUNS_CODE.test(node.type) && !givesItsArgument(node))) return false;
  const { nodes } = reachOfPiece(around, piece);
  if (step && nodes.has(step)) return true;
  return (
    Boolean(obstacleIn(file, nodes)) || [...nodes].some((node) => WAITS_FOR_THE_WORLD.test(calledNameOf(file, node)))
  );
}
