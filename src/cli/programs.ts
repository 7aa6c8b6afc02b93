/** What the commands that run a learner's program share. */
import { constants } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type Pattern, universeOf } from '../core/life/pattern';
import { PROGRAM_COMMAND } from '../core/messages/programs';
import { type Mistake, mistakeIn, mistakeLines } from '../programs/mistake';
import { type Runner, USUAL_TIMEOUT_SECONDS } from '../programs/runner';
import type { ProgramStepper } from '../programs/stepping';
import { AlreadyPrinted } from './failure';
import { seconds } from './options';
import { printProblem } from './terminal';

/** Shells report a signal as its number above this. */
const SIGNALLED = 128;

export interface RunnerFlags {
  readonly python?: string;
  readonly timeout: number;
}

export interface ProgramFlags extends RunnerFlags {
  readonly program?: string;
}

function positiveSeconds(text: string): number {
  if (seconds(text) === 0) throw new InvalidArgumentError(PROGRAM_COMMAND.positiveSeconds());
  return seconds(text);
}

export function addRunnerOptions(command: Command): Command {
  return command
    .option('--python <path>', PROGRAM_COMMAND.python())
    .option('--timeout <seconds>', PROGRAM_COMMAND.timeout(), positiveSeconds, USUAL_TIMEOUT_SECONDS);
}

export function addProgramOptions(command: Command): Command {
  return addRunnerOptions(
    command.addOption(new Option('--program <file>', PROGRAM_COMMAND.program()).conflicts('engine')),
  );
}

export async function withRunner<Result>(
  file: string,
  { python, timeout }: RunnerFlags,
  work: (runner: Runner) => Promise<Result>,
): Promise<Result> {
  // Loaded late, since it would slow the start of every command that runs no program.
  const { default: launch } = await import('../programs/runners/bundled');
  // A runner has a process group of its own, which Ctrl+C does not reach. It is ended when we exit.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => process.exit(SIGNALLED + constants.signals[signal]));
  const runner = await launch(file, { python, timeoutSeconds: timeout });
  try {
    return await work(runner);
  } finally {
    runner.stop();
  }
}

export const placeOf = (file: string, { line }: Mistake): string => (line ? `${file}:${line}` : file);

/** A wrong cell is a warning, and a mistake that stops the program an error. */
export async function withStepper<Result>(
  file: string,
  pattern: Pattern,
  flags: RunnerFlags,
  work: (stepper: ProgramStepper) => Promise<Result>,
): Promise<Result> {
  const { ProgramStepper } = await import('../programs/stepping');
  const universe = universeOf(pattern);
  try {
    return await withRunner(file, flags, async (runner) => {
      const stepper = new ProgramStepper(runner, universe);
      // An animation would draw over it, and may end only by Ctrl+C.
      const warn = (): void => stepper.firstWrong && printProblem(file, 'warning', stepper.firstWrong.text);
      const result = work(stepper);
      process.once('exit', warn);
      return result;
    });
  } catch (error) {
    const mistake = mistakeIn(error);
    const [first, ...rest] = mistakeLines(mistake);
    printProblem(placeOf(file, mistake), 'error', first);
    process.stderr.write(rest.map((line) => `${line}\n`).join(''));
    throw new AlreadyPrinted();
  }
}
