/** `life test`: checks a learner's own program, and prints its first mistake. */
import type { Command } from 'commander';
import { COMMAND_HELP } from '../../core/messages/topics/command';
import { TEST_OPTIONS } from '../../core/messages/topics/commandTests';
import { FUNCTION_OPTIONS } from '../../core/messages/topics/functions';
import { PROGRAM_COMMAND } from '../../core/messages/topics/programs';
import type { ProgramTestResult } from '../../programs/testResult';
import { EXIT } from '../failure';
import { refuseUsage } from '../options';
import { addRunnerOptions, exitOnSignals, type RunnerFlags } from '../programs';
import { isCommand } from '../running/commandLine';
import { print, printJson } from '../terminal';
import { addStepOptions, standardOf, type StepFlags } from '../testing/standard';
import { jsonOfTest, textOfTest } from '../testText';

interface TestFlags extends RunnerFlags, StepFlags {
  readonly function?: string;
  readonly json?: boolean;
}

export function addTo(program: Command): void {
  const command = program
    .command('test <program>')
    .description(PROGRAM_COMMAND.test())
    .usage('[options] <program> | [options] -- <command...>')
    .allowExcessArguments()
    .option('--function <name>', FUNCTION_OPTIONS.name());
  addRunnerOptions(addStepOptions(command)).option('--json', COMMAND_HELP.json()).action(test);
}

async function resultOf(file: string, flags: TestFlags, command: Command): Promise<ProgramTestResult> {
  const { alive, dead, timeout: timeoutSeconds } = flags;
  const options = { standard: standardOf(flags, command), alive, dead, timeoutSeconds };
  if (isCommand(command.args, process.argv)) {
    const { testCommand } = await import('../testing/testCommand');
    return testCommand(command.args, options);
  }
  if (command.args.length > 1) refuseUsage(command, TEST_OPTIONS.programOrCommand());
  // Loaded late, since they would slow the start of every other command.
  const { default: launch } = await import('../../programs/runners/bundled');
  const { testProgram } = await import('../../programs/checks/testProgram');
  exitOnSignals();
  return testProgram(launch, file, { ...options, name: flags.function, python: flags.python });
}

async function test(file: string, flags: TestFlags, command: Command): Promise<void> {
  const result = await resultOf(file, flags, command);
  if (!result.ok) process.exitCode = EXIT.refused;
  await (flags.json ? printJson(jsonOfTest(result)) : print(textOfTest(result, file)));
}
