/** Removes the pairs of cells that die, and adds those of new ones in the spelling of the last pair. */
import type { Cells } from '../../life/cells/cells';
import { keyOf, type Point } from '../../life/geometry';
import { lineAt, linesInsertion, startOfLine, trimmed } from '../text/lines';
import type { PatternChange, TextEdit, TextRange } from '../types';
import { LONGEST_LABEL, NUMBER, type PairOnLine } from './lines';

/** What may stand before a pair that has its line to itself: nothing, or the `- ` of YAML and Markdown. */
const BULLET = /^(?:[-+] +)?$/;
/** `(`, `x=` or `{"row": `, just before a pair's first number. */
const OPENING = /(?:[([{<]\s*)?(?:["']?(?:[xy]|row|col|column)["']?\s*[:=]\s*)?$/i;
const OPENING_BRACKET = /^[([{<]/;
const CLOSING_BRACKET = /^\s*[)\]}>]/;
const LONGEST_CLOSING = 4;
const SEPARATOR = /^[ \t,;]*/;
const LONGEST_SEPARATOR = 20;

export function editPairs(
  text: string,
  pairs: Iterable<PairOnLine>,
  { changes }: PatternChange,
  isRowFirst: boolean,
): TextEdit[] {
  const dying = new Set(changes.filter(({ state }) => state === 0).map(keyOf));
  const edits: TextEdit[] = [];
  let last: PairOnLine | undefined;
  for (const pair of pairs) {
    last = pair;
    if (dying.size > 0 && dying.has(keyOf({ x: BigInt(pair.x), y: BigInt(pair.y) }))) edits.push(removal(text, pair));
  }
  const born = changes.filter(({ state }) => state !== 0).map(spellingLike(text, last, isRowFirst));
  if (born.length > 0) edits.push(linesInsertion(text, last ? lineAt(text, last.end).next : text.length, born));
  return edits;
}

/** A count above the pairs that was true stays true. */
export function countEdits(
  text: string,
  headings: ReadonlySet<number>,
  before: Cells,
  { after }: PatternChange,
): TextEdit[] {
  return [...headings]
    .map((start) => trimmed(lineAt(text, start)))
    .filter((line) => line.text === String(before.population))
    .map(({ start, end }) => ({ start, end, text: String(after.cells.population) }));
}

/** A pair with the brackets and labels that belong to it. */
function wholePair(text: string, { start, end, line }: PairOnLine): TextRange {
  const before = text.slice(Math.max(line.start, start - LONGEST_LABEL), start);
  const after = text.slice(end, Math.min(line.end, end + LONGEST_CLOSING));
  const opening = OPENING.exec(before)?.[0] ?? '';
  const closing = OPENING_BRACKET.test(opening) ? (CLOSING_BRACKET.exec(after)?.[0] ?? '') : '';
  return { start: start - opening.length, end: end + closing.length };
}

/** Takes the separator after the pair along, and the whole line if nothing else is on it. */
function removal(text: string, pair: PairOnLine): TextEdit {
  const { line } = pair;
  const whole = wholePair(text, pair);
  const after = text.slice(whole.end, Math.min(line.end, whole.end + LONGEST_SEPARATOR));
  const end = whole.end + (SEPARATOR.exec(after)?.[0].length ?? 0);
  const hasOwnLine = BULLET.test(text.slice(line.start, whole.start)) && end === line.end;
  if (hasOwnLine) return { start: startOfLine(text, whole.start), end: line.next, text: '' };
  return { start: whole.start, end, text: '' };
}

function spellingLike(text: string, model: PairOnLine | undefined, isRowFirst: boolean): (cell: Point) => string {
  const putsRowFirst = model?.order ? model.order === 'rowFirst' : isRowFirst;
  const numbersOf = ({ x, y }: Point): bigint[] => (putsRowFirst ? [y, x] : [x, y]);
  if (!model) return (cell) => numbersOf(cell).join(' ');

  const whole = wholePair(text, model);
  const [opening, between, closing] = text.slice(whole.start, whole.end).split(NUMBER);
  const lead = text.slice(model.line.start, whole.start);
  const bullet = BULLET.test(lead) ? lead : '';
  // A dash between the numbers could not be told from a minus.
  const separator = between === '-' ? ' ' : between;
  return (cell) => bullet + opening + numbersOf(cell).join(separator) + closing;
}
