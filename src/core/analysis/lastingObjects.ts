/** Tells an object from a soup, with little enough work to be asked whenever a drawing is read. */
import type { EngineOptions } from '../engines/auto';
import { sameCells } from '../life/cells/cellOps';
import { DEFAULT_MEMORY_MB } from '../life/limits';
import type { Universe } from '../life/pattern';
import { sameRule } from '../life/rules/rule';
import { finish } from '../life/task';
import { Refusal } from '../messages/refusal';
import { type Budget, identify } from './identify';
import type { Identity } from './identity';

const LASTING: readonly Identity['kind'][] = ['still life', 'oscillator', 'spaceship', 'gun', 'puffer'];
const MOST_CELLS = 20_000n;
const SMALLEST_CROWD = 100;
const GENERATIONS_TO_RECOVER = 64;

/** A soup soon loses half of its cells for good. An object of many cells gets them back. */
function hasThinnedOut(populations: readonly number[]): boolean {
  const [atFirst] = populations;
  return atFirst >= SMALLEST_CROWD && populations.slice(-GENERATIONS_TO_RECOVER).every((count) => count * 2 < atFirst);
}

/** Enough for the puffer train, which takes 5,533 generations to become regular. */
const BUDGET: Budget = { steps: 7000n, cellSteps: 1e8, isHopeless: hasThinnedOut };
/** Identifying takes one step at a time on one engine, so it has no use for a clock. */
const ENGINE: EngineOptions = { choice: 'auto', memoryBytes: DEFAULT_MEMORY_MB * 2 ** 20, now: () => 0 };

function provesLasting(universe: Universe): boolean {
  try {
    return LASTING.includes(finish(identify(universe, ENGINE, BUDGET)).kind);
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** An editor reads the same text for its problems, its hovers and its preview, and one answer can cost a second. */
let latest: { readonly universe: Universe; readonly isLasting: boolean } | undefined;

/** Whether it soon proves to be a still life, an oscillator, a spaceship, a gun or a puffer. */
export function isLastingObject(universe: Universe): boolean {
  const { cells, rule } = universe;
  if (cells.population > MOST_CELLS) return false;
  if (!latest || !sameRule(latest.universe.rule, rule) || !sameCells(latest.universe.cells, cells))
    latest = { universe, isLasting: provesLasting(universe) };
  return latest.isLasting;
}
