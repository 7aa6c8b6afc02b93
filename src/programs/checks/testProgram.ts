/** The door to `life test PROGRAM`, for the command and the editor alike. */
import { PROGRAM_COMMAND } from '../../core/messages/topics/programs';
import { mistakeIn } from '../mistake';
import type { Launch, LaunchOptions } from '../runner';
import type { ProgramTestResult } from '../testResult';
import { checkProgram } from './generators/check';
import type { StepStandard } from './steps/stepUnderTest';

export interface ProgramTestOptions extends Omit<LaunchOptions, 'isOnDemand'> {
  /** The function, or `Class.method`. Without this or `line`, the file's generators or its one step are tested. */
  readonly name?: string;
  /** A line within the function, from 1. */
  readonly line?: number;
  /** The states as the user typed them, such as `#`, `255` or `Cell.ALIVE`. */
  readonly alive?: string;
  readonly dead?: string;
  readonly standard: StepStandard;
}

/** Rejects with a refusal if the program cannot be tried at all. `onLaunch` is called for each process that it starts. */
export async function testProgram(
  launch: Launch,
  file: string,
  options: ProgramTestOptions,
): Promise<ProgramTestResult> {
  try {
    const runner = await launch(file, options);
    const mistake = await checkProgram(runner).finally(() => runner.stop());
    return mistake ? { ok: false, mistake } : { ok: true, sentences: [PROGRAM_COMMAND.passed()] };
  } catch (error) {
    return { ok: false, mistake: mistakeIn(error) };
  }
}
