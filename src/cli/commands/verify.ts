import type { Command } from 'commander';
import type { BoardSize } from '../../core/life/geometry';
import { COMMAND_HELP, COMMAND_OUTPUT, COMMAND_USAGE } from '../../core/messages/topics/command';
import { engineOptionsFor } from '../../core/operations/step';
import { reportOf, verifyRecording } from '../../core/operations/verify';
import { EXIT, printProblems } from '../failure';
import { outputReader, readInput, readPrintout } from '../input';
import { boardSize, type InputFlags, readingCommand, refuseUsage } from '../options';
import { positiveSeconds } from '../programs';
import { isCommand } from '../running/commandLine';
import type { TextJudge } from '../running/unfinished';
import { print, printJson, withProgress } from '../terminal';
import { verdictLines } from '../verdictText';

interface VerifyFlags extends InputFlags {
  readonly start?: string;
  readonly size?: BoardSize;
  readonly alive?: string;
  readonly timeout: number;
  readonly json?: boolean;
}

const USUAL_TIMEOUT_SECONDS = 10;

export function addTo(program: Command): void {
  readingCommand(program, 'verify <file>', COMMAND_HELP.verify())
    .usage('[options] <file> | [options] -- <command...>')
    .allowExcessArguments()
    .option('--start <pattern>', COMMAND_HELP.verifyStart())
    .option('--size <WxH>', COMMAND_HELP.verifySize(), boardSize)
    .option('--alive <symbols>', COMMAND_HELP.verifyAlive())
    .option('--timeout <seconds>', COMMAND_HELP.verifyTimeout(), positiveSeconds, USUAL_TIMEOUT_SECONDS)
    .option('--json', COMMAND_HELP.json())
    .action(verify);
}

async function verify(file: string, flags: VerifyFlags, command: Command): Promise<void> {
  const { from, rule, rules, edges, encoding, size, alive } = flags;
  const runsProgram = isCommand(command.args, process.argv);
  if (!runsProgram && command.args.length > 1) refuseUsage(command, COMMAND_USAGE.fileOrCommand());
  const start = flags.start === undefined ? undefined : (await readInput(flags.start, { rules, encoding })).pattern;
  const choices = { edges, start, size, alive };

  if (runsProgram) {
    const { verifyCommand } = await import('../running/verifyCommand');
    const read = outputReader({ from, rule, rules });
    const judge: TextJudge = function* (text, isCutOff) {
      const reading = read(text);
      return { reading, verified: yield* verifyRecording(reading, engineOptionsFor(), { ...choices, isCutOff }) };
    };
    return verifyCommand(command.args, judge, flags);
  }

  const reading = await readPrintout(file, { from, rule, rules, encoding });
  const verified = withProgress(COMMAND_OUTPUT.verifying, verifyRecording(reading, engineOptionsFor(), choices));
  printProblems(file, verified.warnings);
  if (!verified.verdict.ok) process.exitCode = EXIT.refused;
  if (flags.json) return printJson(reportOf(verified));
  await print(`${verdictLines(verified, reading, file).join('\n')}\n`);
}
