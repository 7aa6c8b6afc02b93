/** The thread that steps the south of a plane. Its first message says that it is ready. */
import { workerData } from 'node:worker_threads';
import { South, type SouthRequest } from '../../core/engines/simd/half';
import { type LineEnd, receive, send } from './line';

const end = workerData as LineEnd;
const south = new South();
send(end, undefined);
for (;;) {
  try {
    send(end, south.answer(receive(end) as SouthRequest));
  } catch (error) {
    send(end, error);
  }
}
