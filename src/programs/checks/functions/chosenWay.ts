/** Finds the way to call a function, and the sizes of the boards that it may be handed. */
import type { BoardSize } from '../../../core/life/geometry';
import { FUNCTION_DOUBTS } from '../../../core/messages/topics/functions';
import type { StepSizes } from '../steps/stepUnderTest';
import { LIKE_A_STEP } from '../steps/testStep';
import { formsFor, LISTS } from './boardForms';
import type { CallingWay } from './callingWay';
import { cannotTell } from './cannotTell';
import { statesFor, type TypedStates } from './cellStates';
import { isCertain, takesSizeFromBoard } from './certainty';
import { layoutsFor, tellsSize, withDimensionsSwapped } from './parameters';
import { lacksModule, type TestedFunction } from './testedFunction';
import { isSizeName, lastPartOf, VALUE_WORDS } from './vocabulary';
import { isPromising, WaySearch } from './waySearch';
import { tryWay, type WayTrial } from './wayTrial';

export interface ChosenWay {
  readonly trial: WayTrial;
  readonly sizes: StepSizes;
}

const FEWEST_SLOW_CELLS = 2500;
const OBLONG_SIZES: readonly BoardSize[] = [
  { width: 19, height: 13 },
  { width: 8, height: 12 },
];

/** After `grid = step(grid)`, a helper that reads the global `grid` sees the very board that the step is handed. */
function aliasesOf({ runner, surveyed, loaded, roles }: TestedFunction): string[] {
  const parameter = surveyed.parameters[roles.indexOf('board')].name;
  const collections = loaded.constants
    .filter(({ isRead, shape }) => isRead && shape?.length === 2)
    .map(({ name }) => name);
  const isTheBoard = (name: string): boolean =>
    lastPartOf(name) === parameter ||
    (VALUE_WORDS.board(name) && !VALUE_WORDS.spareBoard(name) && !isSizeName(name) && !loaded.writesOutside);
  const globals = new Set([...collections, ...loaded.unbound, ...(loaded.unprepared ?? [])]);
  const canBeSet = (name: string): boolean => runner.language === 'javascript' || !name.includes('.');
  return [...globals].filter((name) => canBeSet(name) && isTheBoard(name));
}

/** Whether its code says that it is meant for oblong boards too. */
function promisesOblong(tested: TestedFunction, way: CallingWay): boolean {
  const { roles, loaded } = tested;
  if (roles.includes('rows') && roles.includes('columns')) return true;
  return loaded.measuresRows && way.form.structure === 'rows' && takesSizeFromBoard(tested, way);
}

async function withFreeSizes(tested: TestedFunction, trial: WayTrial): Promise<ChosenWay> {
  const { way } = trial;
  const ways = tellsSize(way.layout) ? [way, { ...way, layout: withDimensionsSwapped(way.layout) }] : [way];
  const oblongs: WayTrial[] = [];
  for (const each of ways) oblongs.push(await tryWay(tested.runner, tested.rule, each, OBLONG_SIZES));
  const right = oblongs.find(({ isRight }) => isRight);
  const best = right ?? oblongs.find(isPromising) ?? oblongs[0];
  return { trial: { ...trial, way: best.way }, sizes: right || promisesOblong(tested, way) ? 'any' : 'squares' };
}

const isAtNamedSize = ({ way }: WayTrial, { ownSizes }: TestedFunction): boolean =>
  ownSizes.named.some((size) => size === way.ownSize);

/** A function that is wrong on a board of any size is shown wrong at the one that its constants name. */
function atOwnSize(best: WayTrial, trials: readonly WayTrial[], tested: TestedFunction): WayTrial {
  if (best.isRight || best.way.ownSize) return best;
  const isAlike = ({ way }: WayTrial): boolean =>
    way.form === best.way.form && way.states === best.way.states && way.layout === best.way.layout;
  return trials.find((trial) => isAlike(trial) && isAtNamedSize(trial, tested) && isPromising(trial)) ?? best;
}

