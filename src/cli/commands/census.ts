/** `life census`: counts the objects of a pattern by kind. */
import type { Command } from 'commander';
import { CENSUS_COMMAND } from '../../core/messages/topics/census';
import { COMMAND_HELP } from '../../core/messages/topics/command';
import { census } from '../../core/operations/census';
import { censusTable } from '../censusTable';
import { readInput } from '../input';
import { countOption, type EngineFlags, engineOptions, steppingCommand } from '../options';
import { print, printJson, withProgress } from '../terminal';

export function addTo(program: Command): void {
  steppingCommand(program, 'census <file>', CENSUS_COMMAND.help())
    .addOption(countOption('--steps <n>', COMMAND_HELP.stepsFirst(), 0n))
    .option('--json', COMMAND_HELP.json())
    .action(count);
}

async function count(file: string, flags: EngineFlags & { json?: boolean; steps: bigint }): Promise<void> {
  const { pattern } = await readInput(file, flags);
  const counts = withProgress(CENSUS_COMMAND.counting, census(pattern, flags.steps, engineOptions(flags)));
  await (flags.json ? printJson(counts) : print(censusTable(counts)));
}
