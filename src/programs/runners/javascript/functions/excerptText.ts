/** Writes the chosen pieces of a file as code that can be run, each on the line where it stands in the file. */
import type { ParsedFile } from './parsedFile';
import { type CodePiece, HOST, type Surroundings } from './pieces';
import {
  endOf,
  firstLineOf,
  givesItsArgument,
  isFunction,
  lastLineOf,
  memberNameOf,
  nodesIn,
  startOf,
  type SyntaxNode,
} from './syntax';

/** No such variable exists, so markup that is reached after all ends as anything else does that needs the page. */
const IN_PLACE_OF_MARKUP = 'JSX';

function replacementOf(file: ParsedFile, node: SyntaxNode, leftOut?: ReadonlySet<SyntaxNode>): string | undefined {
  const call = file.parentOf(node);
  // A hook works only while React draws. Its function can do without it, and without its list of dependencies.
  if (givesItsArgument(call) && isFunction(call.arguments[0]) && node !== call.arguments[0])
    return node === call.callee ? '((callback) => callback)' : '[]';
  if (leftOut?.has(node)) return `${JSON.stringify(memberNameOf(node))}: undefined`;
  const meant = node.type === 'Identifier' && node.name === 'window' ? file.variableAt(node) : undefined;
  if (meant && meant.name !== 'window') return 'globalThis';
  if (node.type === 'MetaProperty' && node.meta.name === 'import') return `${HOST}.meta`;
  return node.type.startsWith('JSX') ? IN_PLACE_OF_MARKUP : undefined;
}

/** The node's text without what a plain script cannot hold, and without the values of the properties that are `leftOut`. */
export function runnableTextOf(file: ParsedFile, root: SyntaxNode, leftOut?: ReadonlySet<SyntaxNode>): string {
  let text = '';
  let at = startOf(root);
  const replaced = nodesIn(root).filter((node) => replacementOf(file, node, leftOut) !== undefined);
  for (const node of replaced.sort((a, b) => startOf(a) - startOf(b) || endOf(b) - endOf(a))) {
    if (startOf(node) < at) continue;
    const lineEnds = '\n'.repeat(lastLineOf(node) - firstLineOf(node));
    text += file.text.slice(at, startOf(node)) + replacementOf(file, node, leftOut) + lineEnds;
    at = endOf(node);
  }
  return text + file.text.slice(at, endOf(root));
}

type PlacedText = readonly [offset: number, firstLine: number, lastLine: number, text: string];

/**
 * The body of an enclosing function becomes one that we enter ourselves, once the scope around it has run to its end.
 * Each scope hands out an `eval` of its own, and the innermost comes last.
 */
function bracesOf(file: ParsedFile, block: SyntaxNode): PlacedText[] {
  const owner = file.parentOf(block) ?? block;
  const isEntered = owner === block || isFunction(owner);
  const opening = isEntered ? `${HOST}.enter = () => {${file.isStrict(owner) ? "'use strict';" : ''}` : '{';
  const [first, last] = owner === block ? [1, lastLineOf(block)] : [firstLineOf(block), lastLineOf(block)];
  return [
    [owner === block ? -1 : startOf(block), first, first, `${opening}${HOST}.evaluate = ($code) => eval($code);`],
    [endOf(block), last, last, '};'],
  ];
}

/** Before each piece, the host is told its index in `pieces`. */
export function excerptText(
  { file, blocks }: Surroundings,
  pieces: readonly CodePiece[],
  leftOut: ReadonlySet<SyntaxNode>,
): string {
  const placed = pieces.map(({ node, prefix = '', replacement }, index): PlacedText => {
    const code = replacement ?? prefix + runnableTextOf(file, node, leftOut);
    const lastLine = replacement ? firstLineOf(node) : lastLineOf(node);
    return [startOf(node), firstLineOf(node), lastLine, `${HOST}.running = ${index};${code};`];
  });
  const parts = [...blocks.flatMap((block) => bracesOf(file, block)), ...placed].sort(([a], [b]) => a - b);
  let line = 1;
  let text = '';
  for (const [, firstLine, lastLine, code] of parts) {
    text += '\n'.repeat(Math.max(0, firstLine - line)) + code;
    line = lastLine;
  }
  return text;
}
