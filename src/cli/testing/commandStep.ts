/** A command whose answers can be read, as the step that the test tries. */
import type { SizedBoard } from '../../core/judging/shown';
import type { Message } from '../../core/messages/catalogue';
import { COMMAND_DOUBTS } from '../../core/messages/topics/commandTests';
import type { PrintedAnswer } from '../../core/printouts/answers/layout';
import type { AnswerReading } from '../../core/printouts/answers/settle';
import type { StepOutcome, StepUnderTest } from '../../programs/checks/steps/stepUnderTest';
import { type CellsTaken, inputLinesFor, passes, USERS_SHELL, type WantedOutput } from './shellTest';
import { type BoardAndRun, crashOf, lastErrorsOf, type TestedCommand } from './testedCommand';

const WAYS_TO_TAKE_CELLS: readonly CellsTaken[] = ['all', 'last', 'first'];

export class CommandStep implements StepUnderTest {
  readonly name: string;
  readonly sizes = 'any';
  readonly isCostly = true;
  readonly remarks: readonly Message[];
  readonly doubt?: Message;
  /** The first run that crashed or could not be read. */
  troubledRun?: BoardAndRun;
  /** Set if the last test that was asked for only runs the command, since a shell cannot pick the cells out. */
  isTestOnlyARun = false;

  constructor(
    private readonly command: TestedCommand,
    private readonly reading: AnswerReading,
    private readonly examples: readonly PrintedAnswer[],
  ) {
    this.name = command.name;
    this.remarks = reading.layout.description;
    // A program that prints the very board that it was handed has understood its input.
    this.doubt = reading.isOnlyEcho ? undefined : COMMAND_DOUBTS.unlikeLife();
  }

  async run(board: SizedBoard): Promise<StepOutcome> {
    const run = await this.command.run(board);
    const hasCrashed = run.ending === 'crashed';
    const answer = hasCrashed ? undefined : this.reading.read({ before: board, text: run.output });
    if (answer) return { how: 'stepped', ...answer };
    this.troubledRun ??= run;
    if (!hasCrashed) return { how: 'unread', doubt: COMMAND_DOUBTS.otherLayout() };
    const mistake = { kind: 'exception', reason: crashOf(run), notes: lastErrorsOf(run) } as const;
    return { how: 'failed', error: run.status, mistake };
  }

  testFor(before: SizedBoard, board: SizedBoard): string[] {
    const pipeline = USERS_SHELL.piped(inputLinesFor(before), this.command.words);
    const wanted = this.wantedOutput(before, board);
    this.isTestOnlyARun = !wanted;
    // A word of the command may be a script of several lines.
    return (wanted ? USERS_SHELL.compared(pipeline, wanted) : [pipeline]).flatMap((line) => line.split('\n'));
  }

  /** A comparison that finds the very cells that we read in the first answers, and that fails on this one. */
  private wantedOutput(before: SizedBoard, board: SizedBoard): WantedOutput | undefined {
    const { reading, examples, command } = this;
    const texts = reading.layout.cellTexts;
    if (!texts) return undefined;
    const failing = { before, text: command.earlierRunOn(before)?.output ?? '' };
    const findsCellsIn = (answer: PrintedAnswer, taken: CellsTaken): boolean => {
      const read = reading.read(answer);
      return !read || passes(answer.text, { texts, taken, board: read.got });
    };
    return WAYS_TO_TAKE_CELLS.filter((taken) => [...examples, failing].every((each) => findsCellsIn(each, taken)))
      .map((taken) => ({ texts, taken, board }))
      .find((wanted) => !passes(failing.text, wanted));
  }
}
