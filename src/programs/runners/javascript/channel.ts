/** The line to the process that started us. It has descriptors of its own, out of the way of what the program prints. */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import type { Report, Request } from '../../wire';

const [REQUESTS, REPORTS] = [3, 4];
const NEWLINE = 10;
const TASKKILL_MS = 2000;

export function report(message: Report): void {
  const line = `${JSON.stringify(message)}\n`;
  try {
    fs.writeFileSync(REPORTS, line);
  } catch {
    // The parent has gone, so nobody else will end the processes that the program started.
    leave();
  }
}

/** Blocks between requests, so no timer of the program ever fires once it has loaded. One is sent at a time. */
export function* requests(): Generator<Request, void, void> {
  for (let parts: Buffer[] = []; ;) {
    const buffer = Buffer.allocUnsafe(2 ** 16);
    const size = fs.readSync(REQUESTS, buffer);
    if (size === 0) return;
    parts.push(buffer.subarray(0, size));
    if (buffer[size - 1] !== NEWLINE) continue;
    yield JSON.parse(Buffer.concat(parts).toString()) as Request;
    parts = [];
  }
}

/** Ends the process from any thread, and takes along any that the program started. */
export function leave(): never {
  // On Windows a tree can be found only while its root lives.
  if (process.platform === 'win32')
    spawnSync('taskkill', ['/pid', String(process.pid), '/t', '/f'], { windowsHide: true, timeout: TASKKILL_MS });
  process.kill(process.platform === 'win32' ? process.pid : -process.pid, 'SIGKILL');
  throw new Error('The process outlived its end.');
}
