/**
 * The verdict on boards from a debugger. The program may have stopped anywhere, so this picks out the whole boards, and
 * `verify` judges those. Only the latest run counts, since the code may have changed before it.
 */
import { ALL_EDGES } from '../../life/pattern';
import type { Task } from '../../life/task';
import type { Message } from '../../messages/catalogue';
import { VERIFY_VERDICTS } from '../../messages/topics/verify';
import { WATCH_DOUBTS, WATCH_REMARKS } from '../../messages/topics/watching';
import type { WrongVerdict } from '../verdict';
import { noWitness, type Verification, withRemarks } from '../verification';
import type { Standard } from '../verify';
import { naming } from '../wording';
import { accusationOf, INNER_CAUSES } from './accusation';
import { Changes, populationOf } from './changes';
import { describeOnlyBoard, describeStandstill, describeUnexplained } from './doubts';
import { hearRuns } from './hearing';
import { type InnerScene, innerScenesOf, sceneOf } from './scenes';
import type { WatchScene, WatchLog } from './stops';
import { firstUnexplained, type TrailLink, trailOf } from './trail';

/** The first of the messages is the headline. The number of boards is filled in at the end. */
function cannotTell(messages: readonly Message[]): Verification {
  return { verdict: { ok: false, answer: 'undecided', boards: 0 }, messages, witnessAt: noWitness };
}

const doubting = (reason: Message): Verification => cannotTell([VERIFY_VERDICTS.undecided(), reason]);

/** The whole boards that are one generation apart. */
function runsOf(trail: readonly TrailLink[]): number[][] {
  const runs: number[][] = [];
  for (const { from, to } of trail.filter(({ generations }) => generations === 1)) {
    if (runs.at(-1)?.at(-1) !== from) runs.push([from]);
    runs[runs.length - 1].push(to);
  }
  return runs;
}

const wholeBoardsOf = (trail: readonly TrailLink[]): Set<number> =>
  new Set(trail.flatMap(({ from, to }) => [from, to]));

/** Names every board of the run that was not judged as one step. */
function describeTrail({ sightings }: WatchScene, trail: readonly TrailLink[], first: number): Message[] {
  const numberOf = (index: number): number => sightings[index].number;
  const whole = new Set([...wholeBoardsOf(trail)].map(numberOf));
  const last = numberOf(sightings.length - 1);
  const passedOver = Array.from({ length: last - first + 1 }, (_, index) => first + index).filter(
    (number) => !whole.has(number),
  );
  const leaps = trail.filter(({ generations }) => generations > 1).map(({ to }) => numberOf(to));
  const seeds = trail
    .filter(({ from }, turn) => turn > 0 && from !== trail[turn - 1].to)
    .map(({ from }) => numberOf(from));
  return [
    ...(passedOver.length > 0 ? [WATCH_REMARKS.passedOver(naming(passedOver))] : []),
    ...(leaps.length > 0 ? [WATCH_REMARKS.leaps(naming(leaps))] : []),
    ...(seeds.length > 0 ? [WATCH_REMARKS.seeds(naming(seeds))] : []),
  ];
}

function areaOf({
  corner: [top, left],
  width,
  height,
}: WatchScene): Record<'top' | 'bottom' | 'left' | 'right', number> {
  return { top, bottom: top + height - 1, left, right: left + width - 1 };
}

/** One scene, with the trail that the rule leaves through it. */
interface TracedScene {
  readonly changes: Changes;
  readonly trail: readonly TrailLink[];
}

class WatchHearing {
  constructor(
    private readonly standard: Standard,
    private readonly isReadingGuessed: boolean,
    /** The number of the run's first board. */
    private readonly first: number,
  ) {}

  *verdict(scene: WatchScene): Task<Verification> {
    const whole = yield* this.trace(scene);
    if (scene.sightings.length === 1) return cannotTell(describeOnlyBoard(whole.changes));
    const defended = yield* this.defence(whole);
    if (defended.verdict.ok) return defended;

    const inners: TracedScene[] = [];
    for (const inner of innerScenesOf(scene)) {
      const traced = yield* this.trace(inner.scene);
      const padded = yield* this.withPadding(inner, traced);
      if (padded) return padded;
      inners.push(traced);
    }
    const accused = yield* this.accusation(whole);
    if (accused && hasOneCause(accused)) return accused;
    for (const inner of inners) {
      const within = yield* this.accusation(inner);
      const isCertain = within?.verdict.answer === 'wrong' && INNER_CAUSES.includes(within.verdict.cause);
      if (isCertain && hasOneCause(within))
        return withRemarks(within, [WATCH_REMARKS.part(areaOf(inner.changes.scene))]);
    }
    return accused ?? defended;
  }

  private *trace(scene: WatchScene): Task<TracedScene> {
    const changes = new Changes(scene, this.standard);
    return { changes, trail: yield* trailOf(changes) };
  }

  private accusation({ changes, trail }: TracedScene): Task<Verification | undefined> {
    return accusationOf(changes, trail, this.standard, this.isReadingGuessed);
  }

