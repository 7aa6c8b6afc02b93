/** Chooses, among all the lists of a text, those that hold cells. */
import { keyBefore, type List, type Lists } from './lists';
import { rowLinesIn } from './rowLines';
import { kindOfItem } from './values';

/** How far a guess looks into the text. */
export const SAMPLE_CHARACTERS = 100_000;

/** `liveCells` or `seed_points` */
const CELLS_KEY = /cell|live|coord|point|pattern|grid|board|seed|position/i;
const NOTES_KEY = /^(?:comments?|description|tags)$/i;
/** `OFFSETS` or `all_dirs`: a program also has lists that are about a cell's neighbours. */
const NEIGHBOURS_KEY = /offset|neighbou?r|delta|kernel|(?:^|_)(?:dirs|directions|moves)$/i;
const NEIGHBOURS = 8;
/** `-1,0` */
const STEP_TO_NEIGHBOUR = /^(?!0,0)(?:0|-?1),(?:0|-?1)$/;
const EMPTY_LIST = /^\[\s*\]$/;
/** A whole text such as `[]` or `start = [];`. */
const ONLY_AN_EMPTY_LIST = /^[^:=]*[:=]?\s*\[\s*\][\s;}]*$/;
const SHORT_TEXT = 200;

export interface CellLists {
  readonly matrices: readonly List[];
  /** The likeliest first. */
  readonly pairLists: readonly List[];
}

const isNamedForCells = ({ key = '' }: List): boolean => CELLS_KEY.test(key);

export function cellListsIn(text: string, found: Lists): CellLists {
  const { matrices, pairLists } = sortedByKind(text, candidatesIn(text, found.lists));
  if (matrices.length > 0 || pairLists.length > 0) return { matrices, pairLists };
  const rowLines = rowLinesIn(text);
  if (rowLines.length > 0) return { matrices: rowLines, pairLists: [] };
  return { matrices: [], pairLists: emptyListsOfCells(text, found).slice(0, 1) };
}

/** The eight steps to a cell's neighbours count as cells only if there is nothing else. */
function candidatesIn(text: string, lists: readonly List[]): List[] {
  const possible = lists.filter(({ key = '' }) => !NOTES_KEY.test(key) && !NEIGHBOURS_KEY.test(key));
  const likely = possible.filter((list) => isNamedForCells(list) || !isNeighbourhood(text, list));
  return likely.length > 0 ? likely : possible;
}

function isNeighbourhood(text: string, { items }: List): boolean {
  if (items.length !== NEIGHBOURS) return false;
  const steps = items.map(({ start, end }) => text.slice(start + 1, end - 1).replace(/[\s+]/g, ''));
  return new Set(steps).size === NEIGHBOURS && steps.every((step) => STEP_TO_NEIGHBOUR.test(step));
}

function sortedByKind(text: string, lists: readonly List[]): CellLists {
  // The last item decides if the first is damaged.
  const kinds = lists.map(({ items }) => kindOfItem(text, items[0]) ?? kindOfItem(text, items[items.length - 1]));
  const firstMatrix = lists.find((_, index) => kinds[index] === 'row');
  const matrices: List[] = [];
  const pairLists: List[] = [];
  lists.forEach((list, index) => {
    // A list under the key of the boards is a board, however damaged.
    const hasKeyOfBoards = firstMatrix !== undefined && list.key === firstMatrix.key;
    if (kinds[index] === 'row' || hasKeyOfBoards) matrices.push(list);
    else if (kinds[index] === 'pair') pairLists.push(list);
  });
  pairLists.sort((a, b) => Number(isNamedForCells(b)) - Number(isNamedForCells(a)));
  return { matrices, pairLists };
}

/** `[]` is a pattern without cells if its key says so, or if the text has nothing else. */
function emptyListsOfCells(text: string, { loose }: Lists): List[] {
  const empty = loose
    .filter(({ start, end }) => EMPTY_LIST.test(text.slice(start, end)))
    .map((range): List => ({ ...range, items: [], key: keyBefore(text, range.start), isClosed: true }));
  const isAlone = text.length < SHORT_TEXT && ONLY_AN_EMPTY_LIST.test(text);
  return isAlone ? empty : empty.filter(isNamedForCells);
}
