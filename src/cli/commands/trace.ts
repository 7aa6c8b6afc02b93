import type { Command } from 'commander';
import { COMMAND_HELP } from '../../core/messages/topics/command';
import { trace, type TracedEvent } from '../../core/operations/trace';
import type { ProgramStepper } from '../../programs/playing/programStepper';
import { readInput } from '../input';
import { countOption, type EngineFlags, steppingCommand } from '../options';
import { addProgramOptions, type ProgramFlags, withStepper } from '../programs';
import { print } from '../terminal';

type TraceFlags = EngineFlags & ProgramFlags & { readonly steps: bigint };

const CHUNK_LENGTH = 65_536;

export function addTo(program: Command): void {
  addProgramOptions(steppingCommand(program, 'trace <file>', COMMAND_HELP.trace(), ['generator']))
    .addOption(countOption('--steps <n>', COMMAND_HELP.traceSteps(), 1n))
    .action(printTrace);
}

/** Written by hand, since `JSON.stringify` cannot write a bigint as a number. */
function lineOf(traced: TracedEvent): string {
  if (traced.event === 'tick') return `{"event":"tick","generation":${traced.generation}}\n`;
  const detail = traced.event === 'query' ? `"reply":${traced.reply}` : `"state":${traced.state}`;
  return `{"event":"${traced.event}","row":${traced.row},"column":${traced.column},${detail}}\n`;
}

async function printProgramTrace(stepper: ProgramStepper, steps: bigint): Promise<void> {
  const { x, y } = stepper.origin;
  for (let done = 0n; done < steps; done++) {
    for await (const events of stepper.stepByEvents()) {
      const lines = events.map(([event, down, right, state]) =>
        lineOf({ event, row: y + BigInt(down), column: x + BigInt(right), reply: state, state }),
      );
      await print(lines.join(''));
    }
    await print(lineOf({ event: 'tick', generation: stepper.generation }));
  }
}

async function printTrace(file: string, flags: TraceFlags): Promise<void> {
  const opened = await readInput(file, flags);
  if (flags.program !== undefined)
    return withStepper(flags.program, opened.pattern, flags, (stepper) => printProgramTrace(stepper, flags.steps));
  let chunk = '';
  for (const event of trace(opened.pattern, flags.steps)) {
    chunk += lineOf(event);
    if (chunk.length < CHUNK_LENGTH) continue;
    await print(chunk);
    chunk = '';
  }
  await print(chunk);
}
