/** The command's second core: a worker thread that runs main.ts. */
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import type { SecondCore } from '../../core/engines/engine';
import { hasMessage, type LineEnd, lineEnds, receive, send } from './line';

/** The thread works in WebAssembly's memory and makes few objects, so it needs little room for new ones. */
const YOUNG_GENERATION_MB = 1;

/** A thread that cannot start never becomes ready, and so the engine goes on with one core. */
export class Thread implements SecondCore {
  private end?: LineEnd;
  private hasGreeted = false;

  constructor(private readonly script = path.join(__dirname, 'cli.secondCore.js')) {}

  isReady(): boolean {
    this.end ??= this.start();
    if (!this.hasGreeted && hasMessage(this.end)) {
      receive(this.end);
      this.hasGreeted = true;
    }
    return this.hasGreeted;
  }

  send(request: unknown): void {
    send(this.end!, request);
  }

  receive(): unknown {
    const answer = receive(this.end!);
    if (answer instanceof Error) throw answer;
    return answer;
  }

  private start(): LineEnd {
    const [near, far] = lineEnds();
    try {
      const worker = new Worker(this.script, {
        workerData: far,
        transferList: [far.port],
        resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
      });
      // Without a listener, a script that is missing or cannot load would end the whole command.
      worker.on('error', () => undefined);
      worker.unref();
    } catch {
      // The system has no thread to give, or Node's permissions forbid one.
    }
    return near;
  }
}
