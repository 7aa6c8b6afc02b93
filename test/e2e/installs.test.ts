import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { manifest, root } from '../../scripts/project.mjs';
import { GLIDER_BOARD } from '../support/boards';
import { scratch } from '../support/command';
import { eventually } from '../support/until.mjs';
import { launch } from '../support/workbench.mjs';

describe('installs', () => {
  const PROFILES = {
    'the web host, at a pixel ratio of 1.5': {
      settings: { 'remote.extensionKind': { [`${manifest.publisher}.${manifest.name}`]: ['web'] } },
      pageOptions: { deviceScaleFactor: 1.5 },
    },
    'Restricted Mode': { isRestricted: true },
  };
  for (const [name, options] of Object.entries(PROFILES)) {
    it(`the .vsix opens, steps and inspects in ${name}`, async () => {
      const code = await launch(options);
      try {
        await code.open('glider.life', GLIDER_BOARD);
        // VS Code drops a request for CodeLenses when the text loses the focus, so this comes first.
        await code.page.getByRole('button', { name: /^Glider: spaceship/ }).waitFor();
        const preview = await code.openPreview('glider.life');
        await preview.click('Step', 4);
        await preview.showsBoard('.... ..#. ...# .###');
        await code.command('Life: Step Event');
        await preview.shows('Query(0, 0)');

        if (options.isRestricted) await code.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
        else
          await eventually(
            async () =>
              String(
                await Promise.all(
                  code.page
                    .workers()
                    .map((worker) =>
                      worker.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name)),
                    ),
                ),
              ),
            /extension\.web\.js/,
          );
      } finally {
        await code.close();
      }
    });
  }

  const npm = (cwd, ...args) =>
    execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: 'pipe', shell: process.platform === 'win32' });
  const SOURCES = {
    'npm pack': (folder) =>
      path.join(folder, npm(root, 'pack', '--silent', '--pack-destination', folder).trim().split('\n').at(-1)),
    'a git URL': () => `git+${pathToFileURL(root)}`,
  };
  for (const [name, source] of Object.entries(SOURCES)) {
    it(`the life command installs from ${name}`, () => {
      const folder = fs.mkdtempSync(path.join(scratch, 'install-'));
      fs.writeFileSync(path.join(folder, 'package.json'), '{}');
      npm(folder, 'install', '--prefer-offline', source(folder));
      const out = execFileSync(
        path.join(folder, 'node_modules/.bin/life'),
        ['info', '-', '--steps', '2^50', '--json'],
        { input: 'bo$2bo$3o!', encoding: 'utf8' },
      );
      assert.equal(JSON.parse(out).bounds.left, String(2n ** 48n));
    });
  }
});
