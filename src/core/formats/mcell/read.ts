/** MCell: a tag on every line, and `#L` lines that join into RLE without a `!`. */
import type { Cells } from '../../life/cells/cells';
import { CellsBuilder } from '../../life/cells/cellsBuilder';
import { board, centred, type Grid } from '../../life/edges/topology';
import { ORIGIN } from '../../life/geometry';
import { LIMITS } from '../../life/limits';
import type { Pattern } from '../../life/pattern';
import { MCELL_PROBLEMS as PROBLEMS } from '../../messages/reading';
import { END, Items, NEXT_ROW } from '../rle/items';
import { spansOf } from '../rle/read';
import { type Line, lineEndOf, linesInsertion, trimmedLines } from '../text/lines';
import { characterAt, type Reader, shortened } from '../reading/reader';
import { mapOfSpans } from '../text/spans';
import { States } from '../reading/states';
import type { Body, PatternChange, TextEdit } from '../types';
import { asRle, cornerOn, GAMES } from './spelling';
import { cellLines } from './write';

/** What follows a tag, and the whole line. */
interface Value extends Line {
  readonly line: Line;
}

const WRITTEN_TAGS = ['MCELL', 'GAME', 'RULE', 'GOLLY', 'BOARD', 'WRAP'];
/** The table that MCell calls HistoricalLife. */
const HISTORICAL_LIFE = '1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2';

function readRule(reader: Reader, tags: ReadonlyMap<string, Value>): void {
  const [golly, game] = [tags.get('GOLLY'), tags.get('GAME')];
  const isHistorical = game?.text.toLowerCase() === 'rules table' && tags.get('RULE')?.text === HISTORICAL_LIFE;
  if (!golly && isHistorical) return reader.rule.declare(tags.get('RULE'), 'LifeHistory');
  if (!golly && game && !Object.values(GAMES).some((name) => name.toLowerCase() === game.text.toLowerCase()))
    reader.fail(game, PROBLEMS.otherGame({ game: shortened(game.text) }));
  const rule = golly ?? tags.get('RULE');
  if (!rule && game && game.text.toLowerCase() !== 'life') reader.fail(game, PROBLEMS.noRule());
  reader.rule.declare(rule);
}

function readBoard(reader: Reader, tags: ReadonlyMap<string, Value>): Grid | undefined {
  const size = tags.get('BOARD');
  if (!size) return undefined;
  const [width, height] = /^(\d+)\s*x\s*(\d+)$/i.exec(size.text)?.slice(1).map(Number) ?? [0, 0];
  if (Math.min(width, height) < 1 || Math.max(width, height) > LIMITS.gridSide)
    reader.fail(size.line, PROBLEMS.badBoard());
  return centred(board(width, height, tags.get('WRAP')?.text === '1' ? 'torus' : 'walls'));
}

/** The `#L` lines as RLE, with blanks for all else, so that every item keeps its offset. */
function dataIn(rows: readonly Value[]): string {
  return asRle(rows.map((row, at) => ' '.repeat(row.start - (at > 0 ? rows[at - 1].end : 0)) + row.text).join(''));
}

function readCells(reader: Reader, data: string): Cells {
  const states = new States(reader);
  const builder = new CellsBuilder(states.areKept);
  let [x, y] = [0, 0];
  for (const items = new Items(data, 0); items.next() && items.meaning !== END;) {
    const { meaning, count } = items;
    if (Math.max(x, y, count) > LIMITS.gridSide) reader.fail(items, PROBLEMS.tooFar({ count: LIMITS.gridSide }));
    if (meaning === NEXT_ROW) [x, y] = [0, y + count];
    else if (meaning < 0) {
      const found = characterAt(reader.text, items.symbolStart);
      reader.error(found, PROBLEMS.stray({ found: found.text }));
    } else {
      // MCell colours its live cells with states that the rule lacks. Golly reads those as alive too.
      const state = meaning <= 1 ? meaning : states.has(meaning) ? states.read(meaning, items) : 1;
      if (state > 0) builder.addRun(x, y, count, state);
      x += count;
    }
  }
  return builder.build();
}

export function readMCell(reader: Reader): Body {
  const { text } = reader;
  const tags = new Map<string, Value>();
  const rows: Value[] = [];
  for (const line of trimmedLines(text)) {
    const [prefix, tag] = /^#([A-Z]*)\s*/i.exec(line.text) ?? [];
    const value = { ...line, line, start: line.start + (prefix?.length ?? 0), text: line.text.slice(prefix?.length) };
    if (prefix === undefined) reader.stray(line, '#D');
    else if (tag === 'L') rows.push(value);
    else if (tag === 'D') reader.comment(value.text, line);
    else tags.set(tag.toUpperCase(), value);
  }
  readRule(reader, tags);
  const grid = readBoard(reader, tags);
  const data = dataIn(rows);
  if (/\d$/.test(data.slice(-1))) reader.error(rows[rows.length - 1], PROBLEMS.endsInCount());
  const cells = readCells(reader, data);
  const corner = grid && cells.bounds ? cornerOn(grid, cells.bounds) : ORIGIN;
  const replacement = (after: Pattern): TextEdit[] => {
    const lines = [...cellLines(after)];
    const places = rows.map(({ line }) => ({ start: line.start, end: line.next, text: '' }));
    const last = places.pop();
    if (!last) return [linesInsertion(text, text.length, lines)];
    return [...places, { ...last, text: lines.map((line) => line + lineEndOf(text)).join('') }];
  };
  return {
    cells: cells.moved(corner),
    board: grid,
    isDrawn: !grid,
    map: mapOfSpans((wanted) => spansOf(data, 0, corner, wanted)),
    edits: ({ after }: PatternChange): TextEdit[][] => [replacement(after)],
    replacement,
    hasMore: () => [...tags.keys()].some((tag) => !WRITTEN_TAGS.includes(tag)),
  };
}
