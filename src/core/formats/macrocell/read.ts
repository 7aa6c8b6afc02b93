/** A quadtree, one node a line. It goes into our own quadtree node for node, so nothing is expanded. */
import { Cells } from '../../life/cells/cells';
import { NodeStore, setCells } from '../../life/cells/nodeStore';
import { LEAF_LEVEL, LEAF_SIZE } from '../../life/cells/quadtree';
import { powerOfTwo } from '../../life/geometry';
import { LIMITS } from '../../life/limits';
import type { Pattern } from '../../life/pattern';
import { MACROCELL_PROBLEMS as PROBLEMS } from '../../messages/reading';
import { characterAt, type Reader } from '../reading/reader';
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
import { States } from '../reading/states';
import type { Body, PatternChange, TextEdit } from '../types';
import { mapOfTree } from './map';
import { DRAWN_LEVEL, DRAWN_SIZE, FileTree, walkLeaf } from './tree';
import { nodeLines } from './write';

const BRANCH = /^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/;

export function readMacrocell(reader: Reader): Body {
  const { text } = reader;
  const tree = new FileTree(text);
  const stretches: { start: number; end: number }[] = [];
  let states: States | undefined;
  let isAfterNode = false;
  let generationLine: Line | undefined;
  for (const line of trimmedLines(text)) {
    const isNode = !/^(?:#|\[M2\])/i.test(line.text);
    if (isNode) {
      states ??= new States(reader);
      if (tree.size >= LIMITS.nodes) reader.fail(line, PROBLEMS.tooManyNodes({ count: LIMITS.nodes }));
      if (/^\d/.test(line.text)) readBranch(reader, line, tree, states);
      else readLeaf(reader, line, tree);
      if (isAfterNode) stretches[stretches.length - 1].end = line.end;
      else stretches.push({ start: line.start, end: line.end });
    } else if (/^#G\b/i.test(line.text)) {
      generationLine = line;
      const digits = /^#G\s*(-?\d[\d,]*)$/i.exec(line.text)?.[1].replaceAll(',', '');
      if (digits === undefined) reader.error(line, PROBLEMS.badGeneration());
      else reader.generation = reader.integer(digits, line);
    } else if (/^#FRAMES?\b/.test(line.text)) {
      if (line.text.startsWith('#FRAMES')) reader.warn(line, PROBLEMS.timeline());
    } else if (line.text.startsWith('#')) reader.commentLine(line);
    isAfterNode = isNode;
  }
  const cells = reader.hasErrors ? Cells.EMPTY : cellsOfTree(tree, states?.areKept ?? false);
  const nodeEdits = (after: Pattern): TextEdit[] => {
    const lines = [...nodeLines(after.cells, after.rule)];
    const last = stretches.at(-1);
    if (!last) return [linesInsertion(text, text.length, lines)];
    const newLine = lineEndOf(text) + indentationAt(text, last.start);
    const replacement = narrowed(text, { ...last, text: lines.join(newLine) });
    return [...stretches.slice(0, -1).map((stretch) => removeLine(text, stretch)), replacement];
  };
  const generationEdits = (generation: bigint): TextEdit[] => {
    if (generationLine) return [{ ...generationLine, text: `#G ${generation}` }];
    const firstNode = stretches.length > 0 ? startOfLine(text, stretches[0].start) : text.length;
    return generation === 0n ? [] : [linesInsertion(text, firstNode, [`#G ${generation}`])];
  };
  return {
    cells,
    map: mapOfTree(tree),
    edits: ({ after }: PatternChange): TextEdit[][] => [nodeEdits(after)],
    generationEdits,
    replacement: (after) => [...generationEdits(after.generation), ...nodeEdits(after)],
  };
}

function readLeaf(reader: Reader, line: Line, tree: FileTree): void {
  const leaf = tree.add(line.start, DRAWN_LEVEL);
  const stray = /[^.*$]/.exec(line.text);
  if (stray) {
    const found = characterAt(reader.text, line.start + stray.index);
    return reader.error(found, PROBLEMS.stray({ found: found.text }));
  }
  let outside: number | undefined;
  walkLeaf(line, (x, y, offset) => {
    if (x >= DRAWN_SIZE || y >= DRAWN_SIZE) outside ??= offset;
    else if (reader.text[offset] === '*') tree.draw(leaf, x, y);
  });
  if (outside !== undefined) reader.error(characterAt(reader.text, outside), PROBLEMS.outsideLeaf());
}

function readBranch(reader: Reader, line: Line, tree: FileTree, states: States): void {
  const match = BRANCH.exec(line.text) ?? reader.fail(line, PROBLEMS.badNode());
  const level = Number(match[1]);
  if (level > LIMITS.levels) reader.fail(line, PROBLEMS.tooManyLevels({ levels: LIMITS.levels }));
  if (level === 0) reader.fail(line, PROBLEMS.levelZero());
  const node = tree.add(line.start, level);
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    const child = Number(match[2 + quadrant]);
    if (level === 1) tree.setChild(node, quadrant, child > 1 ? states.read(child, line) : child);
    else if (child >= node) reader.error(line, PROBLEMS.laterChild({ node, child }));
    else if (child > 0 && tree.level(child) !== level - 1)
      reader.error(line, PROBLEMS.wrongLevel({ level, wanted: level - 1, child, found: tree.level(child) }));
    else tree.setChild(node, quadrant, child);
  }
}

function cellsOfTree(tree: FileTree, manyStates: boolean): Cells {
  if (tree.size === 0) return Cells.EMPTY;
  const store = new NodeStore(manyStates);
  const words = new Uint16Array(store.planes * LEAF_SIZE);
  const paint = (node: number, left: number, top: number): void => {
    if (node === 0) return;
    if (tree.isDrawn(node)) {
      for (let y = 0; y < DRAWN_SIZE; y++) setCells(words, top + y, tree.row(node, y) << left, 1, store.planes);
      return;
    }
    const half = 1 << (tree.level(node) - 1);
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const child = tree.child(node, quadrant);
      if (half > 1) paint(child, left + (quadrant & 1) * half, top + (quadrant >> 1) * half);
      else if (child > 0) setCells(words, top + (quadrant >> 1), 1 << (left + (quadrant & 1)), child, store.planes);
    }
  };
  const ours = new Int32Array(tree.size + 1);
  for (let node = 1; node <= tree.size; node++) {
    const level = tree.level(node);
    if (level > LEAF_LEVEL) {
      ours[node] = store.branch(
        ours[tree.child(node, 0)],
        ours[tree.child(node, 1)],
        ours[tree.child(node, 2)],
        ours[tree.child(node, 3)],
      );
    } else if (level === LEAF_LEVEL || node === tree.size) {
      words.fill(0);
      paint(node, 0, 0);
      ours[node] = store.leaf(words);
    }
  }
  const level = tree.level(tree.size);
  const half = powerOfTwo(level - 1);
  return new Cells(store, ours[tree.size], Math.max(level, LEAF_LEVEL), -half, 1n - half).trimmed();
}
