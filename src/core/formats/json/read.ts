/** Chooses the lists that hold cells, and reads them with the keys and comments beside them. */
import { JSON_PROBLEMS } from '../../messages/reading';
import { type Order, orderNamedBy } from '../pairs/axes';
import { insertion, lineAt, startOfLine, trimmed } from '../text/lines';
import { hasTrailingComments, type Reader } from '../reading/reader';
import { USUAL_RULE } from '../reading/ruleComments';
import type { Body, TextEdit, TextRange } from '../types';
import { onNamedBoard } from './board';
import { fieldsAround, yamlFields } from './fields';
import { findLists, keyBefore, type List, type Lists, withoutComments } from './lists';
import { readMatrices } from './matrix';
import { hasExtraFields, readPairList } from './pairList';
import { rowLinesIn } from './rowLines';
import { readSettings } from './settings';
import { kindOfItem } from './values';

const SAMPLE_CHARACTERS = 100_000;
const CELLS_KEY = /cell|live|coord|point|pattern|grid|board|seed|position/i;
const NOTES_KEY = /^(?:comments?|description|tags)$/i;
/** A program also has lists that are about a cell's neighbours. */
const NEIGHBOURS_KEY = /offset|neighbou?r|delta|kernel|(?:^|_)(?:dirs|directions|moves)$/i;
/** Such as `RULE = "B2/S"`, with any keywords or types around the name, or after `#define`. */
const RULE_ASSIGNMENT =
  /^[ \t]*(?:#define |[\w *]{0,60})\brule(?:_?string)?(?:\[\]|: ?\w+)? {0,40}[= ] {0,40}["']([^"'\r\n]+)["']/dim;

interface Content {
  readonly matrices: readonly List[];
  /** The likeliest first. */
  readonly pairLists: readonly List[];
}

/** Whether the list is the eight steps from a cell to its neighbours. */
function isNeighbourhood(text: string, { items }: List): boolean {
  if (items.length !== 8) return false;
  const steps = items.map(({ start, end }) => text.slice(start + 1, end - 1).replace(/[\s+]/g, ''));
  return new Set(steps).size === 8 && steps.every((step) => /^(?!0,0)(?:0|-?1),(?:0|-?1)$/.test(step));
}

function candidatesIn(text: string, lists: readonly List[]): List[] {
  const named = lists.filter(({ key = '' }) => !NOTES_KEY.test(key) && !NEIGHBOURS_KEY.test(key));
  const others = named.filter((list) => CELLS_KEY.test(list.key ?? '') || !isNeighbourhood(text, list));
  return others.length > 0 ? others : named;
}

function contentOf(text: string, { lists, loose }: Lists): Content {
  const candidates = candidatesIn(text, lists);
  const kinds = candidates.map(({ items }) => kindOfItem(text, items[0]) ?? kindOfItem(text, items[items.length - 1]));
  const firstMatrix = kinds.includes('row') ? candidates[kinds.indexOf('row')] : undefined;
  // A list under the key of the boards is a board, however damaged.
  const matrices = candidates.filter(
    ({ key }, index) => kinds[index] === 'row' || (firstMatrix && key === firstMatrix.key),
  );
  const pairLists = candidates.filter(
    (list, index) => kinds[index] === 'pair' && !(firstMatrix && list.key === firstMatrix.key),
  );
  const named = (list: List): number => Number(CELLS_KEY.test(list.key ?? ''));
  if (matrices.length + pairLists.length > 0)
    return { matrices, pairLists: pairLists.sort((a, b) => named(b) - named(a)) };
  const rowLines = rowLinesIn(text);
  if (rowLines.length > 0) return { matrices: rowLines, pairLists };
  const empty = loose
    .filter(({ start, end }) => /^\[\s*\]$/.test(text.slice(start, end)))
    .map((range): List => ({ ...range, items: [], key: keyBefore(text, range.start), isClosed: true }));
  const isAlone = text.length < 200 && /^[^:=]*[:=]?\s*\[\s*\][\s;}]*$/.test(text);
  return { matrices, pairLists: empty.filter((list) => isAlone || named(list)).slice(0, 1) };
}

/** Whether the lines of the list hold more than its rows and their punctuation, as in NumPy's `array([[0, 1],`. */
function sharesItsLines(text: string, { items }: List): boolean {
  const gaps = items.slice(0, 100).map(({ start }) => text.slice(startOfLine(text, start), start));
  const ends = items.map(({ end }) =>
    lineAt(text, end)
      .text.slice(0, 100)
      .replace(/\/\/.*/, ''),
  );
  return /[^\s[\](){},;]/.test(gaps.concat(ends).join(''));
}

