/**
 * Which engine should step next, worked out from numbers alone. The generator engine takes what is small and slow. The
 * simd engine's cost is steady and quickly measured, so it is the yardstick for the rest: hashlife gets a trial on
 * credit, earns what simd would have spent on the generations that it completes, and hands back when the credit runs out.
 */
import type { Universe } from '../life/pattern';
import type { EngineName } from './engine';
import { workPerGeneration } from './generator/work';

/** The most work that the generator engine is given in one generation, and in one request. */
const GENERATOR_WORK = 10_000n;
const GENERATOR_WORK_PER_REQUEST = 30_000n;
/** A trial may cost this share of the time that simd is expected to need. */
const TRIAL_SHARE = 1 / 20;
const SHORTEST_TRIAL_MS = 10;
const HANDOVER_MS_PER_CELL = 4e-4;
/** A trial that fails moves the cells there and back, and the thin ash of a soup costs twice as much for each cell. */
const HANDOVERS_AT_RISK = 4;
/** About what simd needs for a busy 64×64 tile, and for one under a rule table, where it looks up every cell. */
const MS_PER_TILE = 2e-4;
const TABLE_MS_PER_TILE = 0.01;
const LONG_JUMP_MS = 30_000;
/** A tile with this many cells is twice as full as the ash of a soup. */
const CROWDED_TILE = 256n;

export interface Measurements {
  /** Counts the cells that are not in state 0. It is called only when the answer matters. */
  readonly occupiedCells: () => bigint;
  /** The engine that holds the cells now. */
  readonly running?: EngineName;
  readonly hashLifeHasCredit: boolean;
}

/** The tiles that have cells, and the cells that are not in state 0. */
export interface Extent {
  readonly tiles: bigint;
  readonly occupiedCells: bigint;
}

export interface SimdPace {
  readonly msPerGeneration: number;
  readonly spentMs: number;
  /** The share of the present population that a generation has added so far, on average. */
  readonly growth: number;
}

/** The engines for a request of that many generations, best first. The first that has no objection should run. */
export function rankEngines(
  setting: Pick<Universe, 'rule' | 'grid'>,
  { occupiedCells, running, hashLifeHasCredit }: Measurements,
  generations: bigint,
): EngineName[] {
  const fast: EngineName[] = hashLifeHasCredit && !setting.grid ? ['hashlife', 'simd'] : ['simd', 'hashlife'];
  if (generations > GENERATOR_WORK_PER_REQUEST) return [...fast, 'generator'];
  const work = workPerGeneration(setting, occupiedCells()) + 1n;
  // Coming back needs a margin, or a pattern near the limit would change engines at every step.
  const most = running && running !== 'generator' && !setting.grid ? GENERATOR_WORK / 2n : GENERATOR_WORK;
  return work <= most && work * generations <= GENERATOR_WORK_PER_REQUEST
    ? ['generator', ...fast]
    : [...fast, 'generator'];
}

const isCrowded = ({ tiles, occupiedCells }: Extent): boolean => occupiedCells >= tiles * CROWDED_TILE;

/**
 * Where hashlife nearly always wins, simd's pace is guessed rather than measured. That spares the cells a detour, and
 * keeps a jump of a power of two in one piece. It is so under a table, and on a very long jump unless the pattern is
 * crowded: a soup is best left to simd until it has burnt out. Elsewhere this is 0.
 */
export function guessedMsPerGeneration(
  { rule, grid }: Pick<Universe, 'rule' | 'grid'>,
  extent: Extent,
  generations: bigint,
): number {
  if (grid) return 0;
  if (rule.family === 'table') return Number(extent.tiles) * TABLE_MS_PER_TILE;
  const msPerGeneration = Number(extent.tiles) * MS_PER_TILE;
  const isLong = msPerGeneration * Number(generations) >= LONG_JUMP_MS;
  return isLong && !isCrowded(extent) ? msPerGeneration : 0;
}

/** `SimdPace.growth`, that many generations from the start. A soup that gains cells is only getting denser. */
export function growthSince(start: Extent, population: number, generations: bigint): number {
  const added = population - Number(start.occupiedCells);
  return added > 0 && !isCrowded(start) ? added / population / Number(generations) : 0;
}

/** The milliseconds that hashlife gets to prove itself on the generations that remain; 0 if it is not worth a trial. */
export function trialAllowance(
  { msPerGeneration, spentMs, growth }: SimdPace,
  population: number,
  generations: bigint,
): number {
  const remaining = Math.min(Number(generations), Number.MAX_SAFE_INTEGER);
  // A pattern that has grown will likely go on growing. Hashlife gains on it late, so it is judged by its size at the end.
  const expectedMs = msPerGeneration * (1 + growth * remaining) * remaining;
  // Playing asks for one step at a time. It will likely go on about as long as it has already.
  const affordableMs = Math.max(expectedMs, spentMs) * TRIAL_SHARE;
  const allowanceMs = Math.min(affordableMs, 300 + spentMs);
  const handoverMs = population * HANDOVER_MS_PER_CELL;
  return allowanceMs >= SHORTEST_TRIAL_MS + handoverMs && affordableMs >= handoverMs * HANDOVERS_AT_RISK
    ? allowanceMs
    : 0;
}
