/** The command's second core. */
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import type { SecondCore } from '../../core/engines/engine';
import { hasMessage, type LineEnd, lineEnds, receive, send } from './line';

export class Thread implements SecondCore {
  private end?: LineEnd;
  private hasStarted = false;

  constructor(private readonly script = path.join(__dirname, 'cli.secondCore.js')) {}

  isReady(): boolean {
    if (this.hasStarted) return true;
    this.end ??= this.start();
    if (!hasMessage(this.end)) return false;
    receive(this.end);
    return (this.hasStarted = true);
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
    new Worker(this.script, {
      workerData: far,
      transferList: [far.port],
      resourceLimits: { maxYoungGenerationSizeMb: 1 },
    }).unref();
    return near;
  }
}
