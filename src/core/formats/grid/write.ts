import { areaOf, clipOf, isPlainTorus } from '../../life/edges/topology';
import { fullRuleText, type Pattern } from '../../life/pattern';
import { GRID } from '../../messages/formats';
import { isCropped } from '../boards/cropped';
import { areaToDraw } from '../rows/drawnRows';
import type { Output } from '../text/output';
import { drawRows } from '../rows/rows';
import { needsRuleLine } from '../reading/ruleComments';
import type { Symbols, WriteOptions } from '../types';
import { asWideBoard } from './symbols';

const USUAL: Symbols = { alive: '#', dead: '.', separator: '' };

export function writeGrid(pattern: Pattern, out: Output, { like }: WriteOptions): void {
  const { cells, grid, rule } = pattern;
  const read = like?.format === 'grid' ? like.body?.symbols : undefined;
  const own = read && !read.isWide ? read : USUAL;
  const isBlank = own.dead.trim() === '' && !grid && cells.root !== 0;
  // Alone, "o" is alive, and most other symbols do not say what they are.
  const isUnclear = cells.root === 0 ? !/^[.0_·-]$/.test(own.dead) : own.dead.trim() === '' && !isBlank;
  const symbols = isUnclear ? { ...own, dead: '.' } : own;
  const board = areaOf(grid);
  const loose =
    board ??
    areaToDraw(
      grid ? cells.moved({ x: grid.width ? -BigInt(grid.left) : 0n, y: grid.height ? -BigInt(grid.top) : 0n }) : cells,
      out,
      !isBlank,
    );
  const area = grid ? clipOf(grid, loose) : loose;
  if (grid && (grid.left !== 0 || grid.top !== 0)) out.warn(GRID.movesCorner({ left: grid.left, top: grid.top }));
  out.expect(area.width * area.height * BigInt(1 + symbols.separator.length));

  // After "#", a comment of few different characters could pass for a row.
  const mark = like?.format === 'grid' && like.commentMark === '//' ? '//' : '#';
  out.labelledNotes(
    pattern,
    (text) =>
      `${/\p{L}{2}/u.test(text) && new Set(text.replace(/\s/g, '')).size > 3 && !/[.#]{2}|^life\b/i.test(text) ? mark : '//'} ${text}`,
  );
  const isFull = cells.root !== 0 && cells.population === area.width * area.height;
  const rows = (): Iterable<string> =>
    drawRows(cells, area, isFull ? { ...symbols, separator: '' } : symbols, symbols.dead !== ' ');
  const drawsBoard = isFull ? symbols.alive === '#' : !isBlank;
  const readsAsTorus = drawsBoard && !isCropped(pattern, Number(area.width), Number(area.height));
  const edgesGoWithoutSaying = grid ? readsAsTorus && board !== undefined && isPlainTorus(grid) : !readsAsTorus;
  // Named edges also say that each character is one cell.
  if (!edgesGoWithoutSaying || asWideBoard(rows, symbols))
    out.line(`#R ${fullRuleText(pattern)}${grid ? '' : ':T0,0'}`);
  else if (needsRuleLine(pattern)) out.line(`#R ${rule.text}`);
  for (const row of rows()) out.line(row);
}
