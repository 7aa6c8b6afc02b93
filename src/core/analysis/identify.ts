/**
 * Says what a pattern is. It runs the **seed** one generation at a time, and asks these questions in turn:
 *
 * | Question | Verdict | Example |
 * | --- | --- | --- |
 * | Is nothing alive? | dies | Diehard |
 * | Is the seed back, perhaps moved? | still life, oscillator, spaceship | Block, blinker, glider |
 * | Is the board as it was at some later generation than the seed? | settles | Three cells in an L |
 * | Has it fallen into objects that will never meet? (debris.ts) | settles | The R-pentomino, whose gliders fly off |
 * | Is it a machine that makes the same objects for ever? (growth.ts) | gun, puffer | The Gosper gun |
 * | Is the budget spent? | unknown | A breeder |
 *
 * Every verdict but `unknown` is proved by comparing cells. The proofs of debris and growth are expensive, so they are
 * tried only now and then, and only if the populations so far look promising (populations.ts).
 */
import type { EngineOptions } from '../engines/auto';
import { advance, startSteppingEngine } from '../engines/driving';
import type { Engine } from '../engines/engine';
import { type Repeat, repeatOf, RepeatWatcher, unwrapped } from '../engines/repeats';
import { ratio } from '../life/geometry';
import { hasWalls, withoutMarks } from '../life/marks';
import type { Universe } from '../life/pattern';
import type { Rule } from '../life/rules/rule';
import { reporting, type Task } from '../life/task';
import { ApgcodeFinder } from './apgcodes';
import { censusTableOf, hasCensus, takeCensus, tally } from './census/census';
import { asDebris } from './debris';
import { findGrowth, type Growth } from './growth';
import { type Identity, type Settled, speedOf } from './identity';
import { guessPeriodOfGrowth, looksPeriodic, startOfRepetition } from './populations';
import { isMoving } from './tracks';

/** When to give up. It counts work and not time, so that every machine gives the same answer. */
export interface Budget {
  readonly steps: bigint;
  /** The population, summed over the generations. A cell counts for more under a rule that is slow to step. */
  readonly cellSteps?: number;
  /** Is asked at each generation, with the populations so far. If it says yes, the verdict is `unknown` at once. */
  isHopeless?(populations: readonly number[]): boolean;
}

/** A few seconds' work. */
const USUAL_BUDGET: Budget = { steps: 20_000n, cellSteps: 3e9 };
const QUICK_BUDGET: Budget = { steps: 1200n };
const MOST_CELLS_IDENTIFIED_QUICKLY = 5000n;
/** Wide neighbourhoods and many states take about this many times as long for each cell. */
const COST_OF_A_SLOW_CELL = 5;
/** A gun or puffer is not looked for on a board with more live cells, its output included. */
const MOST_CELLS_OF_A_MACHINE = 200_000n;

const GENERATIONS_BETWEEN_LOOKS = 64;
/** After a proof has failed, the next also waits for this share of the age. So a long run has few that fail. */
const WAIT_AFTER_FAILED_PROOF = { debris: 1 / 8, growth: 1 / 2 } as const;
/** Objects of a long period are rare, so among debris the longest that is looked for grows with the age. */
const PERIOD_OF_DEBRIS = { atFirst: 32, shareOfAge: 1 / 4 } as const;

export function* identify(seed: Universe, options: EngineOptions, budget = USUAL_BUDGET): Task<Identity> {
  return yield* new Identification(seed, options, budget).run();
}

/** What a small pattern is within a short run; undefined for a larger one. */
export function* identifyQuickly(seed: Universe, options: EngineOptions): Task<Identity | undefined> {
  if (seed.cells.population > MOST_CELLS_IDENTIFIED_QUICKLY) return undefined;
  return yield* identify(seed, { ...options, choice: 'auto' }, QUICK_BUDGET);
}

type Proof = keyof typeof WAIT_AFTER_FAILED_PROOF;

