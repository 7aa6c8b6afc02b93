/**
 * Tells whether things that repeat will ever touch, without running them.
 *
 * A thing's **track** is a box that glides at a steady velocity, and always holds the thing's cells with a margin of
 * one. A glider's box glides a quarter of a cell across and down in each generation; a block's stands still. Two things
 * whose boxes never overlap never share a neighbour, so they never affect each other. Boxes that do overlap prove
 * nothing.
 *
 * Seen from one box, another moves in a straight line. Its direction is its **heading**, and the strip that it sweeps
 * is its **lane**. It can only hit what lies in that lane and ahead of it:
 *
 *     ------------------------------
 *      [behind]   [mover] →   [hit]
 *     ------------------------------
 *                         [missed]
 *
 * All arithmetic is exact, so the answer is right for a block that is 10^17 cells away too.
 */
import { abs, ascending, max, min, moved, padded, type Point, type Rect, union } from '../life/geometry';
import { isPause, type Task } from '../life/task';
import { countBelow, gcd } from './arithmetic';

/** So many cells in so many generations, in lowest terms: 2 cells in 4 generations is 1 in 2. */
export interface Velocity {
  readonly dx: number;
  readonly dy: number;
  readonly period: number;
}

export interface Track {
  /** Where the box is now. */
  readonly box: Rect;
  readonly velocity: Velocity;
}

const RIGHTWARDS: Point = { x: 1n, y: 0n };
/** Boxes that overlap share a lane along any heading. This one serves to find them where nothing moves. */
export const DOWNWARDS: Point = { x: 0n, y: 1n };

export function velocityOf(dx: number, dy: number, period: number): Velocity {
  const common = gcd(gcd(Math.abs(dx), Math.abs(dy)), period);
  return { dx: dx / common, dy: dy / common, period: period / common };
}

export const isMoving = ({ dx, dy }: Pick<Velocity, 'dx' | 'dy'>): boolean => dx !== 0 || dy !== 0;
export const sameVelocity = (a: Velocity, b: Velocity): boolean =>
  a.dx === b.dx && a.dy === b.dy && a.period === b.period;

/** The direction in which `a` moves as seen from `b`. Its length means nothing. */
export function headingOf(a: Velocity, b: Velocity): Point {
  return { x: BigInt(a.dx * b.period - b.dx * a.period), y: BigInt(a.dy * b.period - b.dy * a.period) };
}

/** The box of a track, at generation 0, for something that has these bounds in generations 0, 1, 2 and so on. */
export function boxAround(bounds: readonly Rect[], { dx, dy, period }: Velocity): Rect {
  // Each phase is moved back by as far as the box has glided by then. That can be a fraction, so it is rounded both
  // ways.
  const movedBack = bounds.flatMap((rect, time) =>
    [Math.floor, Math.ceil].map((round) =>
      moved(rect, { x: BigInt(round((-dx * time) / period)), y: BigInt(round((-dy * time) / period)) }),
    ),
  );
  return padded(movedBack.reduce(union), 1n);
}

/** The stretch of an axis that a rectangle covers, like a shadow cast onto that axis. */
interface Shadow {
  readonly low: bigint;
  readonly high: bigint;
}

/** The least and the most of `axis · point` over the points of a rectangle, edges included. */
function shadowOf({ left, top, width, height }: Rect, axis: Point): Shadow {
  const low = axis.x * left + axis.y * top + min(0n, axis.x * width) + min(0n, axis.y * height);
  return { low, high: low + abs(axis.x * width) + abs(axis.y * height) };
}

const perpendicularTo = ({ x, y }: Point): Point => ({ x: -y, y: x });

/**
 * Whether `mover` can overlap `target` by going any distance along each of the headings. One heading sweeps a lane, and
 * two sweep a wedge. Either is convex, so it misses the target exactly if their shadows are apart on some axis, and
 * only the axes at right angles to their sides need to be tried.
 */