  /** Right, or else why that cannot be said. */
  private *defence({ changes, trail }: TracedScene): Task<Verification> {
    const unexplained = firstUnexplained(changes, trail);
    if (unexplained !== undefined) return cannotTell(describeUnexplained(changes, trail, unexplained));
    const runs = runsOf(trail);
    if (runs.length === 0) return doubting(WATCH_DOUBTS.onlyLeaps({ count: trail[trail.length - 1].generations }));
    const heard = yield* hearRuns(changes.scene, runs, this.standard);
    if (!heard.verdict.ok) return doubting(WATCH_DOUBTS.edgesDiffer());
    // The judge has not counted the boards between two leaps.
    const count = wholeBoardsOf(trail).size;
    const headline = heard.verdict.proves === 'enough' ? VERIFY_VERDICTS.right : VERIFY_VERDICTS.provesLittle;
    const messages = heard.messages.with(0, headline({ count, rule: this.standard.rule.text }));
    return withRemarks({ ...heard, messages }, [
      ...describeTrail(changes.scene, trail, this.first),
      ...describeStandstill(changes),
    ]);
  }

  /** The verdict if the inner part is right, and the rest may be padding. */
  private *withPadding({ scene, isDeadAround }: InnerScene, traced: TracedScene): Task<Verification | undefined> {
    const defended = yield* this.defence(traced);
    if (!defended.verdict.ok) return undefined;
    // Some part of a few faulty boards is right by chance, if enough of them may be passed over.
    const hasEveryStep = traced.trail.length === scene.sightings.length - 1;
    if (defended.verdict.proves === 'little' && !hasEveryStep) return undefined;
    // No mistake makes a torus of the inner part. But a program that does not step its border leaves walls there.
    const needsTorus = defended.verdict.edges.every((edges) => edges === 'torus');
    if (needsTorus) return withRemarks(defended, [WATCH_REMARKS.part(areaOf(scene))]);
    return isDeadAround
      ? doubting(WATCH_DOUBTS.padding({ ...areaOf(scene), rule: this.standard.rule.text }))
      : undefined;
  }
}

const hasOneCause = ({ verdict }: Verification): boolean =>
  verdict.answer === 'wrong' && verdict.cause !== 'unknown' && verdict.also === undefined;

function* verifyLatestRun(
  { boards, isReadingGuessed }: WatchLog,
  first: number,
  standard: Standard,
): Task<Verification> {
  const scene = sceneOf(boards.slice(first), first);
  if (!scene) return doubting(WATCH_DOUBTS.tooFarApart());
  const verification = yield* new WatchHearing(standard, isReadingGuessed, first).verdict(scene);
  const last = boards.length - 1;
  const endsAtOtherSize = scene.sightings.at(-1)?.number !== last || (scene.sightings.length === 1 && first < last);
  return endsAtOtherSize && verification.verdict.answer !== 'wrong' ? doubting(WATCH_DOUBTS.otherSize()) : verification;
}

/** The number of the board from which the last right steps follow, if it has nothing to do with the one before it. */
function* lastNewSeed({ boards }: WatchLog, first: number, standard: Standard): Task<number | undefined> {
  const scene = sceneOf(boards.slice(first), first);
  if (!scene) return undefined;
  const changes = new Changes(scene, standard);
  let seed = scene.sightings.length - 1;
  for (const { from, to } of (yield* trailOf(changes)).toReversed()) if (to === seed) seed = from;
  const isNew = seed > 0 && changes.countWrongCells(seed - 1, seed) > populationOf(changes.statesOf(seed)) / 2;
  return isNew ? scene.sightings[seed].number : undefined;
}

/** Whether later boards are so plainly right that the program which made them cannot have had the mistake. */
function refutes({ verdict: later }: Verification, { cause }: WrongVerdict): boolean {
  if (!later.ok || later.proves !== 'enough' || cause === 'unknown') return false;
  const hasMetEdges = later.edges.length < ALL_EDGES.length;
  return hasMetEdges || INNER_CAUSES.includes(cause);
}

/** There must be a board. */
export function* verifyWatched(log: WatchLog, standard: Standard): Task<Verification> {
  const { boards } = log;
  let first = boards.findLastIndex(({ run }) => run !== boards[boards.length - 1].run) + 1;
  let verification = yield* verifyLatestRun(log, first, standard);
  if (verification.verdict.answer === 'wrong') {
    // gdb starts a mended program again within its session, and only the boards show it.
    const seed = yield* lastNewSeed(log, first, standard);
    const later = seed === undefined ? undefined : yield* verifyLatestRun(log, seed, standard);
    if (seed !== undefined && later && refutes(later, verification.verdict)) {
      first = seed;
      verification = later;
    }
  }
  const verdict = { ...verification.verdict, boards: boards.length };
  return withRemarks({ ...verification, verdict }, first > 0 ? [WATCH_REMARKS.restarted({ board: first })] : []);
}
