/** How sure we are that a function was called as it is meant to be. Only then is a wrong board its own mistake. */
import type { Message } from '../../../core/messages/catalogue';
import { listed } from '../../../core/messages/joining';
import { FUNCTION_DOUBTS } from '../../../core/messages/topics/functions';
import type { StepFailure } from '../../mistake';
import type { CallingWay } from './callingWay';
import { isJudgedAnswer } from './candidates';
import { tellsSize } from './parameters';
import type { TestedFunction } from './testedFunction';
import { isSizeName, VALUE_WORDS } from './vocabulary';
import { isLikeLife, type WayTrial } from './wayTrial';

/** Both languages' errors for an index that is too large. */
const INDEX_ERROR = /^IndexError (?!too many indices)|^TypeError.*undefined \((?:reading|setting) '-?\d+'\)/;
/** A judge site says what its method is handed, and that it must make one generation. */
const JUDGED_CLASS = 'Solution.';
/** If one of these reproduces every board, the function has stepped all of each. */
const CAUSES_ON_WHOLE_BOARD: readonly StepFailure['cause'][] = ['rule', 'in-place', 'counts-itself', 'neighbour'];
const NEIGHBOURS_FOR_BIRTH = 3;

/** Whether nothing but the board can tell it the size. */
export function takesSizeFromBoard({ loaded, ownSizes }: TestedFunction, { layout, ownSize }: CallingWay): boolean {
  const readsNoSize = ownSizes.named.length === 0 && !ownSizes.tooLarge && !tellsSize(layout);
  return !ownSize && readsNoSize && (loaded.measuresRows || ownSizes.literal.length === 0);
}

/** Whether it is plainly Life's step, has only the board to go by, and names no states that we might mistake. */
function isPlainStep(tested: TestedFunction, way: CallingWay): boolean {
  const { runner, surveyed, loaded, roles } = tested;
  if (roles.length > 1 || loaded.writesOutside || loaded.yieldsForEver || !takesSizeFromBoard(tested, way))
    return false;
  if (way.form.structure !== 'rows') return false;
  if (isJudgedAnswer(surveyed) && way.states.alive === 1) return true;
  const isAboutLife = /life|neighbo/i.test(runner.outline.source) && loaded.literals.includes(NEIGHBOURS_FOR_BIRTH);
  const hasSymbols = loaded.literals.some((value) => typeof value === 'string');
  // A switch such as `paused` may keep it from stepping.
  const readsSettings = loaded.constants.some(({ isRead, shape }) => isRead && !shape);
  return isAboutLife && loaded.measuresRows && !hasSymbols && !readsSettings;
}

/** Whether even an error, or a board that is nothing like Life's, is the function's own doing. */
export function isCertain(tested: TestedFunction, trial: WayTrial): boolean {
  const { way, applied, isUnchanged } = trial;
  if (isLikeLife(trial)) return way.ownSize !== undefined || takesSizeFromBoard(tested, way);
  if (!isPlainStep(tested, way)) return false;
  const { fault, printed } = applied;
  if (fault) return INDEX_ERROR.test(`${fault.error} ${fault.detail}`);
  const { surveyed, runner } = tested;
  // In JavaScript, a function for cells that are objects finds no fields on numbers, and silently does nothing.
  const wouldHaveFailed = runner.language === 'python';
  return (
    surveyed.name.startsWith(JUDGED_CLASS) || (isUnchanged && !printed && (wouldHaveFailed || isJudgedAnswer(surveyed)))
  );
}

/** The names whose values we made up, or left as they start. */
export function guessedNames({ surveyed, loaded, roles }: TestedFunction, { aliases }: CallingWay): string[] {
  const parameters = surveyed.parameters.filter((_, index) => ['unknown', 'coordinate'].includes(roles[index]));
  const unset = loaded.unbound.filter((name) => !isSizeName(name) && !VALUE_WORDS.counter(name));
  return [...new Set([...parameters.map(({ name }) => name), ...unset, ...(loaded.unprepared ?? []), ...aliases])];
}

/** A right board cannot come by accident, but a wrong one can. This says why it might, if there is a reason. */
export function excuseFor(tested: TestedFunction, trial: WayTrial, { cause }: StepFailure): Message | undefined {
  const { name } = tested.surveyed;
  const { way, likeness, isRight, fitsSize } = trial;
  const guessed = guessedNames(tested, way);
  if (guessed.length > 0) return FUNCTION_DOUBTS.guessed({ name, names: listed(guessed) });
  if (isRight || CAUSES_ON_WHOLE_BOARD.includes(cause)) return undefined;
  const isWrongOnlyAtEdges = likeness === 1;
  // Coordinates may count from 1, or from the middle.
  const mayHaveOtherBounds = way.form.member !== undefined || (!way.ownSize && tested.ownSizes.named.length > 0);
  const mayHaveOtherSize =
    !fitsSize && trial.place !== undefined && !trial.isUnchanged && !takesSizeFromBoard(tested, way);
  return (isWrongOnlyAtEdges && mayHaveOtherBounds) || mayHaveOtherSize
    ? FUNCTION_DOUBTS.unknownSize({ name })
    : undefined;
}
