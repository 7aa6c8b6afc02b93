/** `life verify -- COMMAND…`: runs the program, and prints the verdict together with how the program ended. */
import type { LocatedProblem } from '../../core/formats/read';
import type { Message } from '../../core/messages/catalogue';
import { Refusal } from '../../core/messages/refusal';
import { RUNNING_ENDINGS, RUNNING_OUTPUT, RUNNING_PROBLEMS } from '../../core/messages/topics/command';
import { printable } from '../../core/messages/values';
import { reportOf } from '../../core/operations/verify';
import { EXIT, problemsOf } from '../failure';
import { exitOnSignals } from '../programs';
import { clearProgress, print, printJson, printProblem } from '../terminal';
import { verdictLines } from '../verdictText';
import { MOST_MEGABYTES, RunningProgram } from './runningProgram';
import type { JudgedText, TextJudge } from './unfinished';
import { type Ending, MOST_BOARDS, Watch, type WatchOutcome } from './watch';

/** How Python and Java die at the end of their input. */
const END_OF_INPUT = /\b(EOFError|NoSuchElementException)\b/;

/** If this many boards were not enough, more of them will hardly help. */
const MANY_BOARDS = 10;

interface RunningFlags {
  readonly timeout: number;
  readonly encoding?: string;
  readonly json?: boolean;
}

interface EndedProgram extends WatchOutcome {
  readonly name: string;
  readonly program: RunningProgram;
  readonly seconds: number;
}

/** What went wrong with the program itself, whatever its boards are like. */
function failureOf({ ending, program, question = '', seconds }: EndedProgram): Message | undefined {
  if (ending === 'waiting') return RUNNING_PROBLEMS.waiting({ question, seconds });
  if (ending === 'flood') {
    const flood = program.floodsErrors ? RUNNING_PROBLEMS.floodOfErrors : RUNNING_PROBLEMS.flood;
    return flood({ megabytes: MOST_MEGABYTES });
  }
  if (ending !== 'crashed') return undefined;
  if (program.errorTail.lastLines.some((line) => END_OF_INPUT.test(line))) return RUNNING_PROBLEMS.endOfInput();
  const status = program.status() ?? '';
  return status.startsWith('SIG')
    ? RUNNING_PROBLEMS.signalled({ signal: status })
    : RUNNING_PROBLEMS.crashed({ status });
}

function whyNoBoards({ ending, program, question, seconds }: EndedProgram): Message {
  const isSilent = program.outputBytes === 0;
  if (ending !== 'exited')
    return isSilent ? RUNNING_PROBLEMS.silentUntilTimeout({ seconds }) : RUNNING_PROBLEMS.noBoardsInTime({ seconds });
  if (isSilent) return RUNNING_PROBLEMS.silent();
  return question ? RUNNING_PROBLEMS.endedAtQuestion({ question }) : RUNNING_PROBLEMS.noBoards();
}

function endingSentence(ending: Ending, count: number, seconds: number): string {
  switch (ending) {
    case 'exited':
      return RUNNING_ENDINGS.exited({ count });
    case 'enough':
      return RUNNING_ENDINGS.enough({ count });
    case 'timeout':
      return (count < MANY_BOARDS ? RUNNING_ENDINGS.timeout : RUNNING_ENDINGS.timeoutAfterMany)({ count, seconds });
    case 'limit':
      return RUNNING_ENDINGS.limit({ count, boards: MOST_BOARDS, megabytes: MOST_MEGABYTES });
    case 'crashed':
    case 'waiting':
    case 'flood':
      return RUNNING_ENDINGS.failed({ count });
  }
}

/** The output is in no file, so a line's number must not look like a place that an editor could open. */
function printOutputProblems(name: string, problems: readonly LocatedProblem[]): void {
  for (const { line, severity, message } of problems)
    printProblem(name, severity, line ? RUNNING_OUTPUT.inLine({ line, message }) : message);
}

function printLastLines(heading: string, lines: readonly string[]): void {
  if (lines.length === 0) return;
  process.stderr.write(`${[heading, ...lines.map((line) => `  ${printable(line)}`)].join('\n')}\n`);
}

function reportNoBoards(ended: EndedProgram, refusal: Refusal): void {
  const { name, program, ending } = ended;
  const failure = failureOf(ended);
  process.exitCode = EXIT.refused;
  printProblem(name, 'error', (failure ?? whyNoBoards(ended)).text);
  if (!failure && program.outputBytes > 0) printOutputProblems(name, problemsOf(refusal));
  if (ending !== 'waiting') printLastLines(RUNNING_OUTPUT.lastOutput(), program.outputTail.lastLines);
  printLastLines(RUNNING_OUTPUT.lastErrors(), program.errorTail.lastLines);
}

function reportVerdict(ended: EndedProgram, { reading, verified }: JudgedText, asJson?: boolean): Promise<void> {
  const { name, program, ending, seconds } = ended;
  const { verdict } = verified;
  const failure = failureOf(ended);
  if (failure || !verdict.ok) process.exitCode = EXIT.refused;
  printOutputProblems(name, verified.warnings);
  if (failure) {
    printProblem(name, 'error', failure.text);
    printLastLines(RUNNING_OUTPUT.lastErrors(), program.errorTail.lastLines);
  }
  const closing = endingSentence(ending, verdict.boards, seconds);
  if (!asJson) {
    const lines = verdictLines(verified, reading);
    const gap = lines.includes('') ? [''] : [];
    return print(`${[...lines, ...gap, closing].join('\n')}\n`);
  }
  const report = reportOf(verified);
  const isSpoilt = failure !== undefined && verdict.ok;
  return printJson({
    ...report,
    ...(isSpoilt && { ok: false, answer: 'undecided', proves: undefined }),
    messages: [...report.messages, ...(failure ? [failure.text] : []), closing],
    program: { ending, status: ending === 'crashed' ? program.status() : undefined },
  });
}

export async function verifyCommand(words: readonly string[], judge: TextJudge, flags: RunningFlags): Promise<void> {
  exitOnSignals();
  const program = new RunningProgram(words, flags.encoding);
  const watched = await new Watch(program, judge, flags.timeout * 1000).untilEnd();
  clearProgress();
  const ended = { ...watched, name: words[0], program, seconds: flags.timeout };
  if (watched.result instanceof Refusal) return reportNoBoards(ended, watched.result);
  await reportVerdict(ended, watched.result, flags.json);
}
