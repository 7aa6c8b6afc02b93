/** Reads macrocell (see tree.ts). It goes into our own quadtree node for node, so nothing is expanded. */
import { Cells } from '../../life/cells/cells';
import { setCells, LEAF_LEVEL, LEAF_SIZE } from '../../life/cells/leaf';
import { NodeStore } from '../../life/cells/nodeStore';
import { LIMITS } from '../../life/limits';
import type { Pattern } from '../../life/pattern';
import { MACROCELL_PROBLEMS as PROBLEMS } from '../../messages/topics/reading';
import { characterAt, type Reader } from '../reading/reader';
import { States } from '../reading/states';
import {
  indentationAt,
  type Line,
  lineEndOf,
  linesInsertion,
  narrowed,
  removeLine,
  startOfLine,
  trimmedLines,
} from '../text/lines';
import type { Body, TextEdit, TextRange } from '../types';
import { mapOfTree } from './map';
import { DRAWN_LEVEL, DRAWN_SIZE, FileTree, rootSquare, STATES_LEVEL, walkLeaf } from './tree';
import { nodeLines } from './write';

/** The first line, `[M2] (Life Preview)`, or one with a tag, such as `#R B3/S23`. Every other line is a node. */
const NOT_A_NODE = /^(?:#|\[M2\])/i;
const START_OF_BRANCH = /^\d/;
/** A level and four children, as in `4 0 0 0 1`. */
const BRANCH = /^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/;
const STRAY_IN_LEAF = /[^.*$]/;
const GENERATION_TAG = /^#G\b/i;
/** `#G 1,000` */
const GENERATION_LINE = /^#G\s*(-?\d[\d,]*)$/i;
/** A saved timeline has one `#FRAMES` line, and a `#FRAME` line for each of its frames. */
const TIMELINE_TAG = /^#FRAMES?\b/;

/** Where the parts of the text are that an edit changes. */
interface NodesInText {
  readonly text: string;
  /** Each is some lines of nodes, with no other line between them. */
  readonly stretches: readonly TextRange[];
  readonly generationLine?: Line;
}

export function readMacrocell(reader: Reader): Body {
  const { text } = reader;
  const tree = new FileTree(text);
  const stretches: { start: number; end: number }[] = [];
  // These depend on the rule, which is known by the first node.
  let states: States | undefined;
  let generationLine: Line | undefined;
  let isAfterNode = false;
  for (const line of trimmedLines(text)) {
    const isNode = !NOT_A_NODE.test(line.text);
    if (isNode) {
      states ??= new States(reader);
      readNode(reader, line, tree, states);
      if (isAfterNode) stretches[stretches.length - 1].end = line.end;
      else stretches.push({ start: line.start, end: line.end });
    } else if (GENERATION_TAG.test(line.text)) {
      generationLine = line;
      readGeneration(reader, line);
    } else if (TIMELINE_TAG.test(line.text)) {
      if (line.text.startsWith('#FRAMES')) reader.warn(line, PROBLEMS.timeline());
    } else if (line.text.startsWith('#')) reader.commentLine(line);
    isAfterNode = isNode;
  }

  const source = { text, stretches, generationLine };
  return {
    cells: reader.hasErrors ? Cells.EMPTY : cellsOfTree(tree, states?.areKept ?? false),
    map: mapOfTree(tree),
    edits: ({ after }) => [nodeEdits(source, after)],
    generationEdits: (generation) => generationEdits(source, generation),
    replacement: (after) => [...generationEdits(source, after.generation), ...nodeEdits(source, after)],
  };
}

function readGeneration(reader: Reader, line: Line): void {
  const match = GENERATION_LINE.exec(line.text);
  if (match) reader.generation = reader.integer(match[1].replaceAll(',', ''), line);
  else reader.error(line, PROBLEMS.badGeneration());
}

function readNode(reader: Reader, line: Line, tree: FileTree, states: States): void {
  if (tree.size >= LIMITS.nodes) reader.fail(line, PROBLEMS.tooManyNodes({ count: LIMITS.nodes }));
  if (START_OF_BRANCH.test(line.text)) readBranch(reader, line, tree, states);
  else readLeaf(reader, line, tree);
}

function readLeaf(reader: Reader, line: Line, tree: FileTree): void {
  const leaf = tree.add(line.start, DRAWN_LEVEL);
  const stray = STRAY_IN_LEAF.exec(line.text);
  if (stray) {
    const found = characterAt(reader.text, line.start + stray.index);
    return reader.error(found, PROBLEMS.stray({ found: found.text }));
  }
  let firstOutside: number | undefined;
  walkLeaf(line, (x, y, offset) => {
    if (x >= DRAWN_SIZE || y >= DRAWN_SIZE) firstOutside ??= offset;
    else if (reader.text[offset] === '*') tree.setAlive(leaf, x, y);
  });
  if (firstOutside !== undefined) reader.error(characterAt(reader.text, firstOutside), PROBLEMS.outsideLeaf());
}

function readBranch(reader: Reader, line: Line, tree: FileTree, states: States): void {
  const match = BRANCH.exec(line.text) ?? reader.fail(line, PROBLEMS.badNode());
  const level = Number(match[1]);
  if (level > LIMITS.levels) reader.fail(line, PROBLEMS.tooManyLevels({ levels: LIMITS.levels }));
  if (level === 0) reader.fail(line, PROBLEMS.levelZero());
  const node = tree.add(line.start, level);
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    const child = Number(match[2 + quadrant]);
    if (level === STATES_LEVEL) tree.setChild(node, quadrant, child > 1 ? states.read(child, line) : child);
    else if (child >= node) reader.error(line, PROBLEMS.laterChild({ node, child }));
    else if (child > 0 && tree.level(child) !== level - 1)
      reader.error(line, PROBLEMS.wrongLevel({ level, wanted: level - 1, child, found: tree.level(child) }));
    else tree.setChild(node, quadrant, child);
  }
}