/** A bare list with a row on each line is a grid, and one of plain pairs is coordinates. All other lists are ours. */
export function isJson(whole: string): boolean {
  const text = whole.slice(0, SAMPLE_CHARACTERS);
  if (!/[[({"']|true|false|[01]\.0/i.test(text)) return false;
  const { matrices, pairLists } = contentOf(text, findLists(text));
  const first = matrices.at(0) ?? pairLists.at(0);
  if (!first) return /^\s*\{\s*"(?![xy]"\s*:\s*-?\d)|^\s*\[\s*\[[^\]\r\n]{1000}/.test(text);
  const end = [...matrices, ...pairLists].reduce((most, list) => Math.max(most, list.end), 0);
  const outside = withoutComments(`${text.slice(0, first.start)}\n${text.slice(end)}`);
  if (/^[ \t]*(?:[.*Oo]{3,}|-?\d+[ ,]+-?\d+)\r?$/m.test(outside) && matrices.length < 2 && first.key === undefined)
    return false;
  if (first.key !== undefined || first.items.length === 0 || first.items[0].isBare !== undefined || matrices.length > 1)
    return true;
  const items = first.items.slice(0, 100).map(({ start, end }) => text.slice(start, end));
  if (matrices.length === 0)
    return text.slice(first.start, first.end).includes('/*') || items.some((item) => /[\r\n]|[a-wz]|y.*x/i.test(item));
  const isOnOwnLine =
    first.items.length > 1 &&
    first.items.slice(1, 100).every(({ start }) => text.slice(startOfLine(text, start), start).trim() === '');
  return (
    !isOnOwnLine ||
    sharesItsLines(text, first) ||
    !items.every((item) => /^["']|^.(?:[ \t,]*[01](?![\d.]))+[ \t,]*.$/.test(item))
  );
}

/** Takes in the comments that have a line of their own. Returns the order of the pairs, if one by the list names it. */
function readComments(reader: Reader, comments: readonly TextRange[], list: List, end: number): Order | undefined {
  const { text } = reader;
  const firstItem = list.items.at(0)?.start ?? list.end;
  const isOnLineOf = (offset: number, start: number): boolean => start >= offset && start < lineAt(text, offset).end;
  let order: Order | undefined;
  for (const { start, end: commentEnd } of comments) {
    if (start >= end) break;
    const named = order ? undefined : orderNamedBy(text.slice(start, commentEnd));
    if (named && (start < firstItem || isOnLineOf(firstItem, start) || isOnLineOf(list.end, start))) order = named;
    else if (/(?:^|[\r\n])\s*$/.test(text.slice(Math.max(0, start - 41), start)))
      reader.commentLine(trimmed(lineAt(text, start)));
  }
  return order;
}

/** A program's source may give its rule a line of its own. */
function readRuleAssignment(reader: Reader): void {
  const match = reader.rule.isDeclared ? null : RULE_ASSIGNMENT.exec(reader.text.slice(0, SAMPLE_CHARACTERS));
  const [start, end] = match?.indices?.[1] ?? [0, 0];
  if (match && !USUAL_RULE.test(match[1])) reader.rule.declare({ start, end });
}

export function readJson(reader: Reader): Body {
  const { text } = reader;
  const found = findLists(text);
  const { matrices, pairLists } = contentOf(text, found);
  const used = matrices.length > 0 ? matrices : pairLists.slice(0, 1);
  if (used.length === 0) reader.fail(found.lists.at(0)?.items[0] ?? lineAt(text, 0), JSON_PROBLEMS.noList());
  const skipped = pairLists.at(matrices.length > 0 ? 0 : 1);
  if (skipped) reader.warn(skipped.items[0], JSON_PROBLEMS.secondList());

  const second = used.at(1) ?? (skipped && skipped.start > used[0].start ? skipped : undefined);
  const [own, last] = [used[0], used[used.length - 1]];
  const lists = [...matrices, ...pairLists].sort((a, b) => a.start - b.start);
  const settings = readSettings(reader, [...fieldsAround(text, own, lists), ...yamlFields(text, own)]);
  readRuleAssignment(reader);
  const order = readComments(reader, found.comments, own, second?.start ?? Infinity);
  const body =
    matrices.length > 0 ? readMatrices(reader, matrices, found.loose) : readPairList(reader, own, order === 'rowFirst');
  if (!last.isClosed && !body.boards?.fault) {
    // The boards of a recording are of one size, which shows that the last is whole.
    if (used.length > 1) reader.warn(last.items.at(-1), JSON_PROBLEMS.notClosed());
    else reader.error(last.items.at(-1), JSON_PROBLEMS.notClosed());
  }
  const { generation } = settings;
  const firstKey = /^\s*\{(\s*)(?=")/.exec(text);
  return {
    ...onNamedBoard(reader, body, settings),
    isList: true,
    hasMore: () =>
      settings.hasOtherKeys || !/^\s*[[({]/.test(text) || hasTrailingComments(text) || hasExtraFields(text, own),
    generationEdits: generation && ((number): TextEdit[] => [{ ...generation, text: String(number) }]),
    ruleEdits: (rule) =>
      firstKey ? [insertion(firstKey[0].length, `"rule": ${JSON.stringify(rule)},${firstKey[1] || ' '}`)] : [],
  };
}