export function canReach(mover: Rect, headings: readonly Point[], target: Rect): boolean {
  const canReachAlong = (axis: Point): boolean => {
    // A heading of nothing has no side to be at right angles to.
    if (axis.x === 0n && axis.y === 0n) return true;
    const own = shadowOf(mover, axis);
    const other = shadowOf(target, axis);
    const speeds = headings.map(({ x, y }) => x * axis.x + y * axis.y);
    if (own.high <= other.low) return speeds.some((speed) => speed > 0n);
    if (own.low >= other.high) return speeds.some((speed) => speed < 0n);
    return true;
  };
  return [...headings.map(perpendicularTo), RIGHTWARDS, DOWNWARDS].every(canReachAlong);
}

type Boxed = Pick<Track, 'box'>;

/**
 * Like `some`, over the pairs of one of `few` and one of `many` that share a lane along `heading`. The few are sorted
 * by lane, so each of the many finds its partners by a binary search and not every pair is tried.
 */
export function* somePairInLane<A extends Boxed, B extends Boxed>(
  few: readonly A[],
  heading: Point,
  many: readonly B[],
  test: (a: A, b: B) => boolean,
): Task<boolean> {
  if (few.length === 0) return false;
  const axis = perpendicularTo(heading);
  const lanes = few.map((item) => {
    const { low, high } = shadowOf(item.box, axis);
    return { item, low, high };
  });
  lanes.sort((a, b) => ascending(a.low, b.low));
  const widest = lanes.reduce((most, { low, high }) => max(most, high - low), 0n);
  let turns = 0;
  for (const other of many) {
    if (isPause(turns++)) yield 0;
    const { low, high } = shadowOf(other.box, axis);
    // A lane that starts here or earlier ends before this box begins, even if it is the widest.
    const tooEarly = low - widest;
    const first = countBelow(lanes.length, (index) => lanes[index].low <= tooEarly);
    for (let at = first; at < lanes.length && lanes[at].low < high; at++) {
      if (isPause(turns++)) yield 0;
      if (lanes[at].high > low && test(lanes[at].item, other)) return true;
    }
  }
  return false;
}

/** A **fleet** is all the things of one velocity. They keep their distances. What stands still is a fleet too. */
interface Fleet<Member> {
  readonly velocity: Velocity;
  readonly members: Member[];
}

export function fleetsOf<Member extends Track>(tracks: readonly Member[]): Fleet<Member>[] {
  const fleets: Fleet<Member>[] = [];
  for (const track of tracks) {
    const fleet = fleets.find(({ velocity }) => sameVelocity(velocity, track.velocity));
    if (fleet) fleet.members.push(track);
    else fleets.push({ velocity: track.velocity, members: [track] });
  }
  return fleets;
}

/** Like `some`, over the pairs from different fleets whose boxes overlap now or later. */
export function* someMeeting<Member extends Track>(
  tracks: readonly Member[],
  test: (a: Member, b: Member) => boolean = () => true,
): Task<boolean> {
  const fleets = fleetsOf(tracks).sort((a, b) => a.members.length - b.members.length);
  for (let index = 1; index < fleets.length; index++) {
    const larger = fleets[index];
    const aroundLarger = yield* boxAroundAll(larger.members);
    for (const smaller of fleets.slice(0, index)) {
      const heading = headingOf(smaller.velocity, larger.velocity);
      // Most ships are flying away from everything, and one test against the whole fleet rules those out.
      const inbound = smaller.members.filter(({ box }) => canReach(box, [heading], aroundLarger));
      const meets = (a: Member, b: Member): boolean => canReach(a.box, [heading], b.box) && test(a, b);
      if (yield* somePairInLane(inbound, heading, larger.members, meets)) return true;
    }
  }
  return false;
}

function* boxAroundAll(things: readonly Boxed[]): Task<Rect> {
  let around = things[0].box;
  for (const [index, { box }] of things.entries()) {
    if (isPause(index)) yield 0;
    around = union(around, box);
  }
  return around;
}
