import script from 'bundle:worker';
import { currentLanguage } from '../../core/messages/language';
import type { FromWorker } from '../protocol/worker';
import type { StartWorker } from './runLink';

const scriptUrl = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));

type Greeting = { readonly type: 'alive'; readonly lock: string };

export const startWorker: StartWorker = (receive, died) => {
  const worker = new Worker(scriptUrl, { name: 'life' });
  worker.postMessage(currentLanguage());
  worker.onerror = (event): void => {
    event.preventDefault();
    worker.terminate();
    const isOutOfMemory = /memory|allocation|unreachable|invalid.*length/i.test(event.message);
    died({ cause: isOutOfMemory ? 'memory' : 'error', detail: event.message });
  };
  worker.onmessage = ({ data }: MessageEvent<FromWorker | Greeting>): void => {
    // The worker holds this lock for as long as it lives.
    if (data.type === 'alive') void navigator.locks.request(data.lock, () => died({ cause: 'stop' }));
    else receive(data);
  };
  return (message) => worker.postMessage(message);
};
