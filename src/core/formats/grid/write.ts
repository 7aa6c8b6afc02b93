import { areaOf, clipOf, isPlainTorus } from '../../life/edges/topology';
import type { Rect } from '../../life/geometry';
import { fullRuleText, type Pattern } from '../../life/pattern';
import { GRID } from '../../messages/topics/formats';
import { isCropped } from '../boards/cropped';
import { needsRuleLine } from '../reading/ruleComments';
import { areaToDraw } from '../rows/drawnRows';
import { drawRows, hasBlankDead } from '../rows/rows';
import type { Output } from '../text/output';
import type { Symbols, WriteOptions } from '../types';
import { asWideBoard } from './symbols';

const USUAL: Symbols = { alive: '#', dead: '.', separator: '' };
/** Rows of one of these alone read as an empty board. Rows of "o" alone would be alive. */
const DEAD_BY_ITSELF = /^[.0_·-]$/;
const WORD = /\p{L}{2}/u;
/** Two cells side by side, or what would make the header `# Life`. */
const MISLEADING_AFTER_HASH = /[.#]{2}|^life\b/i;
const FEWEST_CHARACTERS_OF_PROSE = 4;

/** The rule with a suffix that leaves no doubt about the edges. `:T0,0` is the plane. */
export function ruleWithEdges(pattern: Pattern): string {
  return fullRuleText(pattern) + (pattern.grid ? '' : ':T0,0');
}

export function writeGrid(pattern: Pattern, out: Output, { like }: WriteOptions): void {
  const { cells, grid, rule } = pattern;
  const model = like?.format === 'grid' ? like : undefined;
  const symbols = symbolsToWrite(pattern, model?.body?.symbols);
  const area = areaToWrite(pattern, out, symbols);
  if (grid && (grid.left !== 0 || grid.top !== 0)) out.warn(GRID.movesCorner({ left: grid.left, top: grid.top }));
  out.expect(area.width * area.height * BigInt(1 + symbols.separator.length));

  const usualMark = model?.commentMark === '//' ? '//' : '#';
  out.labelledNotes(pattern, (text) => `${isSafeAfterHash(text) ? usualMark : '//'} ${text}`);

  // Without a dead cell among them, separators would be read as dead cells.
  const isFull = cells.root !== 0 && cells.population === area.width * area.height;
  const drawn = isFull ? { ...symbols, separator: '' } : symbols;
  const rows = (): Iterable<string> => drawRows(cells, area, drawn, symbols.dead !== ' ');
  const drawsBoard = isFull ? symbols.alive === '#' : !hasBlankDead(symbols);
  const readsAsTorus = drawsBoard && !isCropped(pattern, Number(area.width), Number(area.height));
  const edgesGoWithoutSaying = grid ? readsAsTorus && areaOf(grid) !== undefined && isPlainTorus(grid) : !readsAsTorus;
  // Named edges also say that each character is one cell.
  if (!edgesGoWithoutSaying || asWideBoard(rows, symbols)) out.line(`#R ${ruleWithEdges(pattern)}`);
  else if (needsRuleLine(pattern)) out.line(`#R ${rule.text}`);
  for (const row of rows()) out.line(row);
}

/** The symbols that were read, but with dots for dead cells where their own symbol would not show the board. */
function symbolsToWrite({ cells, grid }: Pattern, read: Symbols | undefined): Symbols {
  const own = read && !read.isWide ? read : USUAL;
  const needsDots = cells.root === 0 ? !DEAD_BY_ITSELF.test(own.dead) : hasBlankDead(own) && grid !== undefined;
  return needsDots ? { ...own, dead: '.' } : own;
}

/** A grid is drawn whole. Where it is endless, as a tube is along one axis, the cells set the extent. */
function areaToWrite({ cells, grid }: Pattern, out: Output, symbols: Symbols): Rect {
  // Blank rows at the top would not be read back.
  const canLeadWithRows = !hasBlankDead(symbols);
  if (!grid) return areaToDraw(cells, out, canLeadWithRows);
  const toCorner = { x: grid.width ? -BigInt(grid.left) : 0n, y: grid.height ? -BigInt(grid.top) : 0n };
  return clipOf(grid, areaOf(grid) ?? areaToDraw(cells.moved(toCorner), out, canLeadWithRows));
}

/** After "#", a comment of few different characters could pass for a row. */
function isSafeAfterHash(comment: string): boolean {
  const characters = new Set(comment.replace(/\s/g, '')).size;
  return WORD.test(comment) && characters >= FEWEST_CHARACTERS_OF_PROSE && !MISLEADING_AFTER_HASH.test(comment);
}
