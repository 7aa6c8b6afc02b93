import { areaOf, type Grid, isPlainTorus } from '../../life/edges/topology';
import { describeGrid } from '../../life/edges/topologyText';
import { keyOf, max, ORIGIN, type Point } from '../../life/geometry';
import { LIMITS } from '../../life/limits';
import type { Pattern } from '../../life/pattern';
import { Refusal } from '../../messages/refusal';
import { MCELL } from '../../messages/topics/formats';
import { MCELL_PROBLEMS } from '../../messages/topics/reading';
import { wrapped } from '../rle/items';
import { checkSize, itemsOf } from '../rle/write';
import type { Output } from '../text/output';
import { asMCell, cornerOn, GAMES } from './spelling';

// The rules that MCell knows. None has letters after its counts, or a mark for another neighbourhood.
/** `B36/S23`, which it spells `23/36`. */
const BIRTH_AND_SURVIVAL = /^B(\d*)\/S(\d*)$/;
/** `345/2/4` */
const GENERATIONS = /^\d*\/\d*\/\d+$/;
/** `R5,C0,M1,S34..58,B34..45,NM`, but not the later spelling with lists of counts. */
const LARGER_THAN_LIFE = /^R.*,M[01],S[\d.]+,B[\d.]+,N[MN]$/;

/** MCell's boards are bounded both ways, and either have walls or wrap round plainly. */
function isMCellBoard(grid: Grid): boolean {
  return areaOf(grid) !== undefined && (grid.surface === 'walls' || isPlainTorus(grid));
}

/** The cell that a reader takes the data to start with. The format has no way to name another. */
function assumedCorner({ cells: { bounds }, grid }: Pattern): Point {
  return bounds && grid && isMCellBoard(grid) ? cornerOn(grid, bounds) : ORIGIN;
}

/** The cell that the data does start with: the assumed one, unless cells lie above it, to its left or far away. */
function writtenCorner(pattern: Pattern): Point {
  const assumed = assumedCorner(pattern);
  if (!pattern.cells.bounds) return assumed;
  const { left, top, width, height } = pattern.cells.bounds;
  if (max(width, height) > LIMITS.gridSide) throw new Refusal(MCELL_PROBLEMS.tooFar({ count: LIMITS.gridSide }));
  const startOnAxis = (assumedStart: bigint, firstCell: bigint, length: bigint): bigint => {
    const isInReach = firstCell >= assumedStart && firstCell + length - assumedStart <= LIMITS.gridSide;
    return isInReach ? assumedStart : firstCell;
  };
  return { x: startOnAxis(assumed.x, left, width), y: startOnAxis(assumed.y, top, height) };
}

/** The `#L` lines: RLE that is always lettered, without its `!`. */
export function* cellLines(pattern: Pattern): Generator<string, void> {
  const { x, y } = writtenCorner(pattern);
  for (const line of wrapped(itemsOf(pattern.cells, x, y, true))) {
    if (line !== '!') yield `#L ${asMCell(line).replace('!', '')}`;
  }
}

/** Undefined for a rule that MCell does not know. */
function mcellSpellingOf(rule: string): string | undefined {
  if (BIRTH_AND_SURVIVAL.test(rule)) return rule.replace(BIRTH_AND_SURVIVAL, '$2/$1');
  return GENERATIONS.test(rule) || LARGER_THAN_LIFE.test(rule) ? rule : undefined;
}

export function writeMCell(pattern: Pattern, out: Output): void {
  const { cells, rule, grid } = pattern;
  checkSize(cells, out);
  out.line('#MCell 4.20');

  const game = GAMES[rule.family];
  const spelling = mcellSpellingOf(rule.text);
  if (game && spelling) {
    out.line(`#GAME ${game}`);
    out.line(`#RULE ${spelling}`);
  } else out.line(`#GOLLY ${rule.text}`);

  if (grid && isMCellBoard(grid)) {
    out.line(`#BOARD ${grid.width}x${grid.height}`);
    out.line(`#WRAP ${grid.surface === 'torus' ? 1 : 0}`);
  } else if (grid) out.warn(MCELL.otherEdges({ edges: describeGrid(grid) }));

  if (keyOf(writtenCorner(pattern)) !== keyOf(assumedCorner(pattern))) out.warn(MCELL.moves());
  out.labelledNotes(pattern, (text) => `#D ${text}`);
  for (const line of cellLines(pattern)) out.line(line);
}
