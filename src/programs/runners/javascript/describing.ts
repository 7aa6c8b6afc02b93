/** Describes the program's values and errors for a report: as short texts, and by the lines of its own file. */
import { pathToFileURL } from 'node:url';
import { inspect, types } from 'node:util';
import type { ProgramFault } from '../../wire';

const LONGEST_TEXT = 120;
const LONGEST_DETAIL = 500;
/** A line of a stack trace ends in `file:line`, in `file:line:column`, or in that and a closing bracket. */
const FILE_AND_LINE = /^(.*):(\d+)(?::\d+\)?)?$/;

function shortened(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1)}…`;
}

export function textOf(value: unknown): string {
  return shortened(inspect(value, { breakLength: Infinity, compact: true, depth: 1 }), LONGEST_TEXT);
}

/** A module is known by its URL, and a CommonJS file by its path. */
export function namesOf(file: string): string[] {
  return [pathToFileURL(file).href, file];
}

/** The lines of the file in a stack trace, outermost first. */
export function linesIn(file: string, stack = ''): number[] {
  return stack
    .split('\n')
    .flatMap((frame) => {
      const [, place = '', line] = FILE_AND_LINE.exec(frame) ?? [];
      return namesOf(file).some((name) => place.endsWith(name)) ? [Number(line)] : [];
    })
    .reverse();
}

export function faultOf(file: string, error: unknown): ProgramFault {
  if (!types.isNativeError(error)) return { cause: 'threw', lines: [], error: textOf(error) };
  const detail = shortened(error.message, LONGEST_DETAIL);
  return { cause: 'threw', lines: linesIn(file, error.stack), error: error.name, detail };
}
