import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';

/** Asks again and again until `probe` gives something truthy without throwing. */
export async function until(what, probe, timeout = 30_000) {
  let cause;
  for (const end = Date.now() + timeout; Date.now() < end; await pause(30)) {
    try {
      const value = await probe();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
  }
  throw cause instanceof assert.AssertionError ? cause : new Error(`Timed out waiting for ${what}`, { cause });
}

/** Waits for `read` to give the value, or text that matches the pattern. */
export function eventually(read, expected, timeout) {
  const check = async () => {
    if (expected instanceof RegExp) assert.match(await read(), expected);
    else assert.deepEqual(await read(), expected);
    return true;
  };
  return until(String(expected), check, timeout);
}
