/**
 * Follows the rule through the watched boards. Where one board leads to a later one, both were whole, and those between
 * them were seen in the middle of the step.
 */
import type { Task } from '../../life/task';
import { areSame, type Changes, liesWithin, populationOf } from './changes';
import { sharePlace, sightingsByPlace } from './stops';

/** `from` and `to` are indices of sightings. */
export interface TrailLink {
  readonly from: number;
  readonly to: number;
  readonly generations: number;
}

/** So few cells turn up on a half-written board by chance. */
const FEWEST_TELLING_CELLS = 3;
/** A faulty step that is wrong in fewer cells may happen to give a later generation. */
const FEWEST_CELLS_OF_LEAP = 4;

class TrailFinder {
  /** For each sighting, the next ones at each of its places. */
  private readonly nextAtSamePlace: number[][];

  constructor(private readonly changes: Changes) {
    this.nextAtSamePlace = changes.scene.sightings.map(() => []);
    for (const indices of sightingsByPlace(changes.scene))
      for (let turn = 1; turn < indices.length; turn++) this.nextAtSamePlace[indices[turn - 1]].push(indices[turn]);
  }

  /** A board that continues a trail is known to be whole, so it needs no telling cells. */
  stepFrom(from: number, isOnTrail: boolean): TrailLink | undefined {
    const { changes } = this;
    const isTelling = (to: number): boolean =>
      populationOf(changes.statesOf(to)) >= FEWEST_TELLING_CELLS &&
      !areSame(changes.statesOf(from), changes.statesOf(to));
    const to = [this.afterHalfWrittenBoards(from), ...this.nextAtSamePlace[from]].find(
      (index) => index !== undefined && changes.follows(from, index) && (isOnTrail || isTelling(index)),
    );
    return to === undefined ? undefined : { from, to, generations: 1 };
  }

  *leapFrom(from: number): Task<TrailLink | undefined> {
    const { changes } = this;
    for (const to of this.nextAtSamePlace[from]) {
      if (changes.isWithinOneLine(from, to) || populationOf(changes.statesOf(to)) < FEWEST_TELLING_CELLS) continue;
      if (!changes.hasGap(from, to) && changes.countWrongCells(from, to) < FEWEST_CELLS_OF_LEAP) continue;
      const generations = yield* changes.leap(from, to);
      if (generations !== undefined) return { from, to, generations };
    }
    return undefined;
  }

  /** However a board is written, no cell is alive on the way that is not alive before or after. */
  private afterHalfWrittenBoards(from: number): number | undefined {
    const { changes } = this;
    const before = changes.statesOf(from);
    let possible = changes.successorsOf(from);
    for (let index = from + 1; index < changes.scene.sightings.length && possible.length > 0; index++) {
      const states = changes.statesOf(index);
      if (possible.some((right) => areSame(right, states))) return index;
      possible = possible.filter((right) => liesWithin(states, before, right));
    }
    return undefined;
  }
}

/** The links are in order, and never overlap. */
export function* trailOf(changes: Changes): Task<TrailLink[]> {
  const finder = new TrailFinder(changes);
  const { length } = changes.scene.sightings;
  const links: TrailLink[] = [];
  for (let from = 0; from < length - 1;) {
    yield from / length;
    const link = finder.stepFrom(from, links.at(-1)?.to === from) ?? (yield* finder.leapFrom(from));
    if (link) links.push(link);
    from = link?.to ?? from + 1;
  }
  return links;
}

/** Whether something other than a step may have led to the sighting from the one before it. */
function isExcused(changes: Changes, to: number): boolean {
  const from = to - 1;
  const { sightings } = changes.scene;
  const isEmpty = (index: number): boolean => !changes.statesOf(index).includes(1);
  return (
    changes.hasGap(from, to) ||
    !sharePlace(sightings[from], sightings[to]) ||
    isEmpty(from) ||
    isEmpty(to) ||
    changes.isWithinOneLine(from, to) ||
    changes.isUnrelated(from, to)
  );
}

/** The first sighting off the trail that a wrong step may have made. After the trail's end, any may have been. */
export function firstUnexplained(changes: Changes, trail: readonly TrailLink[]): number | undefined {
  let reached = 0;
  for (const { from, to } of trail) {
    for (let index = reached + 1; index <= from; index++) if (!isExcused(changes, index)) return index;
    reached = to;
  }
  return reached < changes.scene.sightings.length - 1 ? reached + 1 : undefined;
}
