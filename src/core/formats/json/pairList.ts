/** A list of live cells: `[[1, 0], [2, 1]]`, or objects with `x` and `y`, or with `row` and `column`. */
import { sameCells } from '../../life/cells/cellOps';
import type { Cells } from '../../life/cells/cells';
import { CellsBuilder } from '../../life/cells/cellsBuilder';
import { cellRect, keyOf, type Point } from '../../life/geometry';
import type { Message } from '../../messages/catalogue';
import { JSON_LABELS } from '../../messages/formats';
import { JSON_PROBLEMS, WRITE_WARNINGS } from '../../messages/reading';
import { applyEdits } from '../text/lines';
import { type Reader, shortened } from '../reading/reader';
import { mapOfSpans, type Span } from '../text/spans';
import type { Body, PatternChange, TextEdit } from '../types';
import { type List, withoutComments } from './lists';
import { type Pair, pairIn, spellingBeside } from './values';

const LONGEST_DECLARATION = 100;

function placeOf(text: string, { x, y }: Pair): Point {
  return { x: BigInt(text.slice(x.start, x.end)), y: BigInt(text.slice(y.start, y.end)) };
}

/** Whether the cells are objects with more than their place and their state, such as an id or a colour. */
export function hasExtraFields(text: string, { items }: List): boolean {
  const first = items.length > 0 ? pairIn(text, items[0]) : undefined;
  return first !== undefined && text.slice(first.start, first.end).split(/[:=]/).length > (first.flag ? 4 : 3);
}

/** How a list that has its dead cells too spells dead and alive. Such a list keeps each cell, and changes its flag. */
function flagsIn(text: string, pairs: readonly Pair[]): readonly string[] | undefined {
  const [dead, alive] = [false, true].map((wanted) => {
    const flag = pairs.find((pair) => pair.flag && pair.isAlive === wanted)?.flag;
    return flag && text.slice(flag.start, flag.end);
  });
  if (dead === undefined) return undefined;
  return [dead, alive ?? spellingBeside(dead, 1)];
}

/** The 3 in C's `int cells[3][2] = {`. */
function declaredLength(text: string, { start }: List): TextEdit | undefined {
  const from = Math.max(0, start - LONGEST_DECLARATION);
  const match = /\[(\w+)\] *\[2\]\s*=\s*$/.exec(text.slice(from, start));
  if (!match) return undefined;
  const first = from + match.index + 1;
  return { start: first, end: first + match[1].length, text: match[1] };
}

/** Keeps the list a list: new items are spelled like the last one, and the commas stay right. */
export function editPairList(text: string, list: List, { changes }: PatternChange, isRowFirst: boolean): TextEdit[] {
  const { start, end, items } = list;
  const changed = new Map(changes.map((cell) => [keyOf(cell), cell]));
  const pairs = items.flatMap((item) => pairIn(text, item, isRowFirst) ?? []);
  const gaps = pairs.map((pair, index) => (index > 0 ? text.slice(pairs[index - 1].end, pair.start) : ''));
  const usualGap = gaps.findLast((gap) => gap !== '' && gap === withoutComments(gap)) ?? ', ';
  const model = pairs.findLast(({ isAlive }) => isAlive);
  const spelled = (cell: Point): string => {
    if (!model && pairs.length > 0 && text[pairs[0].start] === '{') return `{"x": ${cell.x}, "y": ${cell.y}}`;
    if (!model) return isRowFirst ? `[${cell.y}, ${cell.x}]` : `[${cell.x}, ${cell.y}]`;
    const edits = (['x', 'y'] as const).map((axis) => ({
      start: model[axis].start - model.start,
      end: model[axis].end - model.start,
      text: String(cell[axis]),
    }));
    return applyEdits(text.slice(model.start, model.end), edits);
  };

  const flags = flagsIn(text, pairs);
  const flipped = new Set<string>();
  const kept = (pair: Pair): string | undefined => {
    const key = keyOf(placeOf(text, pair));
    const change = changed.get(key);
    if (!change) return text.slice(pair.start, pair.end);
    if (!flags || !pair.flag) return undefined;
    flipped.add(key);
    return (
      text.slice(pair.start, pair.flag.start) + flags[Math.sign(change.state)] + text.slice(pair.flag.end, pair.end)
    );
  };

  let content = '';
  let count = 0;
  const add = (gap: string, item?: string): void => {
    if (item !== undefined && count > 0) content += gap;
    else if (gap !== withoutComments(gap)) content += gap.replace(/^\s*,/, '');
    content += item ?? '';
    if (item !== undefined) count++;
  };
  pairs.forEach((pair, index) => add(gaps[index], kept(pair)));
  for (const cell of changes) if (cell.state !== 0 && !flipped.has(keyOf(cell))) add(usualGap, spelled(cell));
  const last = pairs.at(-1)?.end ?? start + 1;
  const finalComma = /^\s*,/.exec(text.slice(last, end))?.[0].length ?? 0;
  // Python's tuple of one item needs its comma.
  if (count === 1 && text[start] === '(' && finalComma === 0) content += ',';
  const length = declaredLength(text, list);
  const lengthEdits = length?.text === String(items.length) ? [{ ...length, text: String(count) }] : [];
  return [
    ...lengthEdits,
    { start: pairs.at(0)?.start ?? last, end: last + (count === 0 ? finalComma : 0), text: content },
  ];
}

/** A cell that leaves the list takes its other keys along, and a new one would have to copy those of another. */
function dropsFields(text: string, list: List, before: Cells, after: Cells): boolean {
  if (!hasExtraFields(text, list) || sameCells(before, after)) return false;
  const pairs = list.items.flatMap((item) => pairIn(text, item) ?? []);
  const listed = new Set(pairs.map((pair) => keyOf(placeOf(text, pair))));
  return !flagsIn(text, pairs) || [...after].some((cell) => !listed.has(keyOf(cell)));
}

export function readPairList(reader: Reader, list: List, isRowFirst: boolean): Body {
  const { text } = reader;
  const builder = new CellsBuilder();
  for (const item of list.items) {
    const pair = pairIn(text, item, isRowFirst);
    if (!pair) reader.error(item, JSON_PROBLEMS.noPair({ found: shortened(text.slice(item.start, item.end)) }));
    if (!pair?.isAlive) continue;
    const [x, y] = [pair.x, pair.y].map((number) => reader.integer(text.slice(number.start, number.end), number));
    builder.addFarRun(x, y, 1n);
  }
  const cells = builder.build();
  return {
    cells,
    lossOfEdit(after: Cells): Message | undefined {
      if (dropsFields(text, list, cells, after)) return WRITE_WARNINGS.losesFields();
      const length = declaredLength(text, list);
      const isKeptTrue = !length || length.text === String(list.items.length) || after.population === cells.population;
      return isKeptTrue ? undefined : WRITE_WARNINGS.losesLength({ length: length.text });
    },
    description: isRowFirst ? JSON_LABELS.rowFirstPairs() : JSON_LABELS.pairs(),
    map: mapOfSpans(function* (): Generator<Span> {
      for (const item of list.items) {
        const pair = pairIn(text, item, isRowFirst);
        if (pair) yield { ...item, rect: cellRect(placeOf(text, pair)) };
      }
    }),
    edits: (change: PatternChange): TextEdit[][] => [editPairList(text, list, change, isRowFirst)],
  };
}
