import type { EngineOptions } from '../engines/auto';
import type { FormatName, Reading, WriteOptions } from '../formats/types';
import { type Updated, updated } from '../formats/update';
import { writePattern, type Written } from '../formats/write';
import type { Pattern } from '../life/pattern';
import type { Task } from '../life/task';
import { canonicalApgcode } from './identify';

/** Writes a later generation over the text that `old` is a reading of. */
export function* writeOver(
  old: Reading,
  pattern: Pattern,
  format: FormatName,
  engine: EngineOptions,
  options: Omit<WriteOptions, 'apgcode'>,
): Task<Updated> {
  const apgcode = format === 'apgcode' ? yield* canonicalApgcode(pattern, engine) : undefined;
  return updated(old, pattern, format, { ...options, apgcode });
}

/** Writing is a task because an apgcode can only be found by running the pattern. */
export function* write(
  pattern: Pattern,
  format: FormatName,
  engine: EngineOptions,
  options: Omit<WriteOptions, 'apgcode'> = {},
): Task<Written> {
  const apgcode = format === 'apgcode' ? yield* canonicalApgcode(pattern, engine) : undefined;
  return writePattern(pattern, format, { ...options, apgcode });
}
