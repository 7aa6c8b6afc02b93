import type { EngineOptions } from '../engines/auto';
import { advance, startSteppingEngine } from '../engines/driving';
import type { Engine } from '../engines/engine';
import { type Repeat, repeatOf, RepeatWatcher, unwrapped } from '../engines/repeats';
import { ratio } from '../life/geometry';
import { hasWalls, withoutMarks } from '../life/marks';
import type { Universe } from '../life/pattern';
import { hasMarks } from '../life/rules/rule';
import type { Task } from '../life/task';
import { ApgcodeFinder } from './apgcodes';
import { censusTableOf, hasCensus, tally, takeCensus } from './census/census';
import { asDebris } from './debris';
import { findGrowth, type Growth, growthHint } from './growth';
import { type Identity, type Settled, speedOf } from './identity';
import { reporting } from '../life/task';
import { isMoving } from './tracks';

/** When to give up. It counts work and not time, so that every machine gives the same answer. */
export interface Budget {
  readonly steps: bigint;
  /** The population, summed over the generations. A cell counts for more under a rule that is slow to step. */
  readonly cellSteps?: number;
  /** Is shown the populations so far. */
  isHopeless?(populations: readonly number[]): boolean;
}

/** A few seconds' work. */
export const USUAL_BUDGET: Budget = { steps: 20_000n, cellSteps: 3e9 };
/** Wide neighbourhoods and many states take about this many times as long for each cell. */
const COST_OF_A_SLOW_CELL = 5;
const MOST_CELLS_OF_A_MACHINE = 200_000n;
const CHECK_EVERY = 64;

export function* identify(marked: Universe, options: EngineOptions, budget = USUAL_BUDGET): Task<Identity> {
  const { steps: mostSteps, cellSteps: mostCellSteps = Infinity } = budget;
  const seed = hasWalls(marked) ? marked : withoutMarks(marked);
  const engine = startSteppingEngine(seed, options);
  const watcher = new RepeatWatcher(seed, 0);
  const populations: number[] = [];
  const table = censusTableOf(seed.rule);
  let spare: Engine | undefined;
  const scratch = (): Engine => (spare ??= startSteppingEngine(seed, options));
  const present = (): Universe => ({ ...seed, cells: engine.cells(), generation: engine.generation });
  const isOpenSpace = !seed.grid && !hasMarks(seed.rule);
  const due = { debris: CHECK_EVERY, growth: CHECK_EVERY };
  const costOfCell = seed.rule.reach > 1 || seed.rule.states > 2 ? COST_OF_A_SLOW_CELL : 1;
  let cellSteps = 0;
  for (let steps = 0n; ; steps++) {
    const { generation } = engine;
    const fraction = Math.min(1, Math.max(ratio(steps, mostSteps), cellSteps / mostCellSteps));
    const isLast = steps >= mostSteps || cellSteps >= mostCellSteps;
    const population = engine.population();
    if (population === 0n) return { kind: 'dies', generation };
    populations.push(Number(population));
    cellSteps += Number(population) * costOfCell;
    if (budget.isHopeless?.(populations)) return { kind: 'unknown', generation };

    const own =
      populations[0] === Number(population) ? repeatOf(seed, { cells: engine.cells(), generation }) : undefined;
    if (own) return yield* reporting(classify(seed, own, engine), fraction);
    const later = watcher.see(engine);
    if (later) {
      const verdict = settled(seed, populations, populations.slice(-1 - Number(later.period), -1));
      return hasCensus(seed.rule) ? { ...verdict, ...(yield* reporting(censusOfAsh(present()), fraction)) } : verdict;
    }

    // A check that fails is dear, so the next one waits longer.
    const isDue = (check: keyof typeof due): boolean => {
      if (!isOpenSpace || (populations.length < due[check] && !isLast)) return false;
      due[check] = populations.length + CHECK_EVERY;
      return true;
    };
    if (isDue('debris') && looksPeriodic(populations)) {
      due.debris += populations.length >> 3;
      // A piece of a long period can hide behind a steady population, but it is rare, so the search widens with time.
      const longestPeriod = isLast ? Infinity : Math.max(32, populations.length / 4);
      const debris = yield* reporting(asDebris(present(), longestPeriod, scratch), fraction);
      // Pieces that move together may yet return to the seed, which would make it one object. Wait for that.
      const mayReturn =
        debris?.movesAsOne && debris.populations.length > steps && debris.populations.length <= mostSteps;
      if (debris && !mayReturn) {
        const verdict = settled(seed, populations, debris.populations);
        return debris.objects ? { ...verdict, census: tally(debris.objects, seed.rule) } : verdict;
      }
    }
    const hint = population <= MOST_CELLS_OF_A_MACHINE && isDue('growth') ? growthHint(populations) : undefined;
    if (table && hint !== undefined) {
      due.growth += populations.length >> 1;
      const growth = yield* reporting(
        findGrowth(present(), table, { hint, age: populations.length }, scratch()),
        fraction,
      );
      if (growth) return growing(seed, growth);
    }
    if (isLast) return { kind: 'unknown', generation };
    yield* reporting(advance(engine, 1n), fraction);
  }
}

