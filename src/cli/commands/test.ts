/** `life test`: checks a learner's own program, and prints its first mistake. */
import type { Command } from 'commander';
import { COMMAND_HELP } from '../../core/messages/topics/command';
import { PROGRAM_COMMAND } from '../../core/messages/topics/programs';
import { checkProgram } from '../../programs/checks/generators/check';
import { mistakeIn } from '../../programs/mistake';
import type { ProgramTestResult } from '../../programs/testResult';
import { EXIT } from '../failure';
import { addRunnerOptions, type RunnerFlags, withRunner } from '../programs';
import { print, printJson } from '../terminal';
import { jsonOfTest, textOfTest } from '../testText';

export function addTo(program: Command): void {
  addRunnerOptions(program.command('test <program>').description(PROGRAM_COMMAND.test()))
    .option('--json', COMMAND_HELP.json())
    .action(test);
}

async function test(file: string, flags: RunnerFlags & { readonly json?: boolean }): Promise<void> {
  const mistake = await withRunner(file, flags, checkProgram).catch(mistakeIn);
  const result: ProgramTestResult = mistake
    ? { ok: false, mistake }
    : { ok: true, sentences: [PROGRAM_COMMAND.passed()] };
  if (!result.ok) process.exitCode = EXIT.refused;
  await (flags.json ? printJson(jsonOfTest(result)) : print(textOfTest(result, file)));
}
