/** The mistakes that Life programs often have, each with a model that makes it. */
import { modulo, type RowAndColumn } from '../../life/geometry';
import type { Edges } from '../../life/pattern';
import { type Evidence, type FlatBoard, PaddedBoard, perimeterOf } from '../boards';
import { NOWHERE, padder, TORUS, type Wrap, WRAPS } from '../surroundings';
import type { Cause } from './cause';
import { miscountingRules } from './miscounts';
import { type Model, rightModel } from './model';

export interface Suspect {
  readonly cause: Cause;
  readonly modelFor: (run: Evidence) => Model;
  /** Missing where the mistake is in the edges themselves. */
  readonly edges?: Edges;
}

/** Python takes an index of -1 for the last item, so a program that only guards the far ends wraps at the near ones. */
const HALF_WRAP: Wrap = (row, column, size) =>
  row < size.height && column < size.width ? TORUS(row, column, size) : NOWHERE;

/** A board in one long array, with no check of the column. Programs differ in how they guard the array's two ends. */
const ROW_SPILLS: Readonly<Record<string, Wrap>> = {
  checksTheIndex: (row, column, { width }) => row * width + column,
  checksTheRow: (row, column, { width, height }) => (row >= 0 && row < height ? row * width + column : NOWHERE),
  wrapsTheIndex: (row, column, { width, height }) => modulo(row * width + column, width * height),
  wrapsNegativeIndices: (row, column, { width, height }) => {
    const index = row * width + column;
    return index < 0 ? index + width * height : index;
  },
};

/** Writes each new state into the board that it is reading, row by row. */
function inPlace({ boards, rule }: Evidence, wrap: Wrap): Model {
  const { width, height } = boards;
  const pad = padder(boards, wrap);
  // A cell that is seen across an edge has copies in the margin, and they change with it.
  const copies = Array<RowAndColumn[] | undefined>(width * height).fill(undefined);
  for (const place of perimeterOf(boards, 1)) {
    const source = wrap(...place, boards);
    if (source !== NOWHERE) (copies[source] ??= []).push(place);
  }

  function stepInPlace(padded: PaddedBoard): FlatBoard {
    const next = new Uint8Array(width * height);
    for (let row = 0, index = 0; row < height; row++) {
      for (let column = 0; column < width; column++, index++) {
        const state = rule.table[padded.squareAt(row, column)];
        next[index] = state;
        padded.cells[padded.indexOf(row, column)] = state;
        const places = copies[index];
        if (places) for (const place of places) padded.cells[padded.indexOf(...place)] = state;
      }
    }
    return next;
  }

  return function* (board) {
    yield board / boards.count;
    return stepInPlace(pad(boards.statesOf(board - 1)));
  };
}

/** Steps only the inner cells. The outermost ones keep their state, or are dead. */
function withBorder({ boards, rule }: Evidence, border: 'frozen' | 'dead'): Model {
  const outermost = perimeterOf(boards).map(([row, column]) => row * boards.width + column);
  return function* (board) {
    yield board / boards.count;
    const before = boards.statesOf(board - 1);
    const next = new PaddedBoard(boards, before).stepped(rule.table);
    for (const index of outermost) next[index] = border === 'frozen' ? before[index] : 0;
    return next;
  };
}

/** Swaps two boards but writes only the cells that change, so the others are those of two boards ago. */
function staleBuffer(evidence: Evidence, wrap: Wrap): Model {
  const { boards } = evidence;
  const right = rightModel(evidence, wrap);
  return function* (board) {
    const stale = board > 1 ? boards.statesOf(board - 2) : new Uint8Array(boards.width * boards.height);
    const before = boards.statesOf(board - 1);
    const next = yield* right(board);
    for (let index = 0; index < next.length; index++) if (next[index] === before[index]) next[index] = stale[index];
    return next;
  };
}

/** In the order in which they are tried. */
export function* usualCauses(
  evidence: Evidence,
  permitted: readonly Edges[],
  firstWrong: number,
): Generator<Suspect, void, void> {
  const bounded = permitted.filter((edges) => edges !== 'plane');
  for (const edges of bounded)
    yield { cause: { cause: 'in-place' }, edges, modelFor: (run) => inPlace(run, WRAPS[edges]) };
  for (const { cause, rule } of miscountingRules(evidence, firstWrong)) {
    for (const edges of permitted) yield { cause, edges, modelFor: (run) => rightModel({ ...run, rule }, edges) };
  }
  yield { cause: { cause: 'half-wrap' }, modelFor: (run) => rightModel(run, HALF_WRAP) };
  for (const wrap of Object.values(ROW_SPILLS))
    yield { cause: { cause: 'row-spill' }, modelFor: (run) => rightModel(run, wrap) };
  yield { cause: { cause: 'frozen-border' }, modelFor: (run) => withBorder(run, 'frozen') };
  yield { cause: { cause: 'dead-border' }, modelFor: (run) => withBorder(run, 'dead') };
  for (const edges of bounded)
    yield { cause: { cause: 'stale-buffer' }, edges, modelFor: (run) => staleBuffer(run, WRAPS[edges]) };
  for (const edges of permitted)
    yield { cause: { cause: 'skipped' }, edges, modelFor: (run) => rightModel(run, edges, 2) };
}
