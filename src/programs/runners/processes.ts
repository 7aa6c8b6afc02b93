/** What differs between systems in starting, watching and ending a process. Nothing here blocks. */
import { type ChildProcess, execFile } from 'node:child_process';
import { text } from 'node:stream/consumers';
import spawnThroughShell from 'cross-spawn';

const TASKKILL_MS = 2000;
const ASKING_MS = 20_000;
const LOOK_AT_MEMORY_MS = 250;
const ASK_FOR_EXECUTABLE = 'import json, sys; print(json.dumps(sys.executable))';

/** Ends the process group that a child was started in. Windows has none. */
export function endGroup({ pid }: ChildProcess): void {
  try {
    if (pid !== undefined && process.platform !== 'win32') process.kill(-pid, 'SIGKILL');
  } catch {
    // All of them have ended already.
  }
}

/** Ends a process and all that it started. */
export function endTree(child: ChildProcess): void {
  const { pid } = child;
  const release = (): void => child.stdio.forEach((stream) => stream?.destroy());
  if (pid !== undefined && process.platform === 'win32' && child.exitCode === null) {
    // The tree is known only while its root lives, so the root keeps its input until taskkill has looked.
    execFile('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true, timeout: TASKKILL_MS }, () => {
      child.kill('SIGKILL');
      release();
    });
    return;
  }
  endGroup(child);
  release();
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
  child.on('error', () => undefined);
  child.stdin?.on('error', () => undefined).end(ASK_FOR_EXECUTABLE);
  const printed = child.stdout ? await text(child.stdout) : '';
  const answer = /^".*"/m.exec(printed);
  return answer ? (JSON.parse(answer[0]) as string) : undefined;
}

/** Calls `onExcess` once the process holds more than that, for a system that cannot limit it. Gives the way to stop. */
export function watchMemory(pid: number, mostBytes: number, isBusy: () => boolean, onExcess: () => void): () => void {
  const look = (): void =>
    void execFile('ps', ['-o', 'rss=', '-p', String(pid)], (_error, kilobytes) => {
      if (Number(kilobytes) * 1024 > mostBytes) onExcess();
    });
  const timer = setInterval(() => isBusy() && look(), LOOK_AT_MEMORY_MS).unref();
  return () => clearInterval(timer);
}
