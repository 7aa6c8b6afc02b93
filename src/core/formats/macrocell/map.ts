import { cellRect, contains, type Point, powerOfTwo, type Rect } from '../../life/geometry';
import { lineAt } from '../text/lines';
import { MOST_REGIONS, touches } from '../text/spans';
import type { TextRange, TextMap } from '../types';
import { type FileTree, walkLeaf } from './tree';

/** A line stands for every place where its node is used. */
export function mapOfTree(tree: FileTree): TextMap {
  const lineOf = (node: number): ReturnType<typeof lineAt> => lineAt(tree.text, tree.start(node));
  const rootSquare = (): Rect => {
    const size = powerOfTwo(tree.level(tree.size));
    return { left: -size / 2n, top: 1n - size / 2n, width: size, height: size };
  };
  const quarter = ({ left, top, width }: Rect, quadrant: number): Rect => {
    const half = width / 2n;
    return { left: quadrant & 1 ? left + half : left, top: quadrant & 2 ? top + half : top, width: half, height: half };
  };
  const childrenOf = (node: number): number[] =>
    tree.level(node) === 1 ? [] : [0, 1, 2, 3].map((quadrant) => tree.child(node, quadrant));

  return {
    regionsIn(range: TextRange): Rect[] {
      const isChosen = (node: number): boolean =>
        tree.start(node) < range.end &&
        (node === tree.size || tree.start(node + 1) > range.start) &&
        touches(lineOf(node), range);
      const leadsThere = new Uint8Array(tree.size + 1);
      for (let node = 1; node <= tree.size; node++)
        leadsThere[node] = Number(isChosen(node) || childrenOf(node).some((child) => leadsThere[child]));
      const regions: Rect[] = [];
      const visit = (node: number, square: Rect): void => {
        if (!leadsThere[node] || regions.length >= MOST_REGIONS) return;
        if (!isChosen(node))
          return childrenOf(node).forEach((child, quadrant) => visit(child, quarter(square, quadrant)));
        if (!tree.isDrawn(node)) return void regions.push(square);
        walkLeaf(
          lineOf(node),
          (x, y, offset) =>
            offset >= range.start &&
            offset < range.end &&
            regions.push(cellRect({ x: square.left + BigInt(x), y: square.top + BigInt(y) })),
        );
      };
      if (tree.size > 0) visit(tree.size, rootSquare());
      return regions;
    },
    rangeOf(cell: Point): TextRange | undefined {
      if (tree.size === 0 || !contains(rootSquare(), cell)) return undefined;
      let [node, square] = [tree.size, rootSquare()];
      for (;;) {
        const from = square;
        const quadrant = childrenOf(node).findIndex(
          (child, index) => child !== 0 && contains(quarter(from, index), cell),
        );
        if (quadrant < 0) break;
        [node, square] = [tree.child(node, quadrant), quarter(square, quadrant)];
      }
      const line = lineOf(node);
      let range: TextRange = { start: line.start, end: line.end };
      walkLeaf(line, (x, y, offset) => {
        if (square.left + BigInt(x) === cell.x && square.top + BigInt(y) === cell.y)
          range = { start: offset, end: offset + 1 };
      });
      return range;
    },
  };
}
