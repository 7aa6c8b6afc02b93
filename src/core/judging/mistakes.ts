/** The mistakes that Life programs often have, each as a model that makes it. */
import { modulo } from '../life/geometry';
import type { Edges } from '../life/pattern';
import { hasBirthOnZero } from '../life/rules/rule';
import type { TwoStateRule } from '../life/rules/twoState';
import { PaddedBoard, perimeterOf } from './board';
import { type Miscount, miscountingRules } from './miscounts';
import { type Model, paddingFor, stepper, type Subject, WRAPS } from './model';
import { padder, TORUS, type Wrap } from './surroundings';

/** The keys are those of `life verify --json`. */
export type Cause =
  | { readonly cause: 'edges'; readonly edges: readonly Edges[] }
  | { readonly cause: 'rule'; readonly rule: string }
  | Miscount
  | { readonly cause: 'in-place' | 'half-wrap' | 'row-spill' }
  | { readonly cause: 'frozen-border' | 'dead-border' | 'stale-buffer' | 'skipped' };

export interface Mistake {
  readonly cause: Cause;
  readonly model: Model;
  /** Missing where the mistake is in the edges themselves. */
  readonly edges?: Edges;
}

const HALF_WRAP: Wrap = (row, column, size) =>
  row < size.height && column < size.width ? TORUS(row, column, size) : -1;

/** Programs differ in how they guard the two ends of the array. */
const ROW_SPILLS: readonly Wrap[] = [
  (row, column, { width }) => row * width + column,
  (row, column, { width, height }) => (row >= 0 && row < height ? row * width + column : -1),
  (row, column, { width, height }) => modulo(row * width + column, width * height),
  (row, column, { width, height }) => row * width + column + (row * width + column < 0 ? width * height : 0),
];

/** B0 would fill the plane, so no program shows a window on it. */
export const canRunOn = (edges: Edges, rule: TwoStateRule): boolean => edges !== 'plane' || !hasBirthOnZero(rule);

function inPlace({ boards, rule }: Subject, wrap: Wrap): Model {
  const { width, height } = boards;
  const pad = padder(boards, wrap);
  // A cell that is seen across an edge has copies in the margin, and they change with it.
  const copies = Array<(readonly [number, number])[] | undefined>(width * height).fill(undefined);
  for (const place of perimeterOf(boards, 1)) {
    const source = wrap(...place, boards);
    if (source >= 0) (copies[source] ??= []).push(place);
  }
  return function* (board) {
    yield board / boards.count;
    return stepInPlace(pad(boards.statesOf(board - 1)));
  };

  function stepInPlace(padded: PaddedBoard): Uint8Array {
    const next = new Uint8Array(width * height);
    for (let row = 0, index = 0; row < height; row++) {
      for (let column = 0; column < width; column++, index++) {
        const state = rule.table[padded.squareAt(row, column)];
        next[index] = padded.cells[padded.indexOf(row, column)] = state;
        const places = copies[index];
        if (places) for (const place of places) padded.cells[padded.indexOf(...place)] = state;
      }
    }
    return next;
  }
}

function withBorder({ boards, rule }: Subject, isKept: boolean): Model {
  const border = perimeterOf(boards).map(([row, column]) => row * boards.width + column);
  return function* (board) {
    yield board / boards.count;
    const before = boards.statesOf(board - 1);
    const next = new PaddedBoard(boards, before).stepped(rule.table);
    for (const index of border) next[index] = isKept ? before[index] : 0;
    return next;
  };
}

function staleBuffer(subject: Subject, wrap: Wrap): Model {
  const { boards } = subject;
  const right = stepper(subject, paddingFor(subject, wrap));
  return function* (board) {
    const stale = board > 1 ? boards.statesOf(board - 2) : new Uint8Array(boards.width * boards.height);
    const before = boards.statesOf(board - 1);
    const next = yield* right(board);
    for (let index = 0; index < next.length; index++) if (next[index] === before[index]) next[index] = stale[index];
    return next;
  };
}

/** In the order in which they are tried. */
export function* commonMistakes(
  subject: Subject,
  permitted: readonly Edges[],
  firstWrong: number,
): Generator<Mistake, void, void> {
  const bounded = permitted.filter((edges) => edges !== 'plane');
  for (const edges of bounded) yield { cause: { cause: 'in-place' }, edges, model: inPlace(subject, WRAPS[edges]) };
  for (const { cause, rule } of miscountingRules(subject, firstWrong)) {
    const changed = { ...subject, rule };
    for (const edges of permitted) yield { cause, edges, model: stepper(changed, paddingFor(changed, edges)) };
  }
  yield { cause: { cause: 'half-wrap' }, model: stepper(subject, paddingFor(subject, HALF_WRAP)) };
  for (const wrap of ROW_SPILLS)
    yield { cause: { cause: 'row-spill' }, model: stepper(subject, paddingFor(subject, wrap)) };
  yield { cause: { cause: 'frozen-border' }, model: withBorder(subject, true) };
  yield { cause: { cause: 'dead-border' }, model: withBorder(subject, false) };
  for (const edges of bounded)
    yield { cause: { cause: 'stale-buffer' }, edges, model: staleBuffer(subject, WRAPS[edges]) };
  for (const edges of permitted)
    yield { cause: { cause: 'skipped' }, edges, model: stepper(subject, paddingFor(subject, edges, 2), 2) };
}
