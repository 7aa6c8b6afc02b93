import { reframed } from '../../life/cells/cellOps';
import type { Cells } from '../../life/cells/cells';
import { copyTree, LEAF_LEVEL, LEAF_SIZE } from '../../life/cells/quadtree';
import { bitLength, max, powerOfTwo } from '../../life/geometry';
import { LIMITS } from '../../life/limits';
import { fullRuleText, type Pattern } from '../../life/pattern';
import { MACROCELL } from '../../messages/formats';
import { Refusal } from '../../messages/refusal';
import { onCentredGrid, type Output } from '../text/output';
import { DRAWN_LEVEL } from './tree';

export function nodeLines(cells: Cells, rule: Pattern['rule']): Iterable<string> {
  if (!cells.bounds) return [];
  const { left, top, width, height } = cells.bounds;
  // A root S wide has its corner at (-S/2, 1 - S/2).
  const reach = [-left, left + width, 1n - top, top + height - 1n].reduce(max);
  const level = Math.max(LEAF_LEVEL, bitLength(reach - 1n) + 1);
  if (level > LIMITS.levels) throw new Refusal(MACROCELL.tooDeep({ levels: LIMITS.levels }));
  const half = powerOfTwo(level - 1);
  const tree = reframed(cells, { x: -half, y: 1n - half }, level);
  const { nodes } = tree;
  // Golly reads drawn leaves only under the rules of its two-state algorithms.
  const drawsLeaves = !nodes.manyStates && (rule.family === 'twoState' || rule.family === 'unsupported');

  const numbers = new Map<string, number>();
  const levels = [0];
  const numberOf = (line: string, lineLevel: number): number => {
    const number = numbers.get(line) ?? levels.push(lineLevel) - 1;
    numbers.set(line, number);
    return number;
  };
  const branch = (children: number[], at = Math.max(...children.map((child) => levels[child])) + 1): number =>
    children.every((child) => child === 0) ? 0 : numberOf(`${at} ${children.join(' ')}`, at);
  const part = (leaf: number, at: number, x: number, y: number): number => {
    if (at === 0) return nodes.stateIn(leaf, x, y);
    if (at === DRAWN_LEVEL && drawsLeaves) {
      let line = '';
      for (let row = y; row < y + 8; row++) {
        for (let bits = (nodes.leafWords[nodes.leafOffset(leaf) + row] >> x) & 255; bits > 0; bits >>= 1)
          line += bits & 1 ? '*' : '.';
        line += '$';
      }
      return line.includes('*') ? numberOf(line.replace(/\$+$/, '$$'), at) : 0;
    }
    const size = 1 << (at - 1);
    return branch(
      [0, 1, 2, 3].map((quadrant) => part(leaf, at - 1, x + (quadrant & 1) * size, y + (quadrant >> 1) * size)),
      at,
    );
  };
  copyTree(
    tree,
    (_, offset) => part(-offset / (nodes.planes * LEAF_SIZE), LEAF_LEVEL, 0, 0),
    (...children) => branch(children),
  );
  return numbers.keys();
}

export function writeMacrocell(pattern: Pattern, out: Output): void {
  out.line('[M2] (Life Preview)');
  out.line(`#R ${fullRuleText(pattern)}`);
  if (pattern.generation !== 0n) out.line(`#G ${pattern.generation}`);
  out.taggedNotes(pattern);
  for (const line of nodeLines(onCentredGrid(pattern), pattern.rule)) out.line(line);
}
