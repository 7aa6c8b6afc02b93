/**
 * Checks the exercise's steps in which the learner writes the driver. Their function is given a generator of ours, which
 * yields a script of events and notes each reply. A query in the script holds the reply that it should get.
 */
import type { Message } from '../../core/messages/catalogue';
import { EXERCISE_MISTAKES, EXERCISE_NOTES } from '../../core/messages/topics/exercise';
import type { TestedProgram } from '../checks/testedProgram';
import {
  allSquares,
  DEAD_SQUARE,
  drawnStates,
  nextState,
  placeIn,
  populationOf,
  rowsOf,
  SQUARE,
  trialOf,
  USUAL_COLUMN,
  USUAL_ROW,
} from '../checks/trials';
import { mistakeOfFault } from '../faults';
import type { ProgramMistake } from '../mistake';
import type { FunctionCall, SeenEvent } from '../wire';

/** Three live cells are enough for births, deaths and survivals. */
const MOST_LIVE_CELLS = 3;

/** One call of the learner's function with a script. */
interface ScriptedCall {
  readonly program: TestedProgram;
  readonly name: string;
  readonly script: readonly SeenEvent[];
  readonly call: FunctionCall;
}

const stateText = ({ states }: TestedProgram, state: number): string => (state ? states.alive : states.dead);

/** A reason that we have found explains more than the exception that it led to, but the exception knows the line. */
function mistakeOf({ program, name, call }: ScriptedCall, reason: Message | undefined): ProgramMistake | undefined {
  const { ending, printed } = call;
  const { language } = program.runner;
  const thrown = ending.how === 'failed' ? mistakeOfFault(ending.fault, { language }) : undefined;
  if (!reason) return thrown && { ...thrown, printed };
  return { kind: 'wrong-driver', reason, line: thrown?.line ?? program.listing.definitionOf(name), printed };
}

/** What is wrong with how the generator was started, or with the replies that it got. */
function replyProblem({ program, name, script, call }: ScriptedCall): Message | undefined {
  if (call.script === 'sentTooSoon') return EXERCISE_MISTAKES.sentTooSoon({ name });
  if (call.script === 'untouched' && call.ending.how === 'returned') return EXERCISE_MISTAKES.neverStarted({ name });
  for (const [at, reply] of call.replies.entries()) {
    const [kind, row, column, state] = script[at];
    if (kind !== 'query' || reply.state === state) continue;
    if (reply.type === 'nothing') return EXERCISE_MISTAKES.emptyReply({ name, nothing: program.words.nothing });
    return EXERCISE_MISTAKES.wrongReply({ name, row, column, got: reply.text, wanted: stateText(program, state) });
  }
  return undefined;
}

/** `answer` must reply once, and return the event that follows. */
function answerProblem({ name, script, call }: ScriptedCall): Message | undefined {
  const { replies, ending } = call;
  if (replies.length > 1) return EXERCISE_MISTAKES.ranOn({ name });
  if (ending.how !== 'returned') return undefined;
  if (replies.length === 0) return EXERCISE_MISTAKES.neverReplied({ name });
  const [, followingEvent] = script;
  const { event, text } = ending.value;
  const isThatEvent = event?.every((field, at) => field === followingEvent[at]);
  return isThatEvent ? undefined : EXERCISE_MISTAKES.eventNotReturned({ name, value: text });
}

/** Checks `answer(generator, state)`. */
export async function checkAnswer(program: TestedProgram, name: string): Promise<ProgramMistake | undefined> {
  for (const state of [1, 0]) {
    const script: SeenEvent[] = [
      ['query', USUAL_ROW, USUAL_COLUMN, state],
      ['transition', USUAL_ROW, USUAL_COLUMN, state],
    ];
    const call = await program.runner.ask('call', { name, args: [{ script }, { state }] });
    const scripted = { program, name, script, call };
    const mistake = mistakeOf(scripted, replyProblem(scripted) ?? answerProblem(scripted));
    if (mistake) return mistake;
  }
  return undefined;
}

/** The events of one cell's turn on a board within walls. Nothing is asked about a cell beyond them. */
function turnScript(rows: readonly (readonly number[])[], row: number, column: number): SeenEvent[] {
  const queries: SeenEvent[] = [];
  const square: number[] = [];
  for (const at of SQUARE) {
    const [askedRow, askedColumn] = placeIn({ row, column }, at);
    const state: number | undefined = rows[askedRow]?.[askedColumn];
    if (state !== undefined) queries.push(['query', askedRow, askedColumn, state]);
    square.push(state ?? 0);
  }
  return [...queries, ['transition', row, column, nextState(trialOf(square))]];
}

function generationScript(rows: readonly (readonly number[])[]): SeenEvent[] {
  return rows.flatMap((cells, row) => cells.flatMap((_, column) => turnScript(rows, row, column)));
}

/** `drive` must leave the board alone, answer the whole script from it, and write each transition into the next board. */
function driveProblem(scripted: ScriptedCall): Message | undefined {
  const { program, name, script, call } = scripted;
  const { replies, ending } = call;
  const [board, nextBoard] = call.boards;

  const queries = script.filter(([kind]) => kind === 'query');
  const isBoardChanged = queries.some(([, row, column, state]) => board[row]?.[column]?.state !== state);
  if (isBoardChanged) return EXERCISE_MISTAKES.inPlace({ name });
  const inReplies = replyProblem(scripted);
  if (inReplies) return inReplies;

  const hasAnsweredAll = replies.length === script.length;
  if (ending.how !== 'returned') return hasAnsweredAll ? EXERCISE_MISTAKES.pastEnd({ name }) : undefined;
  if (!hasAnsweredAll) return EXERCISE_MISTAKES.stoppedEarly({ name, count: replies.length + 1, total: script.length });

  for (const [kind, row, column, state] of script) {
    const written = nextBoard[row]?.[column];
    if (kind === 'query' || written?.state === state) continue;
    const got = written?.text ?? program.words.nothing;
    return EXERCISE_MISTAKES.wrongNextBoard({ name, row, column, got, wanted: stateText(program, state) });
  }
  return undefined;
}

/** Checks `drive(generator, board, next_board)` on boards of 3×3. */
export async function checkDrive(program: TestedProgram, name: string): Promise<ProgramMistake | undefined> {
  const squares = allSquares().filter((square) => populationOf(square) <= MOST_LIVE_CELLS);
  for (const square of squares) {
    const rows = rowsOf(square);
    const script = generationScript(rows);
    const call = await program.runner.ask('call', {
      name,
      args: [{ script }, { rows }, { rows: rowsOf(DEAD_SQUARE) }],
    });
    const scripted = { program, name, script, call };
    const mistake = mistakeOf(scripted, driveProblem(scripted));
    if (mistake) return { ...mistake, board: { caption: EXERCISE_NOTES.board(), rows: drawnStates(square) } };
  }
  return undefined;
}
