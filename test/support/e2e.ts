import fs from 'node:fs';
import path from 'node:path';
import { root } from '../../scripts/project.mjs';
import { launch, sharedWorkbench } from './workbench.mjs';

/**
 * A suite on the workbench that all suites share or, given options for `launch`, on one of its own. A failure leaves a
 * screenshot in out/screenshots.
 */
export function suite(title, define, options = undefined) {
  describe(title, () => {
    const code = {};
    before(async () => Object.setPrototypeOf(code, await (options ? launch(options) : sharedWorkbench())));
    if (options) after(() => code.close());
    afterEach(async function () {
      if (this.currentTest.state !== 'passed') {
        fs.mkdirSync(path.join(root, 'out/screenshots'), { recursive: true });
        await code.page.screenshot({
          path: path.join(root, 'out/screenshots', `${this.currentTest.title.replace(/\W+/g, '-').slice(0, 40)}.png`),
        });
      }
      await code.tidy();
    });
    define(code);
  });
}
