import { areaOf, type Grid, isPlainTorus } from '../../life/edges/topology';
import { describeGrid } from '../../life/edges/topologyText';
import { keyOf, max, ORIGIN, type Point } from '../../life/geometry';
import { LIMITS } from '../../life/limits';
import type { Pattern } from '../../life/pattern';
import { MCELL } from '../../messages/formats';
import { MCELL_PROBLEMS } from '../../messages/reading';
import { Refusal } from '../../messages/refusal';
import { wrapped } from '../rle/items';
import { checkSize, itemsOf } from '../rle/write';
import type { Output } from '../text/output';
import { asMCell, cornerOn, GAMES } from './spelling';

const isBoard = (grid: Grid | undefined): grid is Grid =>
  areaOf(grid) !== undefined && grid !== undefined && (grid.surface === 'walls' || isPlainTorus(grid));

/** The cell that a reader takes the text to start with. */
const cornerFor = ({ cells: { bounds }, grid }: Pattern): Point =>
  bounds && isBoard(grid) ? cornerOn(grid, bounds) : ORIGIN;

/** The cell that it does start with. That is the same one, unless the pattern lies above it, to its left or far away. */
function startOf(pattern: Pattern): Point {
  const corner = cornerFor(pattern);
  if (!pattern.cells.bounds) return corner;
  const { left, top, width, height } = pattern.cells.bounds;
  if (max(width, height) > LIMITS.gridSide) throw new Refusal(MCELL_PROBLEMS.tooFar({ count: LIMITS.gridSide }));
  const start = (usual: bigint, from: bigint, size: bigint): bigint =>
    from < usual || from + size - usual > LIMITS.gridSide ? from : usual;
  return { x: start(corner.x, left, width), y: start(corner.y, top, height) };
}

export function* cellLines(pattern: Pattern): Generator<string, void> {
  const { x, y } = startOf(pattern);
  const items = itemsOf(pattern.cells, x, y, true);
  for (const line of wrapped(items)) if (line !== '!') yield `#L ${asMCell(line).replace('!', '')}`;
}

export function writeMCell(pattern: Pattern, out: Output): void {
  const { cells, rule, grid } = pattern;
  checkSize(cells, out);
  const game = GAMES[rule.family];
  const counts = /^B(\d*)\/S(\d*)$/.exec(rule.text);
  // MCell knows only counts, and only the first spelling of Larger than Life.
  const isKnown = counts !== null || /^\d*\/\d*\/\d+$|^R.*,M[01],S[\d.]+,B[\d.]+,N[MN]$/.test(rule.text);
  out.line('#MCell 4.20');
  if (game && isKnown) {
    out.line(`#GAME ${game}`);
    out.line(`#RULE ${counts ? `${counts[2]}/${counts[1]}` : rule.text}`);
  } else out.line(`#GOLLY ${rule.text}`);
  if (isBoard(grid)) {
    out.line(`#BOARD ${grid.width}x${grid.height}`);
    out.line(`#WRAP ${Number(grid.surface === 'torus')}`);
  } else if (grid) out.warn(MCELL.otherEdges({ edges: describeGrid(grid) }));
  if (keyOf(startOf(pattern)) !== keyOf(cornerFor(pattern))) out.warn(MCELL.moves());
  out.labelledNotes(pattern, (text) => `#D ${text}`);
  for (const line of cellLines(pattern)) out.line(line);
}
