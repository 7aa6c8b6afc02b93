/** The exercise's five steps. Each is one function of the starter, and is checked on its own. */
import { EXERCISE_MISTAKES, STEP_TITLES } from '../../core/messages/topics/exercise';
import { MISTAKES } from '../../core/messages/topics/programs';
import { checkProgram } from '../check';
import { type Mistake, mistakeIn } from '../mistake';
import { checkCounter } from '../partChecks';
import { type LanguageName, LANGUAGES, type Runner } from '../runner';
import { lineOfEvent, Subject } from '../subject';
import { SQUARE, trialOf } from '../trials';
import { endingMistake } from '../turnChecks';
import { checkAnswer, checkDrive } from './driverChecks';

export const STEPS = ['ask', 'answer', 'count', 'stepCell', 'drive'] as const;
export type Step = (typeof STEPS)[number];

/** What the name of an exercise's file starts with. */
export const EXERCISE_NAME = 'life_exercise';

export function functionOf(step: Step, language: LanguageName): string {
  if (step === 'count') return language === 'python' ? 'count_alive_neighbours' : 'countAliveNeighbours';
  return step === 'stepCell' ? LANGUAGES[language].stepCell : step;
}

export function titleOf(step: Step, language: LanguageName): string {
  return STEP_TITLES[step]({ delegate: LANGUAGES[language].delegate });
}

async function checkAsk(subject: Subject, name: string): Promise<Mistake | undefined> {
  const empty = SQUARE.map(() => 0);
  for (const trial of [trialOf(empty), trialOf(empty, 5, 2)]) {
    const failure = await subject.failure(name, trial);
    const { events, ending } = failure.turn;
    if (ending.how !== 'returned') return endingMistake(subject, failure);
    const line = lineOfEvent(failure.turn, events.length - 1) ?? subject.listing.resultOf(name);
    const kind = 'wrong-neighbours';
    if (events.length === 0 && ending.value.event)
      return { kind, line, reason: EXERCISE_MISTAKES.returnedQuery({ name }) };
    if (events.length === 0) return { kind, line, reason: MISTAKES.notGenerator({ name }) };
    if (events.length > 1 || events[0][0] !== 'query')
      return { kind, line, reason: EXERCISE_MISTAKES.notOneQuery({ name }) };
    const [{ row, column }, [, otherRow, otherColumn]] = [trial, events[0]];
    if (row !== otherRow || column !== otherColumn)
      return { kind, line, reason: EXERCISE_MISTAKES.otherCell({ name, row, column, otherRow, otherColumn }) };
  }
  return undefined;
}

async function checkStepCell(subject: Subject, name: string): Promise<Mistake | undefined> {
  const { runner, listing } = subject;
  const counter = functionOf('count', runner.language);
  const mistake = unwritten(subject, counter) ?? (await checkProgram(runner));
  if (mistake || listing.callOf(counter, name) !== undefined) return mistake;
  const reason = EXERCISE_MISTAKES.notHandedOver({ name, counter });
  return { kind: 'not-delegated', line: listing.definitionOf(name), reason };
}

function unwritten({ listing }: Subject, name: string): Mistake | undefined {
  const line = listing.definitionOf(name);
  const isEmpty = line !== undefined && listing.bodyOf(name).every(({ code }) => code.trim() === 'pass');
  return isEmpty && listing.opensBlockAt(line)
    ? { kind: 'exception', line, reason: EXERCISE_MISTAKES.unwritten({ name }) }
    : undefined;
}

const CHECKS = { ask: checkAsk, answer: checkAnswer, count: checkCounter, stepCell: checkStepCell, drive: checkDrive };

export async function checkStep(runner: Runner, step: Step): Promise<Mistake | undefined> {
  const subject = new Subject(runner);
  const name = functionOf(step, runner.language);
  try {
    subject.require(name);
    return unwritten(subject, name) ?? (await CHECKS[step](subject, name));
  } catch (error) {
    return mistakeIn(error);
  }
}
