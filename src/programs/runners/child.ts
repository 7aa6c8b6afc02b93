/** A runner's process. It gets one request at a time, and is ended if it falls silent. */
import { type ChildProcess, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { IMPORT_ALLOWANCE } from '../runner';
import type { Fault, Report, Request } from '../wire';
import { endGroup, endTree, watchMemory } from './processes';

/** A runner ends itself at the timeout, and tells the line. We step in only if it cannot. */
const GRACE_MS = 2500;
const STARTING_MS = 20_000;
const KEPT_ERRORS = 300;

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
export type Death = Fault | 'stopped';
export type Outcome = { readonly result: Report['result'] } | { readonly death: Death };

const running = new Set<Child>();
process.on('exit', () => running.forEach((child) => child.stop()));

export class Child {
  /** Whether what was started is a runner at all. */
  hasReported = false;
  /** The outline, which comes unasked. */
  readonly loaded: Promise<Outcome>;
  private readonly process: ChildProcess;
  private readonly requests: Writable;
  private queue: Promise<unknown>;
  private settle?: (outcome: Outcome) => void;
  private timer?: NodeJS.Timeout;
  private death?: Death;
  private readonly stopWatching?: () => void;

  constructor(
    { program, args, env, hasOwnChannel, mostBytes }: Invocation,
    folder: string,
    private readonly timeoutMs: number,
  ) {
    this.process = spawn(program, args, {
      cwd: folder,
      env: { ...process.env, ...env },
      stdio: hasOwnChannel ? ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'] : 'pipe',
      // A process group of its own lets us end whatever the program starts.
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    running.add(this);
    const { stdio } = this.process;
    this.requests = (stdio[hasOwnChannel ? 3 : 0] as Writable).on('error', () => undefined);
    let [unread, errors] = ['', ''];
    (stdio[hasOwnChannel ? 4 : 1] as Readable).setEncoding('utf8').on('data', (text: string) => {
      const lines = text.split('\n');
      lines[0] = unread + lines[0];
      unread = lines.pop() ?? '';
      for (const line of lines) this.receive(line);
    });
    stdio[2]?.setEncoding('utf8').on('data', (text: string) => (errors = (errors + text).slice(-KEPT_ERRORS)));
    this.process.on('error', ({ message }) => this.end({ cause: 'crashed', lines: [], detail: message }));
    // What the program started may hold the pipes open. Its last report is still to be read from them.
    this.process.on('exit', () => endGroup(this.process));
    this.process.on('close', (status, signal) =>
      this.end({ cause: 'crashed', lines: [], error: signal ?? String(status), detail: errors.trim() }),
    );
    const { pid } = this.process;
    if (mostBytes !== undefined && pid !== undefined)
      this.stopWatching = watchMemory(
        pid,
        mostBytes,
        () => this.timer !== undefined,
        () => this.end({ cause: 'memory', lines: [] }),
      );
    this.queue = this.loaded = this.nextOutcome(STARTING_MS);
  }

  ask(request: Request): Promise<Outcome> {
    const outcome = this.queue.then(() => {
      if (this.death) return { death: this.death };
      this.requests.write(`${JSON.stringify(request)}\n`);
      return this.nextOutcome(GRACE_MS);
    });
    this.queue = outcome;
    return outcome;
  }

  stop(): void {
    this.end('stopped');
  }

  private nextOutcome(graceMs: number): Promise<Outcome> {
    this.expectReport(graceMs);
    return new Promise((resolve) => (this.settle = resolve));
  }

  private expectReport(graceMs: number): void {
    this.endAfter(this.timeoutMs + graceMs, { cause: 'timeout', lines: [] });
  }

  private endAfter(ms: number, fault: Fault): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.end(fault), ms);
  }

  private receive(line: string): void {
    let report: Report;
    try {
      report = { ...(JSON.parse(line) as Report) };
    } catch {
      // Something that wraps the interpreter, such as a version manager, may print before the runner starts.
      return;
    }
    if (this.death) return;
    this.hasReported = true;
    if (report.fault) return this.end(report.fault);
    if (report.importing) {
      const { name, line } = report.importing;
      return this.endAfter(this.timeoutMs * IMPORT_ALLOWANCE, { cause: 'slowImport', lines: [line], detail: name });
    }
    if (!report.result) return this.expectReport(GRACE_MS);
    clearTimeout(this.timer);
    this.timer = undefined;
    this.settle?.({ result: report.result });
  }

  private end(death: Death): void {
    this.death ??= death;
    clearTimeout(this.timer);
    this.stopWatching?.();
    if (running.delete(this)) endTree(this.process);
    this.settle?.({ death: this.death });
  }
}
