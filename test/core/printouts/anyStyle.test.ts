import assert from 'node:assert/strict';
import fc from 'fast-check';
import { seededRandom } from '../../../src/core/life/random';
import { check } from '../../support/boards';
import { boardsFrom, FAULTY_STEPS, RIGHT_STEPS, stepsAccusedBy } from '../../support/faultyPrograms';
import { anyStyle, printedIn, verdictOn } from '../../support/printing';

const RIGHT = Object.entries(RIGHT_STEPS).map(([name, step]) => ({ name, step }));
const FAULTY = Object.entries(FAULTY_STEPS).flatMap(([cause, programs]) =>
  programs.map((each) => ({ cause, ...each })),
);

const someBoard = (least, most, densities) =>
  fc
    .tuple(
      fc.integer({ min: least, max: most }),
      fc.integer({ min: least, max: most }),
      fc.constantFrom(...densities),
      fc.integer(),
    )
    .map(([width, height, density, seed]) => {
      const random = seededRandom(seed);
      return Array.from({ length: height }, () => Array.from({ length: width }, () => Number(random() < density)));
    });

const areEqual = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** Gives the answer, and fails on a false one. */
function answerFor(program, first, count, style) {
  const boards = boardsFrom(program.step, first, count);
  const text = printedIn(style, boards);
  const verdict = verdictOn(text);
  const prints = (step) => areEqual(boardsFrom(step, first, count), boards);
  const report = `${program.name}, ${JSON.stringify(style)}:\n${text}\n${verdict.messages.join('\n')}`;
  const looksRight = RIGHT.some(({ step }) => prints(step));
  if (looksRight) assert.notEqual(verdict.answer, 'wrong', report);
  // A mistake that the boards hardly show may pass, but never with a claim that they prove enough.
  else assert.notEqual(verdict.proves, 'enough', report);
  const isNamed = verdict.answer === 'wrong' && verdict.cause !== 'unknown';
  // Where several mistakes print the same boards, any of them is a true answer.
  if (isNamed && verdict.cause !== program.cause)
    assert.ok(stepsAccusedBy(verdict).some(prints) || verdict.cause === 'unchanged', report);
  const isTrue = looksRight ? verdict.ok : isNamed;
  return isTrue ? 'true' : verdict.answer;
}

describe('any program, printed in any style', () => {
  const anyProgram = fc.oneof(fc.constantFrom(...RIGHT), fc.constantFrom(...FAULTY));

  it('gets its verdict on a crowded board nine times in ten, and never a false one', () => {
    const answers = [];
    check(
      150,
      fc.noShrink(fc.tuple(anyProgram, someBoard(12, 20, [0.35, 0.5]), fc.integer({ min: 4, max: 7 }), anyStyle)),
      (drawn) => {
        const answer = answerFor(...drawn);
        assert.notEqual(answer, 'right', 'a faulty program was passed');
        answers.push(answer);
      },
    );
    assert.ok(answers.filter((answer) => answer === 'true').length >= 0.9 * answers.length, answers.join());
  });

  it('never gets a false verdict on a small or sparse board', () =>
    check(
      150,
      fc.noShrink(
        fc.tuple(
          fc.constantFrom(...RIGHT),
          someBoard(4, 14, [0.1, 0.2, 0.5]),
          fc.integer({ min: 2, max: 9 }),
          anyStyle,
        ),
      ),
      (drawn) => {
        answerFor(...drawn);
      },
    ));
});
