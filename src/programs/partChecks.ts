/** Tries the counting generator and the rule on their own, to find which part a wrong cell comes from. */
import { MISTAKES } from '../core/messages/topics/programs';
import type { Mistake } from './mistake';
import type { Failure, Subject } from './subject';
import { allTrials, boardOf, countIn, fateNote, MIDDLE, nextState, SQUARE, type Trial, trialOf } from './trials';
import { askingMistake, endingMistake } from './turnChecks';

function countingMistake(subject: Subject, failure: Failure): Mistake | undefined {
  const { name, trial, turn } = failure;
  if (turn.ending.how !== 'returned') return endingMistake(subject, failure);
  const wrongCells = askingMistake(subject, failure, false);
  const { type, number, text } = turn.ending.value;
  if (wrongCells || number === countIn(trial)) return wrongCells;
  const line = subject.listing.resultOf(name);
  if (type === 'nothing')
    return { kind: 'no-result', line, reason: MISTAKES.noResult({ name, nothing: subject.words.nothing }) };
  const reason = MISTAKES.wrongCount({ name, got: text, wanted: countIn(trial) });
  return { kind: 'wrong-count', line, reason, board: boardOf(trial) };
}

export async function checkCounter(subject: Subject, name: string, trials = allTrials()): Promise<Mistake | undefined> {
  const turns = await subject.turns(name, trials);
  const at = turns.findIndex((turn, index) => countingMistake(subject, { name, trial: trials[index], turn }));
  if (at < 0) return undefined;
  const failure = await subject.failure(name, trials[at], turns[at]);
  const mistake = countingMistake(subject, failure);
  return mistake && subject.completed(mistake, failure);
}

/** One board for each state and count, smallest first. */
function ruleTrials(): Trial[] {
  const neighbours = SQUARE.filter((at) => at !== MIDDLE);
  return SQUARE.flatMap((count) =>
    [0, 1].map((state) =>
      trialOf(SQUARE.map((at) => (at === MIDDLE ? state : Number(neighbours.indexOf(at) < count)))),
    ),
  );
}

/** `unknown` if there is no such function, or if it cannot be called with a state and a count. */
export async function checkRule(subject: Subject): Promise<Mistake | 'right' | 'unknown'> {
  const name = subject.words.gameLogic;
  if (!subject.has(name) || subject.listing.callOf(name, subject.words.stepCell) === undefined) return 'unknown';
  const line = subject.listing.definitionOf(name);
  for (const trial of ruleTrials()) {
    const args = [{ state: trial.square[MIDDLE] }, { number: countIn(trial) }];
    const { ending, printed } = await subject.runner.ask('call', { name, args });
    if (ending.how !== 'returned' || ending.value.type === 'generator') return 'unknown';
    const { state, text } = ending.value;
    if (state === nextState(trial)) continue;
    const mistake = { kind: 'wrong-rule', line, board: boardOf(trial), printed } as const;
    return state === undefined
      ? { ...mistake, reason: MISTAKES.noDecision({ name, value: text, ...subject.states }) }
      : { ...mistake, reason: MISTAKES.wrongRule({ name }), notes: [fateNote(trial)] };
  }
  return 'right';
}
