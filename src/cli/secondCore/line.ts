/**
 * Messages between two threads. Neither returns to its event loop while it steps, so neither can listen for events.
 * Instead each direction has a counter in shared memory: the sender raises it, and the receiver blocks until it rises.
 */
import { MessageChannel, type MessagePort, receiveMessageOnPort } from 'node:worker_threads';

/** The system often wakes a sleeping thread on the core that the other is using. So we spin this long before we sleep. */
const AWAKE_MS = 10;

export interface LineEnd {
  readonly port: MessagePort;
  /** How many messages wait at this end, and at the other. They are in shared memory. */
  readonly incoming: Int32Array;
  readonly outgoing: Int32Array;
}

const sharedCounter = (): Int32Array => new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

export function lineEnds(): [LineEnd, LineEnd] {
  const { port1, port2 } = new MessageChannel();
  const forth = sharedCounter();
  const back = sharedCounter();
  return [
    { port: port1, incoming: back, outgoing: forth },
    { port: port2, incoming: forth, outgoing: back },
  ];
}

export const hasMessage = ({ incoming }: LineEnd): boolean => Atomics.load(incoming, 0) > 0;

/** The bytes in the message's fields are moved, not copied. */
export function send({ port, outgoing }: LineEnd, message: unknown): void {
  const fields: unknown[] = Object.values(message ?? {});
  const buffers = fields.filter((field) => field instanceof Uint8Array).map(({ buffer }) => buffer as ArrayBuffer);
  port.postMessage(message, buffers);
  Atomics.add(outgoing, 0, 1);
  Atomics.notify(outgoing, 0);
}

export function receive(end: LineEnd): unknown {
  const awakeUntil = performance.now() + AWAKE_MS;
  while (!hasMessage(end)) {
    if (performance.now() > awakeUntil) Atomics.wait(end.incoming, 0, 0);
  }
  Atomics.sub(end.incoming, 0, 1);
  return receiveMessageOnPort(end.port)?.message;
}
