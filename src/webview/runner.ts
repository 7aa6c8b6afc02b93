import script from 'bundle:worker';
import type { FromWorker, ToWorker } from '../protocol/worker';

const scriptUrl = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));

/** The page's worker. When it dies or fails, a new one takes its place and `onRestart` must tell it everything again. */
export class Runner {
  private worker = this.start();

  constructor(
    private readonly receive: (message: Exclude<FromWorker, { type: 'alive' }>) => void,
    private readonly onRestart: (cause: string) => void,
  ) {}

  send(message: ToWorker): void {
    this.worker.postMessage(message);
  }

  private start(): Worker {
    const worker = new Worker(scriptUrl, { name: 'life' });
    const replace = (cause: string): void => {
      if (worker !== this.worker) return;
      worker.terminate();
      this.worker = this.start();
      this.onRestart(cause);
    };
    worker.onerror = (event): void => {
      event.preventDefault();
      replace(
        /memory|allocation|unreachable|invalid.*length/i.test(event.message)
          ? 'ran out of memory'
          : `failed (${event.message})`,
      );
    };
    worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
      if (data.type === 'alive') void navigator.locks.request(data.lock, () => replace('stopped unexpectedly'));
      else if (worker === this.worker) this.receive(data);
    };
    return worker;
  }
}