class Identification {
  private readonly seed: Universe;
  private readonly engine: Engine;
  /** For the proofs, which must leave the main engine where it is. */
  private spareEngine?: Engine;
  /** Of each generation so far, the present one included. */
  private readonly populations: number[] = [];
  /** The proofs follow objects on straight paths for ever, so they need a plane without walls. */
  private readonly isOpenSpace: boolean;
  private readonly ageOfNextLook: Record<Proof, number> = {
    debris: GENERATIONS_BETWEEN_LOOKS,
    growth: GENERATIONS_BETWEEN_LOOKS,
  };

  constructor(
    given: Universe,
    private readonly options: EngineOptions,
    private readonly budget: Budget,
  ) {
    // Marks change nothing for the live cells, but walls do.
    const isWalled = hasWalls(given);
    this.seed = isWalled ? given : withoutMarks(given);
    this.isOpenSpace = !isWalled && !given.grid;
    this.engine = startSteppingEngine(this.seed, options);
  }

  *run(): Task<Identity> {
    const { seed, engine, populations, budget } = this;
    const { steps: mostSteps, cellSteps: mostCellSteps = Infinity } = budget;
    const costOfCell = seed.rule.reach > 1 || seed.rule.states > 2 ? COST_OF_A_SLOW_CELL : 1;
    const watcher = new RepeatWatcher(seed, 0);
    let cellSteps = 0;
    for (let steps = 0n; ; steps++) {
      const { generation } = engine;
      const progress = Math.min(1, Math.max(ratio(steps, mostSteps), cellSteps / mostCellSteps));
      const isLast = steps >= mostSteps || cellSteps >= mostCellSteps;
      const population = engine.population();
      if (population === 0n) return { kind: 'dies', generation };
      populations.push(Number(population));
      cellSteps += Number(population) * costOfCell;
      if (budget.isHopeless?.(populations)) return { kind: 'unknown', generation };

      const mayBeSeed = Number(population) === populations[0];
      const repeatOfSeed = mayBeSeed ? repeatOf(seed, { cells: engine.cells(), generation }) : undefined;
      if (repeatOfSeed) return yield* reporting(this.asObject(repeatOfSeed), progress);

      const repeat = watcher.see(engine);
      if (repeat) return yield* reporting(this.asRepeatingBoard(repeat), progress);

      if (this.takesLook('debris', isLast)) {
        const verdict = yield* reporting(this.asDebris(isLast), progress);
        if (verdict) return verdict;
      }
      if (population <= MOST_CELLS_OF_A_MACHINE && this.takesLook('growth', isLast)) {
        const verdict = yield* reporting(this.asMachine(), progress);
        if (verdict) return verdict;
      }
      if (isLast) return { kind: 'unknown', generation };
      yield* reporting(advance(engine, 1n), progress);
    }
  }

  /** How many generations have been seen, counting the seed. */
  private get age(): number {
    return this.populations.length;
  }

  private present(): Universe {
    return { ...this.seed, cells: this.engine.cells(), generation: this.engine.generation };
  }

  private spare(): Engine {
    this.spareEngine ??= startSteppingEngine(this.seed, this.options);
    return this.spareEngine;
  }

  /** Whether it is time to consider that proof, as it always is before giving up. If so, it sets the next time. */
  private takesLook(proof: Proof, isLast: boolean): boolean {
    const isDue = isLast || this.age >= this.ageOfNextLook[proof];
    if (!this.isOpenSpace || !isDue) return false;
    this.ageOfNextLook[proof] = this.age + GENERATIONS_BETWEEN_LOOKS;
    return true;
  }

  private putOffNextTry(proof: Proof): void {
    this.ageOfNextLook[proof] += Math.floor(this.age * WAIT_AFTER_FAILED_PROOF[proof]);
  }