/** Our leaves are larger than the file's. Its small nodes are painted into leaves, and the rest become branches. */
function cellsOfTree(tree: FileTree, manyStates: boolean): Cells {
  const root = tree.size;
  if (root === 0) return Cells.EMPTY;
  const store = new NodeStore(manyStates);
  const leafWords = new Uint16Array(store.planes * LEAF_SIZE);
  const paint = (node: number, left: number, top: number): void => {
    if (node === 0) return;
    if (tree.isDrawn(node)) {
      for (let y = 0; y < DRAWN_SIZE; y++) setCells(leafWords, top + y, tree.row(node, y) << left, 1, store.planes);
      return;
    }
    const level = tree.level(node);
    const half = 1 << (level - 1);
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const child = tree.child(node, quadrant);
      const x = left + (quadrant & 1) * half;
      const y = top + (quadrant >> 1) * half;
      if (level > STATES_LEVEL) paint(child, x, y);
      else if (child > 0) setCells(leafWords, y, 1 << x, child, store.planes);
    }
  };

  // Our node for each of the file's numbers.
  const ours = new Int32Array(root + 1);
  for (let node = 1; node <= root; node++) {
    const level = tree.level(node);
    if (level > LEAF_LEVEL) {
      ours[node] = store.branch(
        ours[tree.child(node, 0)],
        ours[tree.child(node, 1)],
        ours[tree.child(node, 2)],
        ours[tree.child(node, 3)],
      );
    } else if (level === LEAF_LEVEL || node === root) {
      leafWords.fill(0);
      paint(node, 0, 0);
      ours[node] = store.leaf(leafWords);
    }
  }
  const rootLevel = tree.level(root);
  const { left, top } = rootSquare(rootLevel);
  return new Cells(store, ours[root], Math.max(rootLevel, LEAF_LEVEL), left, top).trimmed();
}

/** A change of one cell renumbers nodes all over the file, so all are written anew, in place of the last stretch. */
function nodeEdits({ text, stretches }: NodesInText, after: Pattern): TextEdit[] {
  const lines = [...nodeLines(after.cells, after.rule)];
  const last = stretches.at(-1);
  if (!last) return [linesInsertion(text, text.length, lines)];
  const newLine = lineEndOf(text) + indentationAt(text, last.start);
  const removals = stretches.slice(0, -1).map((stretch) => removeLine(text, stretch));
  return [...removals, narrowed(text, { ...last, text: lines.join(newLine) })];
}

function generationEdits({ text, stretches, generationLine }: NodesInText, generation: bigint): TextEdit[] {
  const line = `#G ${generation}`;
  if (generationLine) return [{ start: generationLine.start, end: generationLine.end, text: line }];
  if (generation === 0n) return [];
  const firstNode = stretches.length > 0 ? startOfLine(text, stretches[0].start) : text.length;
  return [linesInsertion(text, firstNode, [line])];
}
