/** What should come of one board that a program is handed, and how what did come is set against it. */
import type { RowAndColumn } from '../../life/geometry';
import type { Edges } from '../../life/pattern';
import type { TwoStateRule } from '../../life/rules/twoState';
import type { PaddedBoard } from '../boards';
import type { MisstepOnBoard } from '../judge';
import { likenessOf, overlapOf } from '../likeness';
import { misstepOf } from '../misstep';
import { haveSameSize, type SizedBoard } from '../shown';
import { padder, WRAPS } from '../surroundings';
import type { Witness } from '../verification';
import { countUnlike, frameAround, frameOfLive, inFrame, type PlacedBoard, placedAt, widened } from './placed';

/** One board that a program was handed, at row 0 and column 0, and the board that it made. */
export interface SingleStep {
  readonly before: SizedBoard;
  readonly got: SizedBoard;
  /** Where `got` lies, if the program tells it, as it does with coordinates. */
  readonly corner?: RowAndColumn;
}

/** A grid that follows its cells is seldom moved further than this in one step. */
const FURTHEST_SHIFT = 3;

function paddedFor(before: SizedBoard, edges: Edges): { readonly board: PlacedBoard; readonly padded: PaddedBoard } {
  const given = placedAt(before);
  const board = edges === 'plane' ? inFrame(given, widened(given, 1)) : given;
  return { board, padded: padder(board, edges === 'torus' ? WRAPS.torus : WRAPS.walls)(board.states) };
}

/** On the plane it is larger by a cell on each side. */
export function rightStep(before: SizedBoard, edges: Edges, rule: TwoStateRule): PlacedBoard {
  const { board, padded } = paddedFor(before, edges);
  return { ...board, states: padded.stepped(rule.table) };
}

/** A grid of another size does not say where it lies, so it is laid where it is most nearly right. */
export function placeOfResult({ before, got, corner }: SingleStep, rule: TwoStateRule): PlacedBoard {
  if (corner) return placedAt(got, corner);
  const wanted = rightStep(before, 'plane', rule);
  const [wantedTop, wantedLeft] = frameOfLive(wanted).corner;
  const [gotTop, gotLeft] = frameOfLive(placedAt(got)).corner;
  const corners: RowAndColumn[] = [
    [0, 0],
    [wantedTop - gotTop, wantedLeft - gotLeft],
  ];
  for (let top = -FURTHEST_SHIFT; top <= FURTHEST_SHIFT; top++)
    for (let left = -FURTHEST_SHIFT; left <= FURTHEST_SHIFT; left++) corners.push([top, left]);
  const counts = corners.map((each) => countUnlike(placedAt(got, each), wanted));
  return placedAt(got, corners[counts.indexOf(Math.min(...counts))]);
}

/** 1 if the cells that the edges cannot reach are all right, and about 0 if they have nothing to do with the rule. */
export function likenessOfStep(step: SingleStep, rule: TwoStateRule): number {
  const { before, got, corner } = step;
  const wanted = rightStep(before, 'walls', rule);
  const placed = haveSameSize(before, got) && !corner ? placedAt(got) : placeOfResult(step, rule);
  return likenessOf(overlapOf(wanted.states, inFrame(placed, wanted).states, wanted, 1));
}

/** The three boards in one frame, with the wrong cells. */
export function witnessOfStep(before: SizedBoard, got: PlacedBoard, edges: Edges, rule: TwoStateRule): Witness {
  const { board, padded } = paddedFor(before, edges);
  const wanted = { ...board, states: padded.stepped(rule.table) };
  const cells: MisstepOnBoard[] = [];
  for (const [index, state] of inFrame(got, board).states.entries()) {
    const row = Math.floor(index / board.width);
    const column = index % board.width;
    const misstep = misstepOf(rule, padded.squareAt(row, column), state);
    if (misstep) cells.push({ ...misstep, row: row + board.corner[0], column: column + board.corner[1] });
  }
  const given = placedAt(before);
  const frame = frameAround([given, frameOfLive(got), frameOfLive(wanted)]);
  return {
    before: inFrame(given, frame),
    got: inFrame(got, frame),
    wanted: inFrame(wanted, frame),
    corner: frame.corner,
    cells,
  };
}
