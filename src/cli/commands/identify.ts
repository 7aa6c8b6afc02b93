import type { Command } from 'commander';
import { censusIn, describeIdentity } from '../../core/analysis/identity';
import { CENSUS_COMMAND } from '../../core/messages/topics/census';
import { COMMAND_HELP, COMMAND_OUTPUT } from '../../core/messages/topics/command';
import { identifyPattern } from '../../core/operations/identify';
import { censusTable } from '../censusTable';
import { readInput } from '../input';
import { countOption, type EngineFlags, engineOptions, steppingCommand } from '../options';
import { print, printJson, withProgress } from '../terminal';

interface IdentifyFlags extends EngineFlags {
  readonly json?: boolean;
  readonly maxSteps?: bigint;
  readonly census?: boolean;
}

export function addTo(program: Command): void {
  steppingCommand(program, 'identify <file>', COMMAND_HELP.identify())
    .option('--json', COMMAND_HELP.json())
    .addOption(countOption('--max-steps <n>', COMMAND_HELP.identifyMaxSteps()))
    .option('--census', CENSUS_COMMAND.identifyCensus())
    .action(identify);
}

async function identify(file: string, flags: IdentifyFlags): Promise<void> {
  const { pattern } = await readInput(file, flags);
  const identity = withProgress(
    COMMAND_OUTPUT.identifying,
    identifyPattern(pattern, engineOptions(flags), flags.maxSteps),
  );
  const table = flags.census ? censusTable(censusIn(identity)) : '';
  await (flags.json ? printJson(identity) : print(`${describeIdentity(identity)}\n${table}`));
}
