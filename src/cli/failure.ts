/** How a failure is printed, and the status that it gives the command. */
import type { LocatedProblem } from '../core/formats/read';
import { messageOf, Refusal } from '../core/messages/refusal';
import { COMMAND_PROBLEMS, FILE_FAILURES } from '../core/messages/topics/command';
import { asProblem, RefusedInput } from '../core/operations/refusedInput';
import { printProblem } from './terminal';

export const EXIT = { refused: 1, usage: 2 } as const;

/** How V8 words a failed allocation. A WebAssembly kernel of ours says "unreachable" for the same cause, and for no other. */
const OUT_OF_MEMORY = /^unreachable$|out of memory|allocation failed/i;

/** A failure that takes more than a line, and so has been printed where it arose. */
export class AlreadyPrinted extends Error {}

/** Any failure as problems to print, so that the user never sees a stack trace. */
export function problemsOf(error: unknown): readonly LocatedProblem[] {
  if (error instanceof AlreadyPrinted) return [];
  if (error instanceof RefusedInput) return error.problems;
  if (error instanceof Refusal) return [asProblem('error', error.reason)];
  const reason = messageOf(error);
  const message = OUT_OF_MEMORY.test(reason) ? COMMAND_PROBLEMS.outOfMemory() : COMMAND_PROBLEMS.unexpected({ reason });
  return [asProblem('error', message)];
}

export function printProblems(file: string, problems: readonly LocatedProblem[]): void {
  for (const { line, column, severity, message } of problems)
    printProblem(line ? `${file}:${line}:${column}` : file, severity, message);
}

/** `file` is blamed unless the error names another. */
export function printFailure(file: string, error: unknown): void {
  process.exitCode = EXIT.refused;
  const namedFile = error instanceof RefusedInput ? error.fileName : undefined;
  printProblems(namedFile || file, problemsOf(error));
}

/** Why the system failed to read or write a file. Any other error is thrown on. */
export function reasonOf(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === undefined) throw error;
  return code in FILE_FAILURES ? FILE_FAILURES[code as keyof typeof FILE_FAILURES]() : code;
}
