import type { Clock } from '../../core/simulation/scheduler';

const channel = new MessageChannel();
const waiting: (() => void)[] = [];
channel.port1.onmessage = (): void => waiting.shift()?.();

/** Nested timers wait at least 4 ms, so work that only wants to let messages in goes through a channel instead. */
export const clock: Clock = {
  now: () => performance.now(),
  after(ms: number, callback: () => void): void {
    if (ms >= 1) return void setTimeout(callback, ms);
    waiting.push(callback);
    channel.port2.postMessage(undefined);
  },
};
