/** Ends a program that hangs, exits, prints without end or eats memory, and says at which line. */
import { Worker } from 'node:worker_threads';
import type { Fault } from '../../wire';
import { leave, report } from './channel';
import { faultOf, linesIn, namesOf } from './frames';

const MOST_PRINTED = 16 * 2 ** 20;
const KEPT_PRINTED = 2000;
const MOST_MEMORY_BYTES = 512 * 2 ** 20;
const LOOK_EVERY_MS = 50;
const REPORT_EVERY_MS = 250;
const WAIT_FOR_LINE_MS = 1000;

export interface Watch {
  readonly file: string;
  readonly timeoutMs: number;
  readonly parent: number;
  /** Shared with the watching thread: the number of the turn under way, or 0 at rest. */
  readonly turn: Int32Array;
}

export function end(fault: Fault): never {
  try {
    report({ fault });
  } finally {
    leave();
  }
}

export class Guard {
  /** The start of what the program has printed in this turn. */
  printed = '';
  private printedSize = 0;
  private turns = 0;
  private reportedAt = Date.now();
  private readonly turn = new Int32Array(new SharedArrayBuffer(4));

  constructor(file: string, timeoutMs: number) {
    const workerData: Watch = { file, timeoutMs, parent: process.ppid, turn: this.turn };
    new Worker(__filename, { workerData });
    // Nothing is thrown, since the program could catch it.
    const endHere = (cause: Fault['cause']): never => end({ cause, lines: linesIn(file, new Error().stack) });
    process.exit = () => endHere('exit');
    process.on('uncaughtException', (error) => end(faultOf(file, error)));
    process.stdout.write = process.stderr.write = (chunk: string | Uint8Array): boolean => {
      if (this.printed.length < KEPT_PRINTED) this.printed = (this.printed + String(chunk)).slice(0, KEPT_PRINTED);
      this.printedSize += chunk.length;
      return this.printedSize <= MOST_PRINTED || endHere('flood');
    };
  }

  /** The program is about to load, or to take a turn. */
  begin(): void {
    this.turns = (this.turns % 2 ** 30) + 1;
    Atomics.store(this.turn, 0, this.turns);
    [this.printed, this.printedSize] = ['', 0];
    if (Date.now() - this.reportedAt < REPORT_EVERY_MS) return;
    this.reportedAt = Date.now();
    report({});
  }

  rest(): void {
    Atomics.store(this.turn, 0, 0);
  }
}

/** Stops the main thread where it is, as a debugger would. One that waits for something has no line. */
async function runningLines(file: string): Promise<number[]> {
  const { Session } = await import('node:inspector');
  const session = new Session();
  session.connectToMainThread();
  return new Promise((resolve) => {
    const scripts = new Set<string>();
    session.on('Debugger.scriptParsed', ({ params }) => {
      if (namesOf(file).includes(params.url)) scripts.add(params.scriptId);
    });
    session.on('Debugger.paused', ({ params }) => {
      const places = params.callFrames.map(({ location }) => location).filter(({ scriptId }) => scripts.has(scriptId));
      resolve(places.map(({ lineNumber }) => lineNumber + 1).reverse());
    });
    session.post('Debugger.enable');
    session.post('Debugger.pause');
    setTimeout(() => resolve([]), WAIT_FOR_LINE_MS);
  });
}

/** The watching thread. */
export function watch({ file, timeoutMs, parent, turn }: Watch): void {
  let [seen, since] = [0, 0];
  const timer = setInterval(() => {
    // Windows is slow to name the parent, and its answer never changes. There the parent's job ends us with it.
    if (process.platform !== 'win32' && process.ppid !== parent) leave();
    const current = Atomics.load(turn, 0);
    if (current !== seen || current === 0) [seen, since] = [current, performance.now()];
    const isFull = process.memoryUsage.rss() > MOST_MEMORY_BYTES;
    if (!isFull && performance.now() - since <= timeoutMs) return;
    clearInterval(timer);
    void runningLines(file)
      .catch(() => [])
      .then((lines) => end({ cause: isFull ? 'memory' : 'timeout', lines }));
  }, LOOK_EVERY_MS);
}
