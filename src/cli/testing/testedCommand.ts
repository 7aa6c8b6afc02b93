/** A user's command that is handed boards. Each board is run only once, however often it is asked for. */
import type { SizedBoard } from '../../core/judging/shown';
import type { Message } from '../../core/messages/catalogue';
import { RUNNING_OUTPUT, RUNNING_PROBLEMS } from '../../core/messages/topics/command';
import { COMMAND_DOUBTS, COMMAND_TEST_NOTES } from '../../core/messages/topics/commandTests';
import { Mistaken, type ProgramMistake } from '../../programs/mistake';
import { showProgress } from '../terminal';
import { type CommandRun, MOST_ANSWER_MEGABYTES, runOnce } from './runOnce';
import { inputLinesFor, USERS_SHELL } from './shellTest';

const LONGEST_NAME = 60;
const MOST_LINES_SHOWN = 8;
const LONGEST_LINE_SHOWN = 100;

export interface BoardAndRun extends CommandRun {
  readonly board: SizedBoard;
}

const inputFor = (board: SizedBoard): string => `${inputLinesFor(board).join('\n')}\n`;
const shortened = (text: string, most: number): string => (text.length > most ? `${text.slice(0, most)}…` : text);

function excerpt(heading: string, lines: readonly string[]): string[] {
  const shown = lines.slice(-MOST_LINES_SHOWN).map((line) => `  ${shortened(line, LONGEST_LINE_SHOWN)}`);
  return lines.length > 0 ? [heading, ...shown] : [];
}

export const lastErrorsOf = ({ errors }: CommandRun): string[] => excerpt(RUNNING_OUTPUT.lastErrors(), errors);

export function crashOf({ status }: CommandRun): Message {
  return status.startsWith('SIG')
    ? RUNNING_PROBLEMS.signalled({ signal: status })
    : RUNNING_PROBLEMS.crashed({ status });
}

/** The answer "cannot tell", with what went in and what came out. */
export function doubtOver(run: BoardAndRun, reason: Message): ProgramMistake {
  const { board, output } = run;
  const notes = [
    COMMAND_TEST_NOTES.input(),
    COMMAND_TEST_NOTES.handed({ rows: board.height, columns: board.width }),
    ...excerpt(RUNNING_OUTPUT.lastOutput(), output.trim() === '' ? [] : output.trimEnd().split(/\r?\n/)),
    ...lastErrorsOf(run),
  ];
  return { kind: 'undecided', reason, notes };
}

export class TestedCommand {
  readonly name: string;
  private readonly runs = new Map<string, BoardAndRun>();

  constructor(
    readonly words: readonly string[],
    private readonly timeoutSeconds: number,
  ) {
    this.name = shortened(words.map(USERS_SHELL.quoted).join(' '), LONGEST_NAME);
  }

  /** The run ended by itself. After a hang or a flood this throws `Mistaken`, since every further run might take as long. */
  async run(board: SizedBoard, furtherInput = ''): Promise<BoardAndRun> {
    const input = inputFor(board) + furtherInput;
    const known = this.runs.get(input);
    if (known) return known;
    if (process.stderr.isTTY) showProgress(COMMAND_TEST_NOTES.progress({ count: this.runs.size + 1 }));
    const run = { ...(await runOnce(this.words, input, this.timeoutSeconds)), board };
    if (run.ending === 'timeout')
      throw new Mistaken(doubtOver(run, COMMAND_DOUBTS.hangs({ seconds: this.timeoutSeconds })));
    if (run.ending === 'flood')
      throw new Mistaken(doubtOver(run, COMMAND_DOUBTS.floods({ megabytes: MOST_ANSWER_MEGABYTES })));
    this.runs.set(input, run);
    return run;
  }

  earlierRunOn(board: SizedBoard): BoardAndRun | undefined {
    return this.runs.get(inputFor(board));
  }
}
