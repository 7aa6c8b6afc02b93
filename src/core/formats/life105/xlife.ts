/**
 * Xlife's additions to Life 1.05. Between `#B name` and `#E` stands a block, which shows only where a line
 * `#I :name x y turns flip delay` includes it. A block may include others.
 */
import type { Cells } from '../../life/cells/cells';
import { CellsBuilder } from '../../life/cells/cellsBuilder';
import type { Point } from '../../life/geometry';
import { LIMITS } from '../../life/limits';
import { XLIFE_PROBLEMS } from '../../messages/reading';
import type { Line } from '../text/lines';
import { type Reader, shortened } from '../reading/reader';

export const INCLUDE = /^#I\s+(\S+)((?:\s+[+-]?\d+){0,5})$/;
export const BLOCK_START = /^#B\s+(\S+)$/;
export const BLOCK_END = /^#E$/;

/** The cells and the `#I` lines of a block, or of all that is outside the blocks. */
export interface XlifeBlock {
  readonly cells: Cells;
  readonly includes: readonly Line[];
}

type Placing = (point: Point) => Point;

/** Turns clockwise about the origin, then flips top to bottom, and then moves. */
function placingOf([x = 0n, y = 0n, turns = 0n, flip = 1n]: readonly bigint[]): Placing {
  return (point) => {
    for (let turn = 0n; turn < (turns & 3n); turn++) point = { x: -point.y, y: point.x };
    return { x: x + point.x, y: y + (flip === -1n ? -point.y : point.y) };
  };
}

export function withIncludes(reader: Reader, main: XlifeBlock, blocks: ReadonlyMap<string, XlifeBlock>): Cells {
  const builder = new CellsBuilder();
  const ownName = reader.fileName?.replace(/^.*[\\/]/, '');
  let work = 0;
  const place = (block: XlifeBlock, placing: Placing, path: readonly XlifeBlock[]): void => {
    for (const cell of block.cells) {
      const { x, y } = placing(cell);
      builder.addFarRun(x, y, 1n);
    }
    for (const line of block.includes) {
      const [, target, numbers] = INCLUDE.exec(line.text) ?? ['', '', ''];
      const [file, name = ''] = target.split(':');
      if (file !== '' && (file !== ownName || name === ''))
        reader.fail(line, XLIFE_PROBLEMS.otherFile({ file: shortened(file) }));
      const included = blocks.get(name) ?? reader.fail(line, XLIFE_PROBLEMS.noBlock({ name: shortened(name) }));
      if (path.includes(included)) reader.fail(line, XLIFE_PROBLEMS.includesItself({ name: shortened(name) }));
      work += (1 + Number(included.cells.population)) * path.length;
      if (work > LIMITS.includedCells || path.length > LIMITS.includeDepth)
        reader.fail(line, XLIFE_PROBLEMS.tooMany({ count: LIMITS.includedCells, depth: LIMITS.includeDepth }));
      const values = (numbers.match(/[+-]?\d+/g) ?? []).map((digits) => reader.integer(digits, line));
      const [, , turns = 0n, flip, delay = 0n] = values;
      if (delay > 0n) reader.fail(line, XLIFE_PROBLEMS.delay());
      if ((turns & 1n) === 1n && flip === -1n) reader.fail(line, XLIFE_PROBLEMS.turnAndFlip());
      const inner = placingOf(values);
      place(included, (point) => placing(inner(point)), [...path, included]);
    }
  };
  place(main, (point) => point, [main]);
  return builder.build();
}
