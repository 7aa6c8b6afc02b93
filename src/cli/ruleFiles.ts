/** Finds the .rule file that a pattern names. */
import fs from 'node:fs';
import path from 'node:path';
import { textOf } from '../core/formats/bytes';
import { LIMITS } from '../core/life/limits';
import type { RuleFinder } from '../core/life/rules/table/finding';
import { Refusal } from '../core/messages/refusal';
import { RULE_PROBLEMS } from '../core/messages/topics/rules';
import { reasonOf } from './failure';

const BYTES_IN_MEGABYTE = 1e6;

/** A file that is there, but is too large or cannot be read, is refused rather than passed over. */
function readIfThere(file: string): string | undefined {
  try {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) return undefined;
    if (stats.size <= LIMITS.ruleFileBytes) return textOf(fs.readFileSync(file));
  } catch (error) {
    throw new Refusal(RULE_PROBLEMS.unreadableFile({ file, reason: reasonOf(error) }));
  }
  throw new Refusal(RULE_PROBLEMS.largeFile({ file, megabytes: LIMITS.ruleFileBytes / BYTES_IN_MEGABYTE }));
}

/** Looks beside the pattern, if that is a file, and then in the folders of `--rules`. */
export function ruleFinder(patternFile: string | undefined, ruleFolders: readonly string[] = []): RuleFinder {
  const isFile = patternFile !== undefined && patternFile !== '-';
  const beside = isFile ? [path.dirname(patternFile)] : [];
  const folders = [...new Set([...beside, ...ruleFolders].map((folder) => path.resolve(folder)))];
  return (name) => {
    for (const folder of folders) {
      const place = path.join(folder, `${name}.rule`);
      const text = readIfThere(place);
      if (text !== undefined) return { file: { text, place }, folders };
    }
    return { folders };
  };
}
