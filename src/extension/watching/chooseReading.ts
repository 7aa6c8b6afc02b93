/** Lets Life choose how a watched value is read: which value is alive, in which field, and how long the rows are. */
import { likenessOfSteps } from '../../core/judging/likeness';
import { areSame } from '../../core/judging/watching/changes';
import type { TwoStateRule } from '../../core/life/rules/twoState';
import type { Holding } from '../../core/values/holding';
import { shownBoardsOf, type ValueReading } from '../../core/values/readings';

/** Two holdings that may be one generation apart. */
export type HeldStep = readonly [before: Holding, after: Holding];

export interface ChosenReading {
  readonly reading: ValueReading;
  /** Whether the steps have looked like Life under it. */
  readonly isBorneOut: boolean;
}

/** Likenesses to the right boards, where 1 is the same and 0 is chance. A faulty step is usually between these two. */
const BEYOND_DOUBT = 0.9;
const LIKE_LIFE = 0.3;
/** The boards must not be read anew at every stop, so another reading has to be this much better. */
const CLEAR_LEAD = 0.15;

function likenessUnder(reading: ValueReading, steps: readonly HeldStep[], rule: TwoStateRule): number {
  let sum = 0;
  for (const step of steps) {
    const [before, after] = step.map((holding) => reading.boardOf(holding));
    // A field that never changes would pass for a still life.
    if (!before || !after || (String(before.corner) === String(after.corner) && areSame(before.states, after.states)))
      continue;
    sum += likenessOfSteps(shownBoardsOf([before, after]), rule).toRight;
  }
  return sum / Math.max(1, steps.length);
}

/** `readings` has the likeliest first. `earlier` is what was chosen at the stop before. */
export function chooseReading(
  readings: readonly ValueReading[],
  steps: readonly HeldStep[],
  rule: TwoStateRule,
  earlier: ChosenReading | undefined,
): ChosenReading {
  // The judge finds padding, and the board around a set of pairs, by itself.
  const whole = readings.filter(({ guessesSize }) => !guessesSize);
  const candidates = whole.length > 0 ? whole : readings;
  const kept = earlier?.isBorneOut ? candidates.find(({ id }) => id === earlier.reading.id) : undefined;
  const first = kept ?? candidates[0];
  const ofFirst = likenessUnder(first, steps, rule);
  const toBeat = Math.max(ofFirst + CLEAR_LEAD, first.isObvious ? BEYOND_DOUBT : LIKE_LIFE);
  let best = { reading: first, likeness: ofFirst };
  for (const reading of candidates) {
    if (best.likeness >= BEYOND_DOUBT) break;
    const likeness = reading === first ? ofFirst : likenessUnder(reading, steps, rule);
    if (likeness >= toBeat && likeness > best.likeness) best = { reading, likeness };
  }
  return { reading: best.reading, isBorneOut: best.reading === kept || best.likeness >= LIKE_LIFE };
}
