/**
 * Xlife's additions to Life 1.05. Between `#B name` and `#E` stands a named block, which shows only where a line
 * `#I :name x y turns flip delay` includes it. A block may include others, and may list its cells as pairs.
 */
import type { Cells } from '../../life/cells/cells';
import { CellsBuilder } from '../../life/cells/cellsBuilder';
import type { Point } from '../../life/geometry';
import { LIMITS } from '../../life/limits';
import { XLIFE_PROBLEMS } from '../../messages/topics/reading';
import { type Reader, shortened } from '../reading/reader';
import type { Line } from '../text/lines';

/** `#I :glider 10 -5 1`, or `#I guns.life:gosper` with the name of a file. Numbers may be left off the end. */
export const INCLUDE = /^#I\s+(\S+)((?:\s+[+-]?\d+){0,5})$/;
/** `#B glider` */
export const BLOCK_START = /^#B\s+(\S+)$/;
export const BLOCK_END = /^#E$/;
/** An `#E` anywhere in a text. Without one, a line such as `#B 3` is only a comment. */
export const ANY_BLOCK_END = /#E[ \t]*$/m;
/** `#A`, or `#R 10 -5` with the place that the pairs after it count from. */
export const START_OF_PAIRS = /^#[AR](?:\s+[+-]?\d+){0,2}$/;
/** `3 -1` */
export const PAIR = /^[+-]?\d+[ \t]+[+-]?\d+$/;

const INTEGERS = /[+-]?\d+/g;
/** The `patterns/` of `patterns/guns.life`. */
const FOLDERS = /^.*[\\/]/;
/** An include's `flip` is a factor for y. */
const FLIPPED = -1n;

/** The cells and the `#I` lines of a block, or of all that is outside the blocks. */
export interface XlifeBlock {
  readonly cells: Cells;
  readonly includes: readonly Line[];
}

/** Takes a cell of a block to where it is included. */
type Placing = (point: Point) => Point;

/** The numbers in `text`, which is a part of that line. */
export function integersIn(reader: Reader, text: string, line: Line): bigint[] {
  return (text.match(INTEGERS) ?? []).map((digits) => reader.integer(digits, line));
}

/** The cells of `main`, with those of every block that it includes. */
export function withIncludes(reader: Reader, main: XlifeBlock, blocks: ReadonlyMap<string, XlifeBlock>): Cells {
  const builder = new CellsBuilder();
  // A few lines can include a block billions of times. A cell counts once for each placing that it goes through.
  let work = 0;
  /** `path` is the chain of includes from `main` down to this block. */
  const place = (block: XlifeBlock, placing: Placing, path: readonly XlifeBlock[]): void => {
    for (const cell of block.cells) {
      const { x, y } = placing(cell);
      builder.addFarRun(x, y, 1n);
    }
    for (const line of block.includes) {
      const [, target, numbers] = INCLUDE.exec(line.text) ?? ['', '', ''];
      const name = nameOfBlock(reader, line, target);
      const included = blocks.get(name) ?? reader.fail(line, XLIFE_PROBLEMS.noBlock({ name: shortened(name) }));
      if (path.includes(included)) reader.fail(line, XLIFE_PROBLEMS.includesItself({ name: shortened(name) }));
      work += (1 + Number(included.cells.population)) * path.length;
      if (work > LIMITS.includedCells || path.length > LIMITS.includeDepth)
        reader.fail(line, XLIFE_PROBLEMS.tooMany({ count: LIMITS.includedCells, depth: LIMITS.includeDepth }));
      const placingInBlock = readPlacing(reader, line, numbers);
      place(included, (point) => placing(placingInBlock(point)), [...path, included]);
    }
  };
  place(main, (point) => point, [main]);
  return builder.build();
}

/** The target is `:name`, or `file:name` with the name of this very file. No other file is ever opened. */
function nameOfBlock(reader: Reader, line: Line, target: string): string {
  const [file, name = ''] = target.split(':');
  const isInThisFile = file === '' || (name !== '' && file === reader.fileName?.replace(FOLDERS, ''));
  if (!isInThisFile) reader.fail(line, XLIFE_PROBLEMS.otherFile({ file: shortened(file) }));
  return name;
}

/** It turns clockwise about the origin, then flips top to bottom, and then moves. */
function readPlacing(reader: Reader, line: Line, numbers: string): Placing {
  const [x = 0n, y = 0n, turns = 0n, flip = 1n, delay = 0n] = integersIn(reader, numbers, line);
  // This is from 0 to 3 for a negative number too.
  const quarterTurns = Number(turns & 3n);
  const isFlipped = flip === FLIPPED;
  if (delay > 0n) reader.fail(line, XLIFE_PROBLEMS.delay());
  // After an odd number of turns, it matters whether the turn or the flip comes first.
  if (isFlipped && quarterTurns % 2 === 1) reader.fail(line, XLIFE_PROBLEMS.turnAndFlip());
  return (point) => {
    let turned = point;
    for (let turn = 0; turn < quarterTurns; turn++) turned = { x: -turned.y, y: turned.x };
    return { x: x + turned.x, y: y + (isFlipped ? -turned.y : turned.y) };
  };
}
