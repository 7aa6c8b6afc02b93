/**
 * The three worlds that a step can have: the board as it is given, the inside of a border, or the plane. A world says
 * which boards the step may be handed, and lays what comes back so that the judge can compare it.
 */
import { countDifferences, type FlatBoard, perimeterOf } from '../../../core/judging/boards';
import { haveSameSize, type SizedBoard } from '../../../core/judging/shown';
import {
  frameAround,
  frameOfLive,
  inFrame,
  type PlacedBoard,
  placedAt,
  widened,
} from '../../../core/judging/steps/placed';
import { placeOfResult, rightStep, type SingleStep } from '../../../core/judging/steps/rightStep';
import type { FramedStep } from '../../../core/judging/steps/verifySteps';
import { padder, TORUS } from '../../../core/judging/surroundings';
import type { Edges } from '../../../core/life/pattern';
import type { TwoStateRule } from '../../../core/life/rules/twoState';

export interface StepWorld {
  readonly name: 'board' | 'border' | 'plane';
  /** The edges that a right step can have in it. */
  readonly edges: readonly Edges[];
  /** False if the board that was made has a size which this world has no place for. */
  canJudge(step: SingleStep): boolean;
  /** The part of a step that is judged. Its first board lies at row 0 and column 0. */
  judgedPartOf(step: SingleStep): { readonly before: SizedBoard; readonly got: PlacedBoard };
}

/** It keeps any mistake at an edge from explaining a step on the plane. */
const PLANE_MARGIN = 3;
const SHORTEST_SIDE_WITH_BORDER = 5;

export const insideOf = (board: SizedBoard): PlacedBoard =>
  placedAt(inFrame(placedAt(board), widened(placedAt(board), -1)));

const keepsSize = ({ before, got, corner }: SingleStep): boolean => !corner && haveSameSize(before, got);
const returnsOnlyInside = ({ before, got }: SingleStep): boolean => haveSameSize(got, insideOf(before));

export const WHOLE_BOARD: StepWorld = {
  name: 'board',
  edges: ['torus', 'walls'],
  canJudge: keepsSize,
  judgedPartOf: ({ before, got }) => ({ before, got: placedAt(got) }),
};

/** Some programs copy the opposite side into the ring before they step, which makes the inside a torus. */
export const INSIDE_BORDER: StepWorld = {
  name: 'border',
  edges: ['walls', 'torus'],
  canJudge: (step) => keepsSize(step) || returnsOnlyInside(step),
  judgedPartOf: ({ before, got }) => ({
    before: insideOf(before),
    got: haveSameSize(before, got) ? insideOf(got) : placedAt(got),
  }),
};

export function thePlane(rule: TwoStateRule): StepWorld {
  const judgedPartOf: StepWorld['judgedPartOf'] = (step) => ({ before: step.before, got: placeOfResult(step, rule) });
  return { name: 'plane', edges: ['plane'], canJudge: () => true, judgedPartOf };
}

export function framedFor(world: StepWorld, step: SingleStep): FramedStep {
  const { before, got } = world.judgedPartOf(step);
  const given = placedAt(before);
  const frame = world.name === 'plane' ? widened(frameAround([given, frameOfLive(got)]), PLANE_MARGIN) : given;
  return [inFrame(given, frame), inFrame(got, frame)];
}

export function withDeadRing(board: SizedBoard): SizedBoard {
  const { width, height, states } = inFrame(placedAt(insideOf(board), [1, 1]), placedAt(board));
  return { width, height, states };
}

const ringOf = (board: SizedBoard): FlatBoard =>
  Uint8Array.from(perimeterOf(board), ([row, column]) => board.states[row * board.width + column]);

/** The ways in which a program shows that the outermost cells are not part of its board. */
const SIGNS_OF_BORDER: Record<string, (step: SingleStep, rule: TwoStateRule) => boolean> = {
  staysAsItWas: ({ before, got }) => countDifferences(ringOf(before), ringOf(got)) === 0,
  comesBackDead: ({ got }) => !ringOf(got).includes(1),
  isFilledBeforeStepping: ({ before, got }, rule) =>
    countDifferences(rightStep(insideOf(before), 'torus', rule).states, insideOf(got).states) === 0,
  isFilledAfterStepping({ got }) {
    const inside = insideOf(got);
    return countDifferences(padder(inside, TORUS)(inside.states).cells, got.states) === 0;
  },
};

export function hasBorder(steps: readonly SingleStep[], rule: TwoStateRule): boolean {
  const isRoomy = ({ before }: SingleStep): boolean =>
    Math.min(before.width, before.height) >= SHORTEST_SIDE_WITH_BORDER;
  if (!steps.every(isRoomy) || steps.some(({ corner }) => corner)) return false;
  if (!steps.every(keepsSize)) return steps.every(returnsOnlyInside);
  // A step that never changes a cell, or kills them all, shows the signs too, and has no border for that.
  const stepsInside = ({ before, got }: SingleStep): boolean =>
    got.states.includes(1) && countDifferences(before.states, got.states) > 0;
  const signs = Object.values(SIGNS_OF_BORDER);
  return steps.some(stepsInside) && signs.some((shows) => steps.every((step) => shows(step, rule)));
}

const isCropped = ({ got }: SingleStep): boolean =>
  !got.states.includes(1) || haveSameSize(got, frameOfLive(placedAt(got)));

/** Whether the boards change their size as they do in a program that means the plane: cropped, or grown all round. */
export function followsItsCells(steps: readonly SingleStep[]): boolean {
  const hasGrown = ({ before, got }: SingleStep): boolean =>
    got.width >= before.width + 2 && got.height >= before.height + 2;
  return steps.every(({ corner }) => corner) || steps.every(isCropped) || steps.every(hasGrown);
}

/** The right result, in the frame that the program would give it. */
export function wantedAsMade(
  world: StepWorld,
  step: SingleStep,
  wanted: PlacedBoard,
  isCropping: boolean,
): PlacedBoard {
  if (world.name === 'plane') {
    const live = frameOfLive(wanted);
    return inFrame(wanted, isCropping ? live : frameAround([world.judgedPartOf(step).got, live]));
  }
  return world.name === 'border' && returnsOnlyInside(step) ? insideOf(wanted) : wanted;
}

export const cropsItsBoards = (steps: readonly SingleStep[]): boolean => steps.every(isCropped);