  /** The verdict on a seed that has just come back. */
  private *asObject({ period, shift }: Repeat): Task<Identity> {
    const moves = shift.x !== 0n || shift.y !== 0n;
    const code = this.seed.rule.states > 2 ? {} : { apgcode: yield* this.findApgcode(period, moves) };
    if (moves) return { kind: 'spaceship', period, dx: shift.x, dy: shift.y, speed: speedOf(shift, period), ...code };
    return period > 1n ? { kind: 'oscillator', period, ...code } : { kind: 'still life', ...code };
  }

  /** The apgcode is that of the best phase, so the engine runs one more period. */
  private *findApgcode(period: bigint, moves: boolean): Task<string> {
    const { seed, engine } = this;
    const finder = new ApgcodeFinder(seed.cells.population, period, moves);
    for (let phase = 0n; phase < period && !finder.isTooLarge; phase++) {
      finder.see(unwrapped(engine.cells(), seed.grid));
      yield* advance(engine, 1n);
    }
    return finder.apgcode;
  }

  /** The verdict on a board that is as it was one period ago. */
  private *asRepeatingBoard({ period }: Repeat): Task<Settled> {
    const lastPeriod = this.populations.slice(-1 - Number(period), -1);
    const verdict = this.settled(lastPeriod);
    if (!hasCensus(this.seed.rule)) return verdict;
    // Some cells may be in no object although the board repeats: they lean on a wall, or go right round a torus.
    const { census, unsettled, inLargeGroups, leftOut } = (yield* takeCensus(this.present())).counts;
    return {
      ...verdict,
      census,
      ...(unsettled > 0n && { unsettled }),
      ...(inLargeGroups !== undefined && { inLargeGroups }),
      ...(leftOut !== undefined && { leftOut }),
    };
  }

  private *asDebris(isLast: boolean): Task<Settled | undefined> {
    if (!looksPeriodic(this.populations)) return undefined;
    this.putOffNextTry('debris');
    const { atFirst, shareOfAge } = PERIOD_OF_DEBRIS;
    const longestPeriod = isLast ? Infinity : Math.max(atFirst, this.age * shareOfAge);
    const debris = yield* asDebris(this.present(), longestPeriod, () => this.spare());
    if (!debris) return undefined;

    // Oscillators of periods 8 and 15 side by side are one oscillator of period 120. While the seed may yet come back
    // in that way within the budget, wait for it.
    const commonPeriod = debris.populations.length;
    const seedMayReturn = debris.movesAsOne && commonPeriod >= this.age && commonPeriod <= this.budget.steps;
    if (seedMayReturn) return undefined;
    const verdict = this.settled(debris.populations);
    return debris.objects ? { ...verdict, census: tally(debris.objects, this.seed.rule) } : verdict;
  }

  private *asMachine(): Task<Identity | undefined> {
    const table = censusTableOf(this.seed.rule);
    if (!table) return undefined;
    const guessedPeriod = guessPeriodOfGrowth(this.populations);
    if (guessedPeriod === undefined) return undefined;
    this.putOffNextTry('growth');
    const growth = yield* findGrowth(this.present(), table, { guessedPeriod, age: this.age }, this.spare());
    return growth && gunOrPuffer(growth, this.seed.rule);
  }

  /** `cycle` is the populations that repeat for ever, starting with the present one. */
  private settled(cycle: readonly number[]): Settled {
    const { start, population, period } = startOfRepetition(this.populations, cycle);
    return {
      kind: 'settles',
      generation: this.seed.generation + BigInt(start),
      population: BigInt(population),
      period: BigInt(period),
    };
  }
}

function gunOrPuffer({ period: generations, shift, output }: Growth, rule: Rule): Identity {
  const period = BigInt(generations);
  const ships = output.filter(({ velocity }) => isMoving(velocity));
  const emits = tally(ships, rule);
  if (shift.x === 0n && shift.y === 0n) return { kind: 'gun', period, emits };
  const staying = output.filter(({ velocity }) => !isMoving(velocity));
  return {
    kind: 'puffer',
    period,
    dx: shift.x,
    dy: shift.y,
    speed: speedOf(shift, period),
    ...(emits.length > 0 && { emits }),
    leaves: tally(staying, rule),
  };
}
