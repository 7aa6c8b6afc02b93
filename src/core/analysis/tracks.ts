/**
 * Whether things that repeat will ever touch. Each is a box that glides at a steady velocity and always holds its cells
 * with a margin of one, so two things whose boxes never overlap never share a neighbour. All arithmetic is exact.
 */
import { abs, ascending, max, min, moved, padded, type Point, type Rect, union } from '../life/geometry';
import type { Task } from '../life/task';
import { countBelow, gcd } from './arithmetic';
import { isPause } from '../life/task';

/** In lowest terms. */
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

export function velocityOf(dx: number, dy: number, period: number): Velocity {
  const common = gcd(gcd(Math.abs(dx), Math.abs(dy)), period);
  return { dx: dx / common, dy: dy / common, period: period / common };
}

export const isMoving = ({ dx, dy }: Pick<Velocity, 'dx' | 'dy'>): boolean => dx !== 0 || dy !== 0;
export const sameVelocity = (a: Velocity, b: Velocity): boolean =>
  a.dx === b.dx && a.dy === b.dy && a.period === b.period;

/** The direction in which `a` moves as seen from `b`. */
export function headingOf(a: Velocity, b: Velocity): Point {
  return { x: BigInt(a.dx * b.period - b.dx * a.period), y: BigInt(a.dy * b.period - b.dy * a.period) };
}

/** The gliding box, at generation 0, of something that has these bounds in generations 0, 1, 2 and so on. */
export function boxAround(bounds: readonly Rect[], { dx, dy, period }: Velocity): Rect {
  const boxes = bounds.flatMap((rect, time) =>
    [Math.floor, Math.ceil].map((round) =>
      moved(rect, { x: BigInt(round((-dx * time) / period)), y: BigInt(round((-dy * time) / period)) }),
    ),
  );
  return padded(boxes.reduce(union), 1n);
}

/** The least and the most of `axis · point` over the points of a rectangle, edges included. */
function spanOf({ left, top, width, height }: Rect, axis: Point): [low: bigint, high: bigint] {
  const low = axis.x * left + axis.y * top + min(0n, axis.x * width) + min(0n, axis.y * height);
  return [low, low + abs(axis.x * width) + abs(axis.y * height)];
}

const across = ({ x, y }: Point): Point => ({ x: -y, y: x });
const AXES: readonly Point[] = [
  { x: 1n, y: 0n },
  { x: 0n, y: 1n },
];

/** Whether `mover` can overlap `target` by going any distance along each heading. If not, some axis shows a gap. */
export function canReach(mover: Rect, headings: readonly Point[], target: Rect): boolean {
  return [...headings.map(across), ...AXES].every((axis) => {
    if (axis.x === 0n && axis.y === 0n) return true;
    const [[low, high], [targetLow, targetHigh]] = [spanOf(mover, axis), spanOf(target, axis)];
    const speeds = headings.map(({ x, y }) => x * axis.x + y * axis.y);
    if (high <= targetLow) return speeds.some((speed) => speed > 0n);
    return low < targetHigh || speeds.some((speed) => speed < 0n);
  });
}

type Boxed = Pick<Track, 'box'>;

/** Visits the pairs that lie in one lane along `heading`, without trying every pair. Stops when `visit` says true. */
export function* somePairInLane<A extends Boxed, B extends Boxed>(
  few: readonly A[],
  heading: Point,
  many: readonly B[],
  visit: (a: A, b: B) => boolean,
): Task<boolean> {
  if (few.length === 0) return false;
  const axis = across(heading);
  const lanes = few.map((item) => ({ item, span: spanOf(item.box, axis) }));
  lanes.sort((a, b) => ascending(a.span[0], b.span[0]));
  const widest = lanes.reduce((most, { span }) => max(most, span[1] - span[0]), 0n);
  let visits = 0;
  for (const other of many) {
    if (isPause(visits++)) yield 0;
    const [low, high] = spanOf(other.box, axis);
    const earliest = low - widest;
    let at = countBelow(lanes.length, (index) => lanes[index].span[0] <= earliest);
    for (; at < lanes.length && lanes[at].span[0] < high; at++) {
      if (isPause(visits++)) yield 0;
      if (lanes[at].span[1] > low && visit(lanes[at].item, other)) return true;
    }
  }
  return false;
}

/** Things of one velocity. */
export interface Fleet<Member> {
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

/** Visits the pairs of different velocities whose boxes overlap now or later. Stops when `visit` says true. */
export function* someMeeting<Member extends Track>(
  tracks: readonly Member[],
  visit: (a: Member, b: Member) => boolean = () => true,
): Task<boolean> {
  const fleets = fleetsOf(tracks).sort((a, b) => a.members.length - b.members.length);
  for (const [index, larger] of fleets.entries()) {
    if (index === 0) continue;
    let hull = larger.members[0].box;
    for (const [at, { box }] of larger.members.entries()) {
      if (isPause(at)) yield 0;
      hull = union(hull, box);
    }
    for (const smaller of fleets.slice(0, index)) {
      const heading = headingOf(smaller.velocity, larger.velocity);
      const inbound = smaller.members.filter(({ box }) => canReach(box, [heading], hull));
      const meets = (a: Member, b: Member): boolean => canReach(a.box, [heading], b.box) && visit(a, b);
      if (yield* somePairInLane(inbound, heading, larger.members, meets)) return true;
    }
  }
  return false;
}
