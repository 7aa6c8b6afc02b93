import fs from 'node:fs';
import { checkFileSize } from '../core/formats/bytes';
import { Refusal } from '../core/messages/refusal';
import { COMMAND_PROBLEMS } from '../core/messages/topics/command';
import { type Choices, parseTypedRule } from '../core/operations/choices';
import { type OpenedPattern, openOrRefuse } from '../core/operations/open';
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

export function openBytes(
  bytes: Uint8Array,
  file: string,
  { from, rule, rules, edges, encoding }: InputFlags,
): OpenedPattern {
  const findRuleFile = ruleFinder(file, rules);
  return openOrRefuse(bytes, {
    fileName: file,
    format: from,
    ...typedRuleFor(file, rule),
    edges,
    encoding,
    findRuleFile,
  });
}

/** Opens a file and prints its warnings. */
export async function readInput(file: string, flags: InputFlags): Promise<OpenedPattern> {
  const bytes = await readBytes(file).catch((error: unknown) => {
    throw new RefusedInput(problemsOf(error), file);
  });
  const opened = openBytes(bytes, file, flags);
  printProblems(file, opened.problems);
  return opened;
}
