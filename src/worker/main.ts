import type { FromWorker, ToWorker } from '../protocol/worker';
import { clock } from './clock';
import { Session } from './session';

const post = (message: FromWorker, transfer: ArrayBuffer[] = []): void => postMessage(message, transfer);
const session = new Session(clock, post);

onmessage = ({ data }: MessageEvent<ToWorker>): void => session.receive(data);

// No event tells a page that its worker has died, but a lock is released.
const lock = crypto.randomUUID();
void navigator.locks.request(lock, () => {
  post({ type: 'alive', lock });
  return new Promise(() => undefined);
});
