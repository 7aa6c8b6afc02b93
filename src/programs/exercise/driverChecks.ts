/** The steps in which the learner drives. They are given a generator of ours, which notes what it is sent. */
import type { Message } from '../../core/messages/catalogue';
import { EXERCISE_MISTAKES, EXERCISE_NOTES } from '../../core/messages/topics/exercise';
import { mistakeOfFault } from '../faults';
import type { Mistake } from '../mistake';
import type { Subject } from '../subject';
import { allTrials, drawnStates, nextState, placeIn, SQUARE, trialOf } from '../trials';
import type { Call, SeenEvent } from '../wire';

/** With three live cells there are births, deaths and survivals. */
const MOST_LIVE_CELLS = 3;

const stateText = ({ states }: Subject, state: number): string => (state ? states.alive : states.dead);

function mistakeOf(subject: Subject, name: string, { ending, printed }: Call, reason?: Message): Mistake | undefined {
  const thrown = ending.how === 'failed' ? mistakeOfFault(ending.fault, subject.runner) : undefined;
  if (!reason) return thrown && { ...thrown, printed };
  return { kind: 'wrong-driver', reason, line: thrown?.line ?? subject.listing.definitionOf(name), printed };
}

/** What is wrong with how the generator was started, or with the replies that it got. */
function replyFault(subject: Subject, name: string, script: readonly SeenEvent[], call: Call): Message | undefined {
  if (call.script === 'sentTooSoon') return EXERCISE_MISTAKES.sentTooSoon({ name });
  if (call.script === 'untouched' && call.ending.how === 'returned') return EXERCISE_MISTAKES.neverStarted({ name });
  const at = call.replies.findIndex(({ state }, index) => script[index][0] === 'query' && state !== script[index][3]);
  if (at < 0) return undefined;
  const [[, row, column, state], { type, text }] = [script[at], call.replies[at]];
  return type === 'nothing'
    ? EXERCISE_MISTAKES.emptyReply({ name, nothing: subject.words.nothing })
    : EXERCISE_MISTAKES.wrongReply({ name, row, column, got: text, wanted: stateText(subject, state) });
}

function answerFault(name: string, wanted: SeenEvent, { replies, ending }: Call): Message | undefined {
  if (replies.length > 1) return EXERCISE_MISTAKES.ranOn({ name });
  if (ending.how !== 'returned') return undefined;
  if (replies.length === 0) return EXERCISE_MISTAKES.neverReplied({ name });
  const { event, text } = ending.value;
  return String(event) === String(wanted) ? undefined : EXERCISE_MISTAKES.eventNotReturned({ name, value: text });
}

export async function checkAnswer(subject: Subject, name: string): Promise<Mistake | undefined> {
  for (const state of [1, 0]) {
    const script = (['query', 'transition'] as const).map((kind): SeenEvent => [kind, 3, 7, state]);
    const call = await subject.runner.ask('call', { name, args: [{ script }, { state }] });
    const reason = replyFault(subject, name, script, call) ?? answerFault(name, script[1], call);
    const mistake = mistakeOf(subject, name, call, reason);
    if (mistake) return mistake;
  }
  return undefined;
}

/** One generation of a 3×3 board within walls. Nothing is asked about a cell beyond them. */
function scriptFor(rows: readonly (readonly number[])[]): SeenEvent[] {
  return rows.flatMap((cells, row) =>
    cells.flatMap((_, column): SeenEvent[] => {
      const around = SQUARE.map((at) => placeIn({ row, column }, at));
      const states = around.map(([y, x]): number | undefined => rows[y]?.[x]);
      const queries = around.flatMap(([y, x], at): SeenEvent[] =>
        states[at] === undefined ? [] : [['query', y, x, states[at]]],
      );
      return [...queries, ['transition', row, column, nextState(trialOf(states.map((state) => state ?? 0)))]];
    }),
  );
}

function driveFault(subject: Subject, name: string, script: readonly SeenEvent[], call: Call): Message | undefined {
  const { replies, ending, boards } = call;
  const isChanged = ([kind, row, column, state]: SeenEvent): boolean =>
    kind === 'query' && boards[0][row]?.[column]?.state !== state;
  if (script.some(isChanged)) return EXERCISE_MISTAKES.inPlace({ name });
  const inReplies = replyFault(subject, name, script, call);
  if (inReplies) return inReplies;
  const isThrough = replies.length === script.length;
  if (ending.how !== 'returned') return isThrough ? EXERCISE_MISTAKES.pastEnd({ name }) : undefined;
  if (!isThrough) return EXERCISE_MISTAKES.stoppedEarly({ name, count: replies.length + 1, total: script.length });
  for (const [kind, row, column, state] of script) {
    const written = boards[1][row]?.[column];
    if (kind === 'query' || written?.state === state) continue;
    const got = written?.text ?? subject.words.nothing;
    return EXERCISE_MISTAKES.wrongNextBoard({ name, row, column, got, wanted: stateText(subject, state) });
  }
  return undefined;
}

export async function checkDrive(subject: Subject, name: string): Promise<Mistake | undefined> {
  const rowsOf = (square: readonly number[]): number[][] => [0, 3, 6].map((start) => square.slice(start, start + 3));
  const empty = rowsOf(SQUARE.map(() => 0));
  for (const { square } of allTrials()) {
    if (square.filter(Boolean).length > MOST_LIVE_CELLS) break;
    const rows = rowsOf(square);
    const script = scriptFor(rows);
    const call = await subject.runner.ask('call', { name, args: [{ script }, { rows }, { rows: empty }] });
    const mistake = mistakeOf(subject, name, call, driveFault(subject, name, script, call));
    if (mistake) return { ...mistake, board: { caption: EXERCISE_NOTES.board(), rows: drawnStates(square) } };
  }
  return undefined;
}
