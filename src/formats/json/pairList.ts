/** A list of live cells: `[[1, 0], [2, 1]]`, or objects with `x` and `y`, or with `row` and `column`. */
import { CellsBuilder } from '../../life/cells/cellsBuilder';
import { cellRect, keyOf, type Point } from '../../life/geometry';
import { JSON_LABELS } from '../../messages/formats';
import { JSON_PROBLEMS } from '../../messages/reading';
import { applyEdits } from '../toolkit/lines';
import { type Reader, shortened } from '../toolkit/reader';
import { mapOfSpans, type Span } from '../toolkit/spans';
import type { Body, PatternChange, TextEdit } from '../types';
import { type List, withoutComments } from './lists';
import { type Pair, pairIn } from './values';

function placeOf(text: string, { x, y }: Pair): Point {
  return { x: BigInt(text.slice(x.start, x.end)), y: BigInt(text.slice(y.start, y.end)) };
}

/** Keeps the list a list: new items are spelled like the last one, and the commas stay right. */
export function editPairList(
  text: string,
  { start, end, items }: List,
  { changes }: PatternChange,
  isRowFirst: boolean,
): TextEdit[] {
  const changed = new Set(changes.map(keyOf));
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

  let content = '';
  let isEmpty = true;
  const add = (gap: string, item?: string): void => {
    if (item !== undefined && !isEmpty) content += gap;
    else if (gap !== withoutComments(gap)) content += gap.replace(/^\s*,/, '');
    content += item ?? '';
    isEmpty &&= item === undefined;
  };
  pairs.forEach((pair, index) =>
    add(gaps[index], changed.has(keyOf(placeOf(text, pair))) ? undefined : text.slice(pair.start, pair.end)),
  );
  for (const cell of changes) if (cell.state !== 0) add(usualGap, spelled(cell));
  const last = pairs.at(-1)?.end ?? start + 1;
  const finalComma = isEmpty ? (/^\s*,/.exec(text.slice(last, end))?.[0].length ?? 0) : 0;
  return [{ start: pairs.at(0)?.start ?? last, end: last + finalComma, text: content }];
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
  return {
    cells: builder.build(),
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
