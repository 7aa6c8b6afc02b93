import { once } from 'node:events';
import fs from 'node:fs';
import type { Engine } from '../core/engines/engine';
import { bitLength } from '../core/life/geometry';
import type { Task } from '../core/life/task';
import { COMMAND_OUTPUT, SEVERITIES } from '../core/messages/command';
import { wrapped } from '../core/messages/layout';
import { formatCount } from '../core/messages/numbers';
import { printable } from '../core/messages/printable';
import { jsonText } from '../core/operations/json';

const PROGRESS_AFTER_MS = 1000;
const PROGRESS_EVERY_MS = 100;

let isProgressShown = false;
let isOutputFile: boolean | undefined;

function clearProgress(): void {
  if (isProgressShown) process.stderr.write('\r\x1b[K');
  isProgressShown = false;
}

/** Waits while the reader is behind, so that endless output takes no memory. */
export async function print(output: string | Uint8Array): Promise<void> {
  // Node takes a short write to a file, as on a full disk, for a whole one.
  if ((isOutputFile ??= fs.fstatSync(process.stdout.fd).isFile())) {
    try {
      fs.writeFileSync(process.stdout.fd, output);
    } catch (error) {
      process.stdout.emit('error', error);
    }
  } else if (!process.stdout.write(output)) await once(process.stdout, 'drain');
}

export function printProblem(place: string, severity: keyof typeof SEVERITIES, message: string): void {
  clearProgress();
  process.stderr.write(`${printable(`${place}: ${SEVERITIES[severity]()}: ${message}`)}\n`);
}

export function printJson(value: unknown): Promise<void> {
  return print(`${jsonText(value)}\n`);
}

/** Runs a task to its end. On a terminal, a slow one gets a line of progress. */
export function withProgress<Result>(
  label: (args: { percent: number; seconds: number }) => string,
  task: Task<Result>,
): Result {
  const start = performance.now();
  try {
    for (let due = start + PROGRESS_AFTER_MS; ;) {
      const step = task.next();
      if (step.done) return step.value;
      if (!process.stderr.isTTY || performance.now() < due) continue;
      const line = label({
        percent: Math.floor(step.value * 100),
        seconds: Math.floor((performance.now() - start) / 1000),
      });
      // A line that wraps cannot be written over.
      process.stderr.write(`\r${wrapped(line, (process.stderr.columns || 80) - 1)[0]}\x1b[K`);
      isProgressShown = true;
      due = performance.now() + PROGRESS_EVERY_MS;
    }
  } finally {
    clearProgress();
  }
}

/** A percentage alone can stand still for minutes, so this also says where the engine is. */
export function steppingProgress(
  { generation, jump }: Pick<Engine, 'generation' | 'jump'>,
  percent: number,
  seconds: number,
): string {
  return jump && jump > 1n
    ? COMMAND_OUTPUT.jumping({ percent, seconds, exponent: bitLength(jump) - 1 })
    : COMMAND_OUTPUT.stepping({ percent, seconds, generation: formatCount(generation) });
}