/** If no way gave anything like a step, likeness is only luck. The likeliest way that ran says most about why. */
function mostTelling(trials: readonly WayTrial[], tested: TestedFunction): WayTrial {
  const [first] = trials;
  // A function for rows often gets through a collection of places without an error, and makes nonsense of it.
  const isTelling = ({ form }: CallingWay): boolean => !form.member || !tested.loaded.measuresRows;
  const ran = trials.find(({ applied, way }) => !applied.fault && isTelling(way));
  if (!ran || (first.applied.fault && isCertain(tested, first))) return first;
  const changed = trials.filter(({ way, place, isUnchanged }) => way.form === ran.way.form && place && !isUnchanged);
  // At any other size than the one that its constants name, it would fail for a reason that its program never has.
  const atNamedSize = changed.find((trial) => isAtNamedSize(trial, tested) && trial.keepsSize);
  return atNamedSize ?? changed.find(({ fitsSize }) => fitsSize) ?? changed.at(0) ?? ran;
}

/** Taking single cells out of a NumPy array is slow, so a large board is handed as lists if that changes nothing. */
async function inQuickestForm(tested: TestedFunction, trial: WayTrial): Promise<WayTrial> {
  if (trial.way.form.name !== 'numPy' || trial.board.states.length < FEWEST_SLOW_CELLS) return trial;
  const withLists = await tryWay(tested.runner, tested.rule, { ...trial.way, form: LISTS });
  const isSame = withLists.likeness === trial.likeness && withLists.isRight === trial.isRight;
  return isSame && isPromising(withLists) ? withLists : trial;
}

/** What shows that a file keeps its cells in NumPy's arrays, and does not just draw random numbers from it. */
const SIGNS_OF_ARRAYS = [
  /\b(?:zeros|ones|empty|full|loadtxt|genfromtxt|reshape)(?:_like)?\(/,
  /\barray\(\s*\[/,
  // Random numbers with a shape, as in `randint(2, size=…)` and `random((9, 9))`.
  /\b(?:np|numpy)\.random\.\w+\([^()]*(?:size|\()/,
  /\bndarray\b|\.(?:shape|astype)\b/,
];

/** A copy of an array is deep, and one of a list is not. So being right on arrays proves nothing of a program for lists. */
async function requireSameOnLists(tested: TestedFunction, { way, isRight }: WayTrial): Promise<void> {
  const { runner, rule, surveyed } = tested;
  const keepsArrays = SIGNS_OF_ARRAYS.some((sign) => sign.test(runner.outline.source));
  if (!isRight || way.form.name !== 'numPy' || keepsArrays) return;
  const withLists = await tryWay(runner, rule, { ...way, form: LISTS });
  if (!withLists.isRight && isPromising(withLists))
    cannotTell(FUNCTION_DOUBTS.onlyOnArrays({ name: surveyed.name }), surveyed.line);
}

export async function chooseWay(tested: TestedFunction, typed: TypedStates): Promise<ChosenWay> {
  const { runner, rule, surveyed, loaded, ownSizes } = tested;
  const { name, line, parameters } = surveyed;
  const states = statesFor(loaded, typed);
  if (states.length === 0) cannotTell(FUNCTION_DOUBTS.sameStates(), line);
  const search = new WaySearch(
    {
      form: formsFor(runner.language, loaded),
      states,
      layout: layoutsFor(parameters, loaded),
      ownSize: [undefined, ...ownSizes.named, ...ownSizes.literal],
    },
    (way) => tryWay(runner, rule, way),
  );
  const best = await search.find(aliasesOf(tested));
  // An array is copied and sliced in other ways than a list, so a wrong list proves nothing of a function for arrays.
  const lacksNumPy = search.trials.some(
    ({ way, applied }) => way.form.name === 'numPy' && applied.fault?.error === 'ModuleNotFoundError',
  );
  if (lacksNumPy && !best.isRight) lacksModule(runner, name, 'numpy', line);
  await requireSameOnLists(tested, best);
  const trial =
    isPromising(best) || best.likeness >= LIKE_A_STEP
      ? atOwnSize(best, search.trials, tested)
      : mostTelling(
          search.trials.filter(({ way }) => !way.states.isFarFetched),
          tested,
        );
  return trial.way.ownSize
    ? { trial: await inQuickestForm(tested, trial), sizes: trial.way.ownSize }
    : withFreeSizes(tested, trial);
}
