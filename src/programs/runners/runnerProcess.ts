/** A runner's process. It gets one request at a time, and is ended if it falls silent. */
import { type ChildProcess, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { IMPORT_ALLOWANCE } from '../runner';
import type { ProgramFault, RunnerReport, RunnerRequest } from '../wire';
import { endGroup, endTree, watchMemory } from './processes';

/** A runner ends itself at the timeout, and tells the line. We wait this much longer, in case it cannot. */
const GRACE_MS = 2500;
/** How much longer the first report may take, since the interpreter has to start. */
const STARTING_MS = 20_000;
/** The end of standard error is kept, to explain a crash. */
const KEPT_ERROR_CHARACTERS = 300;
/** `readline` would collect a line without end. The report of the largest board is a fraction of this. */
const MOST_REPORT_BYTES = 128 * 2 ** 20;

export interface Invocation {
  readonly program: string;
  readonly args: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  /** Whether requests and reports travel by descriptors 3 and 4, or by standard input and output. */
  readonly hasOwnChannel: boolean;
  /** Set where the runner cannot bound its own memory. */
  readonly mostBytes?: number;
}

/** Why there will be no more results. */
export type RunnerEnd = ProgramFault | 'stopped';
export type RunnerAnswer = { readonly result: RunnerReport['result'] } | { readonly end: RunnerEnd };

const running = new Set<RunnerProcess>();
process.on('exit', () => running.forEach((runner) => runner.stop()));

function reportIn(line: string): RunnerReport | undefined {
  try {
    // The copy is an object even if the line is `null` or a number.
    return { ...(JSON.parse(line) as RunnerReport) };
  } catch {
    // Something that wraps the interpreter, such as a version manager, may print before the runner starts.
    return undefined;
  }
}

export class RunnerProcess {
  /** Stays false if what was started is no runner at all. */
  hasReported = false;
  /** The first answer, which is the program's outline and comes unasked. */
  readonly loaded: Promise<RunnerAnswer>;
  private readonly child: ChildProcess;
  private readonly requests: Writable;
  /** The answer to the last request, for which the next one must wait. */
  private lastAnswer: Promise<RunnerAnswer>;
  private giveAnswer?: (answer: RunnerAnswer) => void;
  /** Is set while an answer is due, and ends the process if none comes. */
  private deadline?: NodeJS.Timeout;
  private ended?: RunnerEnd;
  private stopWatchingMemory?: () => void;

  constructor(
    { program, args, env, hasOwnChannel, mostBytes }: Invocation,
    folder: string,
    private readonly timeoutMs: number,
  ) {
    this.child = spawn(program, args, {
      cwd: folder,
      env: { ...process.env, ...env },
      stdio: hasOwnChannel ? ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'] : 'pipe',
      // A process group of its own lets us end whatever the program starts.
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    running.add(this);
    const { stdio } = this.child;
    const [requests, reports] = hasOwnChannel ? stdio.slice(3) : stdio;
    this.requests = requests as Writable;
    // Writing fails only if the process has gone, and that is reported when it closes.
    this.requests.on('error', () => undefined);
    this.readReports(reports as Readable);
    this.watchForCrash();
    if (mostBytes !== undefined) this.boundMemory(mostBytes);
    this.loaded = this.nextAnswer(STARTING_MS);
    this.lastAnswer = this.loaded;
  }

  ask(request: RunnerRequest): Promise<RunnerAnswer> {
    this.lastAnswer = this.lastAnswer.then(() => {
      if (this.ended) return { end: this.ended };
      this.requests.write(`${JSON.stringify(request)}\n`);
      return this.nextAnswer(GRACE_MS);
    });
    return this.lastAnswer;
  }

  stop(): void {
    this.end('stopped');
  }

  private readReports(reports: Readable): void {
    let bytesInLine = 0;
    reports.on('data', (chunk: Buffer) => {
      bytesInLine += chunk.length;
      if (bytesInLine > MOST_REPORT_BYTES) this.end({ cause: 'flood', lines: [] });
    });
    createInterface({ input: reports, crlfDelay: Infinity }).on('line', (line) => {
      bytesInLine = 0;
      const report = reportIn(line);
      if (report && !this.ended) this.receive(report);
    });
  }

  private watchForCrash(): void {
    const { child } = this;
    let errors = '';
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      errors = (errors + text).slice(-KEPT_ERROR_CHARACTERS);
    });
    child.on('error', ({ message }) => this.end({ cause: 'crashed', lines: [], detail: message }));
    // The runner's last report may still be in the pipe when it exits, so it has not crashed until the pipes close.
    // A process that the program started would hold them open.
    child.on('exit', () => endGroup(child));
    child.on('close', (status, signal) =>
      this.end({ cause: 'crashed', lines: [], error: signal ?? String(status), detail: errors.trim() }),
    );
  }

  private boundMemory(mostBytes: number): void {
    const { pid } = this.child;
    if (pid === undefined) return;
    const isBusy = (): boolean => this.deadline !== undefined;
    this.stopWatchingMemory = watchMemory(pid, mostBytes, isBusy, () => this.end({ cause: 'memory', lines: [] }));
  }

  private nextAnswer(graceMs: number): Promise<RunnerAnswer> {
    this.expectReport(graceMs);
    return new Promise((resolve) => {
      this.giveAnswer = resolve;
    });
  }

  private expectReport(graceMs: number): void {
    this.endAfter(this.timeoutMs + graceMs, { cause: 'timeout', lines: [] });
  }

  private endAfter(ms: number, fault: ProgramFault): void {
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.end(fault), ms);
  }

  private receive({ fault, importing, result }: RunnerReport): void {
    this.hasReported = true;
    if (fault) {
      this.end(fault);
    } else if (importing) {
      const { name, line } = importing;
      this.endAfter(this.timeoutMs * IMPORT_ALLOWANCE, { cause: 'slowImport', lines: [line], detail: name });
    } else if (result) {
      clearTimeout(this.deadline);
      this.deadline = undefined;
      this.giveAnswer?.({ result });
    } else {
      this.expectReport(GRACE_MS);
    }
  }

  /** It may be called several times. The first reason is the one that is told. */
  private end(reason: RunnerEnd): void {
    this.ended ??= reason;
    clearTimeout(this.deadline);
    this.stopWatchingMemory?.();
    const wasRunning = running.delete(this);
    if (wasRunning) endTree(this.child);
    this.giveAnswer?.({ end: this.ended });
  }
}
