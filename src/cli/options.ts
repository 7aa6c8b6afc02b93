/** The options that several commands share, and the readers of their values. */
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { EngineOptions } from '../core/engines/auto';
import { ENGINE_NAMES, type EngineChoice } from '../core/engines/engine';
import { textOf } from '../core/formats/bytes';
import { FORMAT_NAMES } from '../core/formats/formats';
import type { FormatName } from '../core/formats/types';
import type { BoardSize } from '../core/life/geometry';
import { DEFAULT_MEMORY_MB } from '../core/life/limits';
import { ALL_EDGES, type Edges } from '../core/life/pattern';
import { messageOf } from '../core/messages/refusal';
import { COMMAND_HELP, COMMAND_USAGE } from '../core/messages/topics/command';
import { parseCount } from '../core/operations/count';
import { engineOptionsFor, LEAST_MEMORY_MB } from '../core/operations/step';

export interface InputFlags {
  readonly from?: FormatName;
  readonly rule?: string;
  /** Folders of rule files. */
  readonly rules?: readonly string[];
  readonly edges?: Edges;
  readonly encoding?: string;
}

export interface EngineFlags extends InputFlags {
  readonly engine: EngineChoice;
  /** In megabytes. */
  readonly memory: number;
}

/** A value that is refused is wrong usage, not wrong input. */
function asArgument<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}

const count = (text: string): bigint => asArgument(() => parseCount(text));

function knownEncoding(label: string): string {
  asArgument(() => textOf(new Uint8Array(), label));
  return label;
}

export function atLeast(least: number): (text: string) => number {
  return (text) => {
    if (count(text) < least) throw new InvalidArgumentError(COMMAND_USAGE.atLeast({ least }));
    return Number(count(text));
  };
}

const MOST_SECONDS = 600;

export function seconds(text: string): number {
  if (!/^\d*\.?\d+$/.test(text) || Number(text) > MOST_SECONDS) throw new InvalidArgumentError(COMMAND_USAGE.seconds());
  return Number(text);
}

export function boardSize(text: string): BoardSize {
  const sides = /^([1-9]\d{0,8})[x×]([1-9]\d{0,8})$/i.exec(text);
  if (!sides) throw new InvalidArgumentError(COMMAND_USAGE.boardSize());
  return { width: Number(sides[1]), height: Number(sides[2]) };
}

export function countOption(flags: string, description: string, usual?: bigint): Option {
  const option = new Option(flags, description).argParser(count);
  return usual === undefined ? option : option.default(usual, String(usual));
}

/** Adds a command that takes the `InputFlags`. */
export function readingCommand(program: Command, usage: string, description: string): Command {
  return program
    .command(usage)
    .description(description)
    .addOption(new Option('--from <format>', COMMAND_HELP.from()).choices(FORMAT_NAMES))
    .option('--rule <rule>', COMMAND_HELP.rule())
    .option('--rules <folder>', COMMAND_HELP.rules(), (folder, earlier: string[] = []) => [...earlier, folder])
    .addOption(new Option('--edges <edges>', COMMAND_HELP.edges()).choices(ALL_EDGES))
    .option('--encoding <name>', COMMAND_HELP.encoding(), knownEncoding);
}

/** Adds a command that takes the `EngineFlags`. */
export function steppingCommand(
  program: Command,
  usage: string,
  description: string,
  engines: readonly string[] = ENGINE_NAMES,
): Command {
  return readingCommand(program, usage, description)
    .addOption(new Option('--engine <name>', COMMAND_HELP.engine()).choices(['auto', ...engines]).default('auto'))
    .option('--memory <megabytes>', COMMAND_HELP.memory(), atLeast(LEAST_MEMORY_MB), DEFAULT_MEMORY_MB);
}

export function engineOptions({ engine, memory }: EngineFlags): EngineOptions {
  return engineOptionsFor(engine, memory);
}

/** Ends the command as a wrong flag does. */
export function refuseUsage(command: Command, reason: string): never {
  return command.error(COMMAND_USAGE.error({ reason }));
}
