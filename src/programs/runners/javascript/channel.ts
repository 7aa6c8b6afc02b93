/** The line to the process that started us. It has descriptors of its own, out of the way of what the program prints. */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import type { ProgramFault, RunnerReport } from '../../wire';

const REQUESTS_DESCRIPTOR = 3;
const REPORTS_DESCRIPTOR = 4;
const CHUNK_BYTES = 2 ** 16;
const NEWLINE = 10;
const TASKKILL_MS = 2000;

export function report(message: RunnerReport): void {
  // JSON may hold these two separators as they are, but the parent's `readline` ends a line at them in newer Node.
  const json = JSON.stringify(message).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');
  try {
    fs.writeFileSync(REPORTS_DESCRIPTOR, `${json}\n`);
  } catch {
    // The parent has gone, so nobody else will end the processes that the program started.
    leave();
  }
}

/**
 * Blocks between requests, so that no timer of the program ever fires once it has loaded. That rules out `readline`.
 * The parent sends one request at a time, so a newline can only be the last byte of a chunk.
 */
export function* requests<Request>(): Generator<Request, void, void> {
  let chunks: Buffer[] = [];
  for (;;) {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    const size = fs.readSync(REQUESTS_DESCRIPTOR, buffer);
    if (size === 0) return;
    chunks.push(buffer.subarray(0, size));
    if (buffer[size - 1] !== NEWLINE) continue;
    yield JSON.parse(Buffer.concat(chunks).toString()) as Request;
    chunks = [];
  }
}

/** Ends the process from any thread, and takes along any that the program started. */
export function leave(): never {
  if (process.platform === 'win32') {
    // On Windows a tree can be found only while its root lives.
    spawnSync('taskkill', ['/pid', String(process.pid), '/t', '/f'], { windowsHide: true, timeout: TASKKILL_MS });
    process.kill(process.pid, 'SIGKILL');
  } else {
    // A negative id names the whole process group.
    process.kill(-process.pid, 'SIGKILL');
  }
  throw new Error('The process outlived its end.');
}

export function endWith(fault: ProgramFault): never {
  try {
    report({ fault });
  } finally {
    leave();
  }
}
