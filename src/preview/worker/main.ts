import { type Language, useLanguage } from '../../core/messages/language';
import type { ToWorker } from '../protocol/worker';
import { clock } from './clock';
import { Session } from './session';

const session = new Session(clock, (message, transfer = []) => postMessage(message, transfer));

// The page's first message is its language.
onmessage = (first: MessageEvent<Language>): void => {
  useLanguage(first.data);
  onmessage = ({ data }: MessageEvent<ToWorker>): void => session.receive(data);
};

// No event tells a page that its worker has died, but a lock is released.
const lock = crypto.randomUUID();
void navigator.locks.request(lock, () => {
  postMessage({ type: 'alive', lock });
  return new Promise(() => undefined);
});