/** Whether the population has begun to repeat. Only then is it worth the cost of splitting the pattern into pieces. */
function looksPeriodic(populations: readonly number[]): boolean {
  const last = populations.length - 1;
  for (let period = 1; period <= Math.min(720, last / 2); period++) {
    const needed = Math.min(Math.max(period, 30), last - period);
    let same = 0;
    while (same < needed && populations[last - same] === populations[last - same - period]) same++;
    if (same === needed) return true;
  }
  return false;
}

/** `cycle` is the populations that repeat for ever, starting with the last of `past`. */
function settled(seed: Universe, past: readonly number[], cycle: readonly number[]): Settled {
  let period = 1;
  while (cycle.length % period !== 0 || cycle.some((population, time) => population !== cycle[time % period])) period++;
  const all = [...past.slice(0, -1), ...cycle];
  let start = past.length - 1;
  while (start > 0 && all[start - 1] === all[start - 1 + period]) start--;
  return {
    kind: 'settles',
    generation: seed.generation + BigInt(start),
    population: BigInt(all[start]),
    period: BigInt(period),
  };
}

/** What a board that has repeated as a whole may have besides objects: things that lean on a wall, or go round a torus. */
function* censusOfAsh(ash: Universe): Task<Pick<Settled, 'census' | 'unsettled' | 'inLargeGroups' | 'leftOut'>> {
  const { census, unsettled, inLargeGroups, leftOut } = (yield* takeCensus(ash)).counts;
  return {
    census,
    ...(unsettled > 0n && { unsettled }),
    ...(inLargeGroups !== undefined && { inLargeGroups }),
    ...(leftOut !== undefined && { leftOut }),
  };
}

function growing({ rule }: Universe, { period: generations, shift, output }: Growth): Identity {
  const period = BigInt(generations);
  const emits = tally(
    output.filter(({ velocity }) => isMoving(velocity)),
    rule,
  );
  if (shift.x === 0n && shift.y === 0n) return { kind: 'gun', period, emits };
  const leaves = tally(
    output.filter(({ velocity }) => !isMoving(velocity)),
    rule,
  );
  const motion = { period, dx: shift.x, dy: shift.y, speed: speedOf(shift, period) };
  return { kind: 'puffer', ...motion, ...(emits.length > 0 && { emits }), leaves };
}

/** Names a seed that has just come back. */
function* classify(seed: Universe, { period, shift }: Repeat, engine: Engine): Task<Identity> {
  const moves = shift.x !== 0n || shift.y !== 0n;
  const code = seed.rule.states > 2 ? {} : { apgcode: yield* apgcodeFor(seed, period, moves, engine) };
  if (moves) return { kind: 'spaceship', period, dx: shift.x, dy: shift.y, speed: speedOf(shift, period), ...code };
  return period > 1n ? { kind: 'oscillator', period, ...code } : { kind: 'still life', ...code };
}

/** It is that of the best phase, so the engine runs one more cycle. */
function* apgcodeFor(seed: Universe, period: bigint, moves: boolean, engine: Engine): Task<string> {
  const finder = new ApgcodeFinder(seed.cells.population, period, moves);
  for (let phase = 0n; phase < period && !finder.isTooLarge; phase++) {
    finder.see(unwrapped(engine.cells(), seed.grid));
    yield* advance(engine, 1n);
  }
  return finder.apgcode;
}

const QUICK = { population: 5000n, steps: 1200n } as const;

/** What a small pattern is within a short run; undefined for a larger one. */
export function* identifyQuickly(seed: Universe, options: EngineOptions): Task<Identity | undefined> {
  return seed.cells.population > QUICK.population
    ? undefined
    : yield* identify(seed, { ...options, choice: 'auto' }, { steps: QUICK.steps });
}
