import fs from 'node:fs';
import { checkFileSize } from '../core/formats/bytes';
import type { Reading } from '../core/formats/types';
import { Refusal } from '../core/messages/refusal';
import { COMMAND_PROBLEMS } from '../core/messages/topics/command';
import { OPENING_PROBLEMS } from '../core/messages/topics/operations';
import { type Choices, parseTypedRule } from '../core/operations/choices';
import { open, type OpenedPattern, type OpenOptions, openOrRefuse } from '../core/operations/open';
import { RefusedInput } from '../core/operations/refusedInput';
import { printProblems, problemsOf, reasonOf } from './failure';
import type { InputFlags } from './options';
import { ruleFinder } from './ruleFiles';

export async function readBytes(file: string): Promise<Uint8Array> {
  try {
    const stats = file === '-' ? undefined : fs.statSync(file);
    if (stats?.isFile()) {
      checkFileSize(stats.size);
      return fs.readFileSync(file);
    }
    // A pipe has no size to check beforehand.
    const parts: Buffer[] = [];
    let size = 0;
    for await (const part of (file === '-' ? process.stdin : fs.createReadStream(file)) as AsyncIterable<Buffer>) {
      size += part.length;
      checkFileSize(size);
      parts.push(part);
    }
    return Buffer.concat(parts);
  } catch (error) {
    throw new Refusal(COMMAND_PROBLEMS.cannotRead({ reason: reasonOf(error) }));
  }
}

/** A wrong suffix is reported like any other problem that keeps the file from opening. */
function typedRuleFor(file: string, typed: string | undefined): Choices {
  try {
    return parseTypedRule(typed);
  } catch (error) {
    throw new RefusedInput(problemsOf(error), file);
  }
}

function openOptionsFor(file: string, { from, rule, rules, edges, encoding }: InputFlags): OpenOptions {
  const findRuleFile = ruleFinder(file, rules);
  return { fileName: file, format: from, ...typedRuleFor(file, rule), edges, encoding, findRuleFile };
}

export function openBytes(bytes: Uint8Array, file: string, flags: InputFlags): OpenedPattern {
  return openOrRefuse(bytes, openOptionsFor(file, flags));
}

function bytesOrRefuse(file: string): Promise<Uint8Array> {
  return readBytes(file).catch((error: unknown) => {
    throw new RefusedInput(problemsOf(error), file);
  });
}

/** Opens a file and prints its warnings. */
export async function readInput(file: string, flags: InputFlags): Promise<OpenedPattern> {
  const opened = openBytes(await bytesOrRefuse(file), file, flags);
  printProblems(file, opened.problems);
  return opened;
}

/** The reading may have errors, since the judge can find boards in a text that opens as no pattern. */
export async function readPrintout(file: string, flags: InputFlags): Promise<Reading> {
  const { reading, problems } = open(await bytesOrRefuse(file), openOptionsFor(file, flags));
  if (!reading) throw new RefusedInput(problems, file);
  // Bytes that are no text are a problem of the file, however its boards are read.
  const undecodable = OPENING_PROBLEMS.undecodable({ encoding: '' }).code;
  printProblems(
    file,
    problems.filter(({ code }) => code === undecodable),
  );
  return reading;
}

/** Reads what a program has printed so far. A rule that cannot be used is refused at once, before anything is run. */
export function outputReader(flags: InputFlags): (text: string) => Reading {
  const options = { ...openOptionsFor('-', flags), fileName: undefined };
  openOrRefuse('!', { ...options, format: 'rle', grid: undefined });
  return (text) => {
    const { reading, problems } = open(text, options);
    if (!reading) throw new RefusedInput(problems);
    return reading;
  };
}
