/** What differs between systems in starting, watching and ending a process. Nothing here blocks. */
import { type ChildProcess, execFile } from 'node:child_process';
import { text } from 'node:stream/consumers';
import spawnThroughShell from 'cross-spawn';

const TASKKILL_MS = 2000;
const ASKING_MS = 20_000;
const LOOK_AT_MEMORY_MS = 250;
const ASK_FOR_EXECUTABLE = 'import json, sys; print(json.dumps(sys.executable))';
const LINE_WITH_JSON_STRING = /^".*"/m;

/** Ends the process group that a child was started in. Windows has none. */
export function endGroup({ pid }: ChildProcess): void {
  try {
    if (pid !== undefined && process.platform !== 'win32') process.kill(-pid, 'SIGKILL');
  } catch {
    // All of them have ended already.
  }
}

/**
 * Ends a process and all that it started. `tree-kill` cannot do this for us. It looks for children by running `ps`,
 * which takes turns of the event loop that an exiting command does not have, and finds none whose parent has died. On
 * Windows it runs the same `taskkill`, but with no way to end one that hangs.
 */
export function endTree(child: ChildProcess): void {
  const { pid } = child;
  const closePipes = (): void => child.stdio.forEach((stream) => stream?.destroy());
  if (pid !== undefined && process.platform === 'win32' && child.exitCode === null) {
    // taskkill finds the tree from its root. Closing the pipes would make the root exit, so that has to wait.
    execFile('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true, timeout: TASKKILL_MS }, () => {
      child.kill('SIGKILL');
      closePipes();
    });
    return;
  }
  endGroup(child);
  closePipes();
}

/**
 * The real program behind a name for Python, or undefined if there is none. On Windows the name may be a batch file, as
 * pyenv's is, which only a shell can run and which would stand between us and the runner.
 */
export async function executableOf(python: string, folder: string): Promise<string | undefined> {
  const child = spawnThroughShell(python, ['-'], {
    cwd: folder,
    windowsHide: true,
    timeout: ASKING_MS,
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  // If it cannot be started it prints nothing, and that is answer enough.
  child.on('error', () => undefined);
  child.stdin?.on('error', () => undefined).end(ASK_FOR_EXECUTABLE);
  const printed = child.stdout ? await text(child.stdout) : '';
  // A batch file may print lines of its own.
  const answer = LINE_WITH_JSON_STRING.exec(printed);
  return answer ? (JSON.parse(answer[0]) as string) : undefined;
}

/**
 * For a system that cannot limit a process's memory: looks at it now and then while it is busy, and calls `onExcess` if
 * it holds more than `mostBytes`. Returns a function that stops the watching.
 */
export function watchMemory(pid: number, mostBytes: number, isBusy: () => boolean, onExcess: () => void): () => void {
  const look = (): void => {
    if (!isBusy()) return;
    execFile('ps', ['-o', 'rss=', '-p', String(pid)], (_error, kilobytes) => {
      if (Number(kilobytes) * 1024 > mostBytes) onExcess();
    });
  };
  const timer = setInterval(look, LOOK_AT_MEMORY_MS).unref();
  return () => clearInterval(timer);
}
