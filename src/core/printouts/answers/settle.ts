/** Lets Life choose the layout of a program's answers: the one in which the first few look most like steps of the rule. */
import { likenessOf, noOverlap, overlapOf } from '../../judging/likeness';
import { haveSameSize } from '../../judging/shown';
import { countUnlike, frameAround, inFrame, placedAt } from '../../judging/steps/placed';
import { placeOfResult, rightStep, type SingleStep } from '../../judging/steps/rightStep';
import type { Edges } from '../../life/pattern';
import type { TwoStateRule } from '../../life/rules/twoState';
import { drawnLayouts } from './drawnLayouts';
import type { AnswerContent, AnsweredBoard, AnswerLayout, CellHints, PrintedAnswer } from './layout';
import { listedLayouts, onBoard } from './listedLayouts';

/** Beside a likeness to the right boards of at most 1. */
const SCORES = {
  /** For a layout in which the board before is printed too, cell for cell. That is no accident. */
  echo: 0.5,
  /** For one that finds nothing but the board before. Any board that is somewhat like Life is likelier to be meant. */
  onlyEcho: 0.25,
  /** For one that the text shows by itself. Among many guesses, one is always a little like Life. */
  plain: 0.15,
  unusual: -0.2,
};
/** A board that is read one cell off its place is less like the right one than this. */
const SURELY_IN_PLACE = 0.6;
/** A guess at the places of the cells must be at least this like the right boards. Less comes by chance. */
const LEAST_FOR_GUESS = 0.05;
/** Headings take no more characters than this. */
const MOST_BESIDE_ECHO = 60;

export interface AnswerReading {
  readonly layout: AnswerLayout;
  /** Undefined if the answer is not laid out as the first ones were. */
  read(answer: PrintedAnswer): AnsweredBoard | undefined;
  /** Whether cells that differ from the rule's are surely the program's doing, even if no known mistake gives them. */
  readonly isSure: boolean;
  /** Whether it found only the boards that were handed over. */
  readonly isOnlyEcho: boolean;
  /** Whether as much as another board is printed, beside the board before and the next one. */
  readonly hasMore: boolean;
}

interface ScoredAnswerReading extends AnswerReading {
  readonly score: number;
  readonly isPerfect: boolean;
}

interface ReadExample extends AnswerContent, PrintedAnswer {}

const isEcho = ({ before, got, corner }: SingleStep): boolean =>
  (corner !== undefined || haveSameSize(before, got)) && countUnlike(placedAt(before), placedAt(got, corner)) === 0;

const keepsSize = ({ before, got, corner }: SingleStep): boolean => !corner && haveSameSize(before, got);

/** 1 only if every cell is right. */
function likenessUnder(edges: Edges, steps: readonly SingleStep[], rule: TwoStateRule): number {
  const sum = noOverlap();
  for (const step of steps) {
    const wanted = rightStep(step.before, edges, rule);
    const got = edges === 'plane' ? placeOfResult(step, rule) : placedAt(step.got);
    const frame = frameAround([wanted, got]);
    overlapOf(inFrame(wanted, frame).states, inFrame(got, frame).states, frame, 0, sum);
  }
  return likenessOf(sum);
}

function readAll(layout: AnswerLayout, examples: readonly PrintedAnswer[]): ReadExample[] | undefined {
  const read: ReadExample[] = [];
  for (const example of examples) {
    const content = layout.contentOf(example.text, example.before);
    if (!content) return undefined;
    read.push({ ...example, ...content });
  }
  return read;
}

function scored(
  layout: AnswerLayout,
  examples: readonly ReadExample[],
  rule: TwoStateRule,
): ScoredAnswerReading | undefined {
  const counts = examples.map(({ boards }) => boards.length);
  const fewest = Math.min(...counts);
  const stepsAt = (index: number): SingleStep[] => examples.map(({ before, boards }) => ({ before, ...boards[index] }));
  const firstNew = Array.from({ length: fewest }, (_, index) => stepsAt(index).every(isEcho)).indexOf(false);
  const isOnlyEcho = firstNew < 0;
  const index = isOnlyEcho ? fewest - 1 : firstNew;
  const steps = stepsAt(index);
  // Coordinates that never leave the board are not on the plane.
  if (steps.every(({ before, got, corner }) => corner && onBoard(placedAt(got, corner), before))) return undefined;
  const hasOwnSize = steps.every(keepsSize);
  const worlds: Edges[] = hasOwnSize ? ['torus', 'walls'] : ['plane'];
  const likeness = Math.max(...worlds.map((edges) => likenessUnder(edges, steps, rule)));
  const isPerfect = likeness === 1;
  // Where dead cells are blank, any line of words makes a board.
  if (!layout.showsPlaces && !isOnlyEcho && likeness < LEAST_FOR_GUESS) return undefined;
  // A row that was not read leaves a board too low, and as much text over as a row has.
  const missesNoRow = examples.some(({ leftOver, before }) => leftOver < before.width);
  const isGrid = steps.every(({ corner }) => !corner);
  const mayResize = !hasOwnSize && isPerfect;
  if (isGrid && !hasOwnSize && !isPerfect && !(layout.showsSize && missesNoRow)) return undefined;

  const read = ({ text, before }: PrintedAnswer): AnsweredBoard | undefined => {
    const boards = layout.contentOf(text, before)?.boards ?? [];
    // Where other blocks come and go, the one at the same index may be another generation, or no board at all.
    const isSteady = counts.every((count) => count === fewest);
    if (boards.length <= index || (isSteady && boards.length !== fewest)) return undefined;
    if (!boards.slice(0, index).every((board) => isEcho({ before, ...board }))) return undefined;
    const board = boards[index];
    const isCredible = mayResize || layout.showsSize || board.corner || haveSameSize(board.got, before);
    return isCredible ? board : undefined;
  };
  const isPlain = layout.showsSize && hasOwnSize;
  const isBare = examples.every(({ leftOver }) => leftOver <= MOST_BESIDE_ECHO);
  const isInPlace = isPlain || (layout.showsPlaces && likeness >= SURELY_IN_PLACE);
  const bonus =
    Number(index > 0 && layout.showsPlaces) * SCORES.echo +
    Number(isPlain) * SCORES.plain +
    Number(!!layout.isUnusual) * SCORES.unusual;
  return {
    layout,
    read,
    isPerfect,
    isOnlyEcho,
    isSure: isOnlyEcho ? isBare : isInPlace,
    hasMore: examples.some(
      ({ boards, leftOver, before }) => boards.length > index + 1 || leftOver >= before.states.length / 2,
    ),
    score: isOnlyEcho ? SCORES.onlyEcho : likeness + bonus,
  };
}

/** The examples are answers to large random boards of several sizes. Undefined if no layout finds a board in each. */
export function settleReading(
  examples: readonly PrintedAnswer[],
  rule: TwoStateRule,
  hints: CellHints,
): AnswerReading | undefined {
  let best: ScoredAnswerReading | undefined;
  for (const layouts of [listedLayouts(examples), drawnLayouts(examples[0].text, rule, hints)]) {
    for (const layout of layouts) {
      const read = readAll(layout, examples);
      const candidate = read && scored(layout, read, rule);
      if (candidate?.isPerfect) return candidate;
      if (candidate && candidate.score > (best?.score ?? -Infinity)) best = candidate;
    }
  }
  return best;
}
