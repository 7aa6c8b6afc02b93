import type { Command } from 'commander';
import type { BoardSize } from '../../core/life/geometry';
import { COMMAND_HELP, COMMAND_OUTPUT } from '../../core/messages/topics/command';
import { engineOptionsFor } from '../../core/operations/step';
import { reportOf, verifyRecording } from '../../core/operations/verify';
import { EXIT, printProblems } from '../failure';
import { readInput, readPrintout } from '../input';
import { boardSize, type InputFlags, readingCommand } from '../options';
import { print, printJson, withProgress } from '../terminal';
import { verdictLines } from '../verdictText';

interface VerifyFlags extends InputFlags {
  readonly start?: string;
  readonly size?: BoardSize;
  readonly alive?: string;
  readonly json?: boolean;
}

export function addTo(program: Command): void {
  readingCommand(program, 'verify <file>', COMMAND_HELP.verify())
    .option('--start <pattern>', COMMAND_HELP.verifyStart())
    .option('--size <WxH>', COMMAND_HELP.verifySize(), boardSize)
    .option('--alive <symbols>', COMMAND_HELP.verifyAlive())
    .option('--json', COMMAND_HELP.json())
    .action(verify);
}

async function verify(file: string, flags: VerifyFlags): Promise<void> {
  const { from, rule, rules, edges, encoding, size, alive } = flags;
  const start = flags.start === undefined ? undefined : (await readInput(flags.start, { rules, encoding })).pattern;
  const reading = await readPrintout(file, { from, rule, rules, encoding });
  const task = verifyRecording(reading, engineOptionsFor(), { edges, start, size, alive });
  const verified = withProgress(COMMAND_OUTPUT.verifying, task);
  printProblems(file, verified.warnings);
  if (!verified.verdict.ok) process.exitCode = EXIT.refused;
  if (flags.json) return printJson(reportOf(verified));
  await print(`${verdictLines(verified, reading, file).join('\n')}\n`);
}
