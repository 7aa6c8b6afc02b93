/** Where to look for Python. */
import os from 'node:os';
import path from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { ProcessTree, readLines } from './processTree';

const USUAL_PYTHONS = process.platform === 'win32' ? ['python', 'py', 'python3'] : ['python3', 'python'];

/** The `~` in `~/venv/bin/python`. */
const HOME_FOLDER = /^~(?=[\\/])/;

const ASK_FOR_EXECUTABLE = 'import json, sys; print(json.dumps(sys.executable))';
const ASKING_MS = 20_000;
const MOST_ANSWER_BYTES = 2 ** 20;

/** The interpreters to try, in order. */
export function pythonsFor(chosen: string | undefined): readonly string[] {
  if (!chosen) return USUAL_PYTHONS;
  const isBareName = path.basename(chosen) === chosen;
  // The runner starts in the program's folder, where a relative path would mean something else.
  return [isBareName ? chosen : path.resolve(chosen.replace(HOME_FOLDER, os.homedir()))];
}

/** The string that a line holds as JSON, if it holds one. */
function stringIn(line: string): string | undefined {
  try {
    const value: unknown = JSON.parse(line);
    return typeof value === 'string' ? value : undefined;
  } catch {
    // A batch file may print lines of its own.
    return undefined;
  }
}

/**
 * The real program behind a name for Python, or undefined if there is none. On Windows the name may be a batch file, as
 * pyenv's is, which only a shell can run and which would stand between us and the runner.
 */
export async function executableOf(python: string, folder: string): Promise<string | undefined> {
  const tree = new ProcessTree({ program: python, args: ['-'], folder });
  const [input, output] = tree.pipes;
  let executable: string | undefined;
  readLines(output as Readable, {
    mostBytesInLine: MOST_ANSWER_BYTES,
    onLine(line) {
      executable ??= stringIn(line);
    },
    onFlood: () => tree.end(),
  });
  (input as Writable).end(ASK_FOR_EXECUTABLE);
  const deadline = setTimeout(() => tree.end(), ASKING_MS);
  await tree.exited;
  clearTimeout(deadline);
  return executable;
}
