import assert from 'node:assert/strict';
import { once } from 'node:events';
import path from 'node:path';
import { Thread } from '../../src/cli/secondCore/thread';
import { save, scratch } from '../support/command';

describe('a second core that cannot start', () => {
  // An engine shares its work only with a core that says that it is ready.
  for (const [what, name] of [
    ['is missing', () => 'absent.js'],
    ['throws while it loads', () => save('broken.js', 'throw new Error("broken");')],
  ])
    it(`is never ready, and throws nothing, if its script ${what}`, async () => {
      const thread = new Thread(path.join(scratch, name()));
      const started = once(process, 'worker');
      assert.equal(thread.isReady(), false);
      const [worker] = await started;
      // `once` would itself listen for the worker's error.
      assert.equal(await new Promise((resolve) => worker.on('exit', resolve)), 1);
      assert.equal(thread.isReady(), false);
    });

  it('is never ready if Node refuses the worker at once', () => {
    const thread = new Thread('not an absolute path');
    assert.deepEqual([thread.isReady(), thread.isReady()], [false, false]);
  });
});
