/**
 * A user's process together with all that it starts. It knows nothing of runners or of Life: it starts a command, hands
 * over what that prints line by line, and ends the whole tree, at the latest when we exit. Nothing here blocks.
 */
import { type ChildProcess, execFile, type StdioOptions } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import spawn from 'cross-spawn';

const TASKKILL_MS = 2000;
const LOOK_AT_MEMORY_MS = 250;
/** The end of standard error is kept, to explain a crash. */
const KEPT_ERROR_CHARACTERS = 300;

export interface ProcessCommand {
  readonly program: string;
  readonly args: readonly string[];
  readonly folder: string;
  /** Variables to add to our own. */
  readonly env?: NodeJS.ProcessEnv;
  /** Without it, standard input, output and error are all pipes. */
  readonly stdio?: StdioOptions;
}

export interface ProcessExit {
  /** The exit status, or the name of the signal. It is missing if the process could not be started. */
  readonly status?: string;
  /** The end of standard error, or why the process could not be started. */
  readonly errors: string;
  readonly startFailure?: Error;
}

const running = new Set<ProcessTree>();
process.on('exit', () => running.forEach((tree) => tree.end()));

export class ProcessTree {
  /** Settles once the process has ended and all that it printed has been read. It never rejects. */
  readonly exited: Promise<ProcessExit>;
  private readonly root: ChildProcess;
  private memoryTimer?: NodeJS.Timeout;

  constructor({ program, args, folder, env, stdio = 'pipe' }: ProcessCommand) {
    this.root = spawn(program, args, {
      cwd: folder,
      env: { ...process.env, ...env },
      stdio,
      // A process group of its own lets us end whatever it starts.
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    running.add(this);
    // A pipe fails only if the process has gone, and `exited` tells of that.
    for (const pipe of this.pipes) pipe?.on('error', () => undefined);
    this.exited = this.awaitExit().finally(() => this.end());
  }

  /** By descriptor. */
  get pipes(): ChildProcess['stdio'] {
    return this.root.stdio;
  }

  /**
   * For a system that cannot limit a process's memory: looks at it now and then while it is busy, and calls `onExcess`
   * if it holds more than `mostBytes`.
   */
  watchMemory(mostBytes: number, isBusy: () => boolean, onExcess: () => void): void {
    const { pid } = this.root;
    const look = (): void => {
      if (pid === undefined || !isBusy()) return;
      execFile('ps', ['-o', 'rss=', '-p', String(pid)], (_error, kilobytes) => {
        if (Number(kilobytes) * 1024 > mostBytes) onExcess();
      });
    };
    this.memoryTimer = setInterval(look, LOOK_AT_MEMORY_MS).unref();
  }

  /**
   * For a process that shares our terminal: it stops and goes on when we do. Ctrl+Z does not reach it, so it would go on
   * reading what the user types for the shell.
   */
  followSuspension(): void {
    if (process.platform === 'win32') return;
    process.on('SIGTSTP', () => {
      if (running.has(this)) this.signalGroup('SIGSTOP');
      // This call returns only when we are resumed.
      process.kill(process.pid, 'SIGSTOP');
      if (running.has(this)) this.signalGroup('SIGCONT');
    });
  }

  /**
   * Ends the process and all that it started. It may be called several times.
   *
   * `tree-kill` cannot do this for us. It looks for children by running `ps`, which takes turns of the event loop that
   * an exiting command does not have, and it finds none whose parent has died.
   */
  end(): void {
    const wasRunning = running.delete(this);
    if (!wasRunning) return;
    clearInterval(this.memoryTimer);
    const { pid, exitCode } = this.root;
    if (process.platform === 'win32' && pid !== undefined && exitCode === null) {
      // taskkill finds the tree from its root. Closing the pipes would make the root exit, so that has to wait.
      execFile('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true, timeout: TASKKILL_MS }, () => {
        this.root.kill('SIGKILL');
        this.closePipes();
      });
    } else {
      this.signalGroup('SIGKILL');
      this.closePipes();
    }
  }

  private awaitExit(): Promise<ProcessExit> {
    const { root } = this;
    let errors = '';
    root.stderr?.setEncoding('utf8').on('data', (text: string) => {
      errors = (errors + text).slice(-KEPT_ERROR_CHARACTERS);
    });
    // The last lines may still be in a pipe when the process exits, so we wait until the pipes close. A process that it
    // started would hold them open.
    root.on('exit', () => this.signalGroup('SIGKILL'));
    return new Promise((resolve) => {
      root.on('error', (error) => resolve({ errors: error.message, startFailure: error }));
      root.on('close', (status, signal) => resolve({ status: signal ?? String(status), errors: errors.trim() }));
    });
  }

  /** Windows has no process groups. */
  private signalGroup(signal: NodeJS.Signals): void {
    const { pid } = this.root;
    if (pid === undefined || process.platform === 'win32') return;
    try {
      // A negative id names the whole group.
      process.kill(-pid, signal);
    } catch {
      // All of them have ended already.
    }
  }

  private closePipes(): void {
    for (const pipe of this.pipes) pipe?.destroy();
  }
}

export interface LineListener {
  /** `readline` alone would collect a line without end, until our own memory is full. */
  readonly mostBytesInLine: number;
  onLine(line: string): void;
  /** A line has grown too long. The pipe is closed, and no more lines come. */
  onFlood(): void;
}

/** Reads one of a tree's pipes. A line may end in `\n`, `\r\n` or `\r`. */
export function readLines(pipe: Readable, { mostBytesInLine, onLine, onFlood }: LineListener): void {
  const lines = createInterface({ input: pipe, crlfDelay: Infinity });
  lines.on('line', onLine);
  // `readline` passes on the pipe's errors, of which `exited` tells.
  lines.on('error', () => undefined);

  let bytesInLine = 0;
  pipe.on('data', (chunk: Buffer) => {
    const lastLineEnd = Math.max(chunk.lastIndexOf('\n'), chunk.lastIndexOf('\r'));
    if (lastLineEnd < 0) bytesInLine += chunk.length;
    else bytesInLine = chunk.length - lastLineEnd - 1;
    if (bytesInLine <= mostBytesInLine || pipe.destroyed) return;
    lines.close();
    pipe.destroy();
    onFlood();
  });
}
