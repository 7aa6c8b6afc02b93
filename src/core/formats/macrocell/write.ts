/** Writes macrocell (see tree.ts). Our branches become lines as they are, and our leaves are cut into smaller nodes. */
import { reframed } from '../../life/cells/cellOps';
import type { Cells } from '../../life/cells/cells';
import { LEAF_LEVEL, LEAF_SIZE } from '../../life/cells/leaf';
import { copyTree } from '../../life/cells/quadtree';
import { bitLength, cornerOf, max, type Rect } from '../../life/geometry';
import { LIMITS } from '../../life/limits';
import { fullRuleText, type Pattern } from '../../life/pattern';
import { Refusal } from '../../messages/refusal';
import { MACROCELL } from '../../messages/topics/formats';
import { onCentredGrid, type Output } from '../text/output';
import { DRAWN_LEVEL, DRAWN_SIZE, QUADRANTS, rootSquare } from './tree';

const DRAWN_ROW_MASK = (1 << DRAWN_SIZE) - 1;
/** The `$$$` at the end of `.*$..*$$$`. Empty rows at the bottom of a leaf are left out. */
const LAST_ROW_ENDS = /\$+$/;

export function writeMacrocell(pattern: Pattern, out: Output): void {
  out.line('[M2] (Life Preview)');
  out.line(`#R ${fullRuleText(pattern)}`);
  if (pattern.generation !== 0n) out.line(`#G ${pattern.generation}`);
  out.taggedNotes(pattern);
  for (const line of nodeLines(onCentredGrid(pattern), pattern.rule)) out.line(line);
}

export function nodeLines(cells: Cells, rule: Pattern['rule']): Iterable<string> {
  if (!cells.bounds) return [];
  const rootLevel = levelOfRootAround(cells.bounds);
  if (rootLevel > LIMITS.levels) throw new Refusal(MACROCELL.tooDeep({ levels: LIMITS.levels }));
  const tree = reframed(cells, cornerOf(rootSquare(rootLevel)), rootLevel);
  const { nodes } = tree;
  // Golly reads drawn leaves only under the rules of its two-state algorithms.
  const drawsLeaves = !nodes.manyStates && (rule.family === 'twoState' || rule.family === 'unsupported');

  const lines = new NumberedLines();
  /** Adds the square of that level at (x, y) in one of our leaves. Returns its number, or at level 0 its state. */
  const addSquare = (leaf: number, level: number, x: number, y: number): number => {
    if (level === 0) return nodes.stateIn(leaf, x, y);
    if (level === DRAWN_LEVEL && drawsLeaves) return lines.addDrawn(nodes.leafWords, nodes.leafOffset(leaf) + y, x);
    const half = 1 << (level - 1);
    const children = QUADRANTS.map((quadrant) =>
      addSquare(leaf, level - 1, x + (quadrant & 1) * half, y + (quadrant >> 1) * half),
    );
    return lines.addBranch(level, children);
  };
  // `copyTree` gives the offset of a leaf's words. Leaves have negative numbers.
  const leafAt = (offset: number): number => -offset / (nodes.planes * LEAF_SIZE);
  copyTree(
    tree,
    (_words, offset) => addSquare(leafAt(offset), LEAF_LEVEL, 0, 0),
    (...children) => lines.addBranch(lines.levelAbove(children), children),
  );
  return lines.all();
}

/** The level of the smallest root square that holds those bounds. */
function levelOfRootAround({ left, top, width, height }: Rect): number {
  // The root reaches equally far in all four directions from the top left corner of the cell (0, 1).
  const reach = [-left, left + width, 1n - top, top + height - 1n].reduce(max);
  return Math.max(LEAF_LEVEL, bitLength(reach - 1n) + 1);
}

/** The lines of a file. Adding a node returns its number: the old one for a repeated node, and 0 for an empty one. */
class NumberedLines {
  private readonly numbers = new Map<string, number>();
  /** By number. The empty node has no level of its own. */
  private readonly levels = [0];

  all(): Iterable<string> {
    return this.numbers.keys();
  }

  levelAbove(children: readonly number[]): number {
    return Math.max(...children.map((child) => this.levels[child])) + 1;
  }

  addBranch(level: number, children: readonly number[]): number {
    if (children.every((child) => child === 0)) return 0;
    return this.add(`${level} ${children.join(' ')}`, level);
  }

  /** Each word is a row of cells. The leaf starts at bit `left` of the word `firstRow`. */
  addDrawn(words: Uint16Array, firstRow: number, left: number): number {
    let line = '';
    for (let row = firstRow; row < firstRow + DRAWN_SIZE; row++) {
      for (let bits = (words[row] >> left) & DRAWN_ROW_MASK; bits > 0; bits >>= 1) line += bits & 1 ? '*' : '.';
      line += '$';
    }
    if (!line.includes('*')) return 0;
    // In a replacement, `$$` stands for one `$`.
    return this.add(line.replace(LAST_ROW_ENDS, '$$'), DRAWN_LEVEL);
  }

  private add(line: string, level: number): number {
    const known = this.numbers.get(line);
    if (known !== undefined) return known;
    const number = this.levels.length;
    this.numbers.set(line, number);
    this.levels.push(level);
    return number;
  }
}
