/** `life test`: checks a learner's own program, and prints its first mistake. */
import type { Command } from 'commander';
import { COMMAND_HELP } from '../../core/messages/topics/command';
import { PROGRAM_COMMAND } from '../../core/messages/topics/programs';
import { printable } from '../../core/messages/values';
import { checkProgram } from '../../programs/checks/generators/check';
import { mistakeIn, mistakeLines, type ProgramMistake } from '../../programs/mistake';
import { EXIT } from '../failure';
import { addRunnerOptions, placeOf, type RunnerFlags, withRunner } from '../programs';
import { print, printJson } from '../terminal';

export function addTo(program: Command): void {
  addRunnerOptions(program.command('test <program>').description(PROGRAM_COMMAND.test()))
    .option('--json', COMMAND_HELP.json())
    .action(test);
}

function jsonOf(mistake: ProgramMistake): object {
  const { kind, line, reason, board, printed } = mistake;
  const message = mistakeLines({ ...mistake, printed: undefined }).join('\n');
  return { kind, line, message, code: reason.code, board: board?.rows, printed: printed || undefined };
}

async function test(file: string, flags: RunnerFlags & { readonly json?: boolean }): Promise<void> {
  const mistake = await withRunner(file, flags, checkProgram).catch(mistakeIn);
  if (!mistake) return flags.json ? printJson({ ok: true }) : print(`${PROGRAM_COMMAND.passed()}\n`);
  process.exitCode = EXIT.refused;
  if (flags.json) return printJson({ ok: false, mistake: jsonOf(mistake) });
  const place = printable(placeOf(file, mistake));
  const message = mistakeLines(mistake).join('\n');
  await print(`${place}: ${mistake.kind}: ${message}\n`);
}
