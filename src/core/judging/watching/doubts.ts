/** Why watched boards do not tell, and what the user can do next. */
import type { Message } from '../../messages/catalogue';
import { VERIFY_VERDICTS } from '../../messages/topics/verify';
import { WATCH_DOUBTS } from '../../messages/topics/watching';
import type { Changes } from './changes';
import { mostStopsAt, sightingsByPlace } from './stops';
import type { TrailLink } from './trail';

/** A board that is seen this often at one place is waiting for something. */
const STOPS_WITHOUT_CHANGE = 3;
const BOARDS_OF_LOOP = 3;

/** Says so if the last board has stayed as it is for several stops, although it should change. */
export function describeStandstill(changes: Changes): Message[] {
  const last = changes.scene.sightings.length - 1;
  const count = mostStopsAt(changes.scene.sightings[last]);
  const isStill = changes.follows(last, last);
  return count >= STOPS_WITHOUT_CHANGE && !isStill ? [WATCH_DOUBTS.standsStill({ count })] : [];
}

/** The first sentence is the headline. */
export function describeOnlyBoard(changes: Changes): Message[] {
  if (!changes.statesOf(0).includes(1)) return [WATCH_DOUBTS.firstBoard(), WATCH_DOUBTS.empty()];
  if (changes.follows(0, 0)) return [WATCH_DOUBTS.firstBoard(), WATCH_DOUBTS.stillLife()];
  const standstill = describeStandstill(changes);
  return [WATCH_DOUBTS.firstBoard(), ...(standstill.length > 0 ? standstill : [WATCH_DOUBTS.continueToNext()])];
}

function adviceOn(changes: Changes, unexplained: number): Message {
  const { sightings } = changes.scene;
  const last = sightings.length - 1;
  const latest = sightingsByPlace(changes.scene)
    .map((indices) => indices.filter((index) => index >= unexplained - 1))
    .filter((indices) => indices.at(-1) === last && indices.length >= BOARDS_OF_LOOP)
    .at(0);
  const [standstill] = describeStandstill(changes);
  if (!changes.statesOf(last).includes(1)) return WATCH_DOUBTS.emptied();
  if (!latest) return standstill ?? WATCH_DOUBTS.samePlaceAgain();
  const [from, to] = latest.slice(-2);
  if (changes.hasGap(from, to)) return WATCH_DOUBTS.missedStops();
  return changes.isWithinOneLine(from, to) ? WATCH_DOUBTS.insideLoop() : WATCH_DOUBTS.irregular();
}

export function describeUnexplained(changes: Changes, trail: readonly TrailLink[], unexplained: number): Message[] {
  const { sightings } = changes.scene;
  const board = sightings[unexplained].number;
  const isTrailing = unexplained > (trail.at(-1)?.to ?? 0);
  if (!isTrailing) return [VERIFY_VERDICTS.undecided(), WATCH_DOUBTS.oddBoard({ board })];
  const count = trail.filter(({ generations }) => generations === 1).length;
  return [
    VERIFY_VERDICTS.undecided(),
    WATCH_DOUBTS.unexplained({ board }),
    adviceOn(changes, unexplained),
    ...(count > 0 ? [WATCH_DOUBTS.rightUntilThen({ count })] : []),
  ];
}
