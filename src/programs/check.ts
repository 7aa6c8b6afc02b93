/**
 * `life test`. A program is right if `step_cell` gives each of the 512 neighbourhoods its next state, in the middle of a
 * board and at its edges, however it is written. If it does not, we look for the cause: a wrong cell may come from the count, the rule or what joins them.
 */
import { MISTAKE_NOTES, MISTAKES } from '../core/messages/topics/programs';
import { mistakeOfFault } from './faults';
import { type Mistake, mistakeIn } from './mistake';
import { checkCounter, checkRule } from './partChecks';
import type { Runner } from './runner';
import { type Failure, lineOfEvent, Subject } from './subject';
import { allTrials, boardOf, countIn, edgeTrials, fateNote, MIDDLE, nextState, type Trial } from './trials';
import { askedIn, askingMistake, decisionOf, endingMistake, transitionMistake } from './turnChecks';
import type { Fault, Turn } from './wire';

function isRight(trial: Trial, turn: Turn): boolean {
  return decisionOf(trial, turn) === nextState(trial) && !askedIn(trial, turn).includes(undefined);
}

/** The line that calls the counting generator, if `step_cell` never hands over to anything. */
function undelegatedCall({ listing, counter, words }: Subject): number | undefined {
  const delegates = listing.bodyOf(words.stepCell).some(({ line }) => listing.delegatesAt(line));
  return counter === undefined || delegates ? undefined : listing.callOf(counter, words.stepCell);
}

function neverRunMistake(subject: Subject, { trial, turn }: Failure): Mistake | undefined {
  const { counter: name, listing } = subject;
  const { ending } = turn;
  const line = undelegatedCall(subject);
  if (!name || !line || ending.how === 'noEvent' || askedIn(trial, turn).some((at) => at !== MIDDLE)) return undefined;
  if (!listing.bodyOf(name).some(({ code }) => /\byield\b/.test(code))) return undefined;
  if (ending.how === 'failed' && (ending.fault.lines[0] ?? 0) < line) return undefined;
  return { kind: 'not-delegated', line, reason: MISTAKES.neverRun({ name }) };
}

/** An error in the rule, such as comparing nothing with a number, often comes from what the count returned. */
async function thrownMistake(subject: Subject, failure: Failure): Promise<Mistake | undefined> {
  const { counter } = subject;
  const { ending, events } = failure.turn;
  const isAboutType = ending.how === 'failed' && ending.fault.error === 'TypeError' && events.length > 1;
  const cause = counter && isAboutType ? await checkCounter(subject, counter) : undefined;
  return cause && cause.kind !== 'exception' ? cause : endingMistake(subject, failure);
}

/** Whether cells with the same state and count get the same next state, and the count matters at all. */
function goesByCount(trials: readonly Trial[], turns: readonly Turn[]): boolean {
  const cases = new Map<string, number | undefined>();
  const isSteady = turns.every((turn, at) => {
    const [key, decision] = [`${trials[at].square[MIDDLE]},${countIn(trials[at])}`, decisionOf(trials[at], turn)];
    return cases.has(key) ? cases.get(key) === decision : cases.set(key, decision);
  });
  return isSteady && [...cases].some(([key, decision]) => decision !== cases.get(`${key[0]},0`));
}

/** The turn has the form of a turn, so the fault lies in whom it asks, how it counts or what it decides. */
async function wrongCellMistake(subject: Subject, failure: Failure, isByCount: boolean): Promise<Mistake | undefined> {
  const { name, trial, turn } = failure;
  const { counter, listing } = subject;
  const inParts = (counter ? await checkCounter(subject, counter) : undefined) ?? askingMistake(subject, failure, true);
  if (inParts) return inParts;
  const rule = await checkRule(subject);
  if (typeof rule === 'object') return rule;
  if (turn.ending.how !== 'returned') return endingMistake(subject, failure);
  const shown = { board: boardOf(trial), notes: [fateNote(trial)] };
  const call = undelegatedCall(subject);
  if (counter && call && !isByCount)
    return { ...shown, kind: 'not-delegated', line: call, reason: MISTAKES.repliesLost({ name: counter }) };
  if (!counter && (rule === 'right' || !isByCount))
    return {
      ...shown,
      kind: 'wrong-count',
      line: listing.definitionOf(name),
      reason: MISTAKES.wrongCountInside({ name }),
    };
  const line = lineOfEvent(
    turn,
    turn.events.findLastIndex(([kind]) => kind === 'transition'),
  );
  return {
    ...shown,
    kind: 'wrong-rule',
    line,
    reason: MISTAKES[rule === 'right' ? 'wrongUse' : 'wrongDecision']({ name }),
  };
}

/** Why a turn of `step_cell` is wrong. */
export async function diagnose(subject: Subject, failure: Failure, isByCount = true): Promise<Mistake> {
  const { trial, turn } = failure;
  const { how } = turn.ending;
  const find = async (): Promise<Mistake | undefined> => {
    if (how === 'failed') return thrownMistake(subject, failure);
    if (how === 'noEvent' || how === 'endless') return endingMistake(subject, failure);
    if (isRight(trial, turn)) return undefined;
    return transitionMistake(subject, failure) ?? wrongCellMistake(subject, failure, isByCount);
  };
  const mistake = neverRunMistake(subject, failure) ?? (await find());
  return subject.completed(mistake ?? { kind: 'exception', reason: MISTAKES.unsteady() }, failure);
}

/** A program that is right in the middle of the board may still be wrong at its corner or its sides. */
async function edgeMistake(subject: Subject): Promise<Mistake | undefined> {
  const name = subject.words.stepCell;
  const trials = edgeTrials();
  const turns = await subject.turns(name, trials);
  const at = turns.findIndex((turn, index) => decisionOf(trials[index], turn) !== nextState(trials[index]));
  if (at < 0) return undefined;
  const { counter } = subject;
  const { row, column } = trials[at];
  const mistake =
    (counter ? await checkCounter(subject, counter, [trials[at]]) : undefined) ??
    (await diagnose(subject, await subject.failure(name, trials[at], turns[at]), false));
  return { ...mistake, notes: [...(mistake.notes ?? []), MISTAKE_NOTES.nearEdge({ row, column })] };
}

/** The first mistake, if there is one. */
export async function checkProgram(runner: Runner): Promise<Mistake | undefined> {
  const subject = new Subject(runner);
  const name = subject.words.stepCell;
  try {
    subject.require(name);
    const trials = allTrials();
    const turns = await subject.turns(name, trials);
    const at = turns.findIndex((turn, index) => !isRight(trials[index], turn));
    if (at < 0) return await edgeMistake(subject);
    return await diagnose(subject, await subject.failure(name, trials[at], turns[at]), goesByCount(trials, turns));
  } catch (error) {
    return mistakeIn(error);
  }
}

/** Code that tries the generators out often throws only because they are wrong. Their mistake is the one to tell. */
export async function loadingMistake(runner: Runner, fault: Fault): Promise<Mistake> {
  const subject = new Subject(runner);
  const { stepCell, gameLogic } = subject.words;
  const isDemo = subject.has(stepCell);
  const isDefinedInTime = (name: string = stepCell): boolean =>
    (subject.listing.definitionOf(name) ?? 0) < fault.lines[0];
  const canTry = isDemo && fault.cause === 'threw' && [stepCell, gameLogic, subject.counter].every(isDefinedInTime);
  const cause = canTry ? await checkProgram(runner) : undefined;
  if (cause && cause.kind !== 'exception' && cause.kind !== 'timeout') return cause;
  return mistakeOfFault(fault, { language: runner.language, isLoading: true, isDemo });
}
