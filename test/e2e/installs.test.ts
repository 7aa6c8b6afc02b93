// These tests build dist/ anew while others run beside them, so no other test of this folder may use dist/.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import spawn from 'cross-spawn';
import { strFromU8, unzipSync } from 'fflate';
import { findEditor } from '../../scripts/editor.mjs';
import { makePlayground } from '../../scripts/playground.mjs';
import { manifest, root } from '../../scripts/project.mjs';
import { scratch } from '../support/command';
import { eventually } from '../support/until.mjs';
import { openWorkbench } from '../support/workbench.mjs';

describe('installs', () => {
  function runNpm(cwd, ...args) {
    const { status, stdout, stderr } = spawn.sync('npm', args, { cwd, encoding: 'utf8' });
    assert.equal(status, 0, stderr);
    return stdout;
  }

  it('the README has https pictures and links when packaging is given an address', () => {
    const out = path.join(scratch, 'addressed.vsix');
    runNpm(root, 'run', 'package', '--', '--repository', 'https://example.invalid/owner/life.git', '--out', out);
    const linksOf = (text) =>
      [...text.matchAll(/(!?)\[[^\]]*\]\(([^)#][^)]*)\)/g)].map(([, bang, link]) => [bang, link]);
    const written = linksOf(fs.readFileSync(path.join(root, 'README.md'), 'utf8'));
    const under = (bang, link) => `https://example.invalid/owner/life/${bang ? 'raw' : 'blob'}/HEAD/${link}`;
    assert.ok(written.some(([bang]) => bang));
    assert.deepEqual(
      linksOf(strFromU8(unzipSync(fs.readFileSync(out))['extension/readme.md'])),
      written.map(([bang, link]) => [bang, link.startsWith('https:') ? link : under(bang, link)]),
    );
    assert.throws(() => runNpm(root, 'run', 'package', '--', '--repository', 'owner/life'), /takes the https address/);
  });

  it('the address of `npm start` opens the sample, and keeps its preview through a reload', async () => {
    const editor = await findEditor();
    const folder = path.join(scratch, 'playground');
    const profile = await makePlayground(editor, folder);
    const code = await openWorkbench(editor, profile, folder);
    try {
      // The sample is opened last of all that a start does.
      await eventually(() => code.focus(), 'glider.life', 120_000);
      await code.command('Life: Open Preview to the Side');
      const preview = await code.preview();
      await preview.click('Step', 3);
      await preview.shows('Generation 3');
      await code.reload();
      await (await code.preview()).shows('Generation 3');
      assert.deepEqual(await code.tabs(), ['glider.life', 'Preview glider.life']);
    } finally {
      await code.close();
    }
  });

  const SOURCES = {
    'npm pack': (folder) =>
      path.join(folder, runNpm(root, 'pack', '--silent', '--pack-destination', folder).trim().split('\n').at(-1)),
    'a git URL': () => `git+${pathToFileURL(root)}`,
  };
  for (const [name, source] of Object.entries(SOURCES)) {
    it(`the life command and the library install from ${name}`, () => {
      const folder = fs.mkdtempSync(path.join(scratch, 'install-'));
      fs.writeFileSync(path.join(folder, 'package.json'), '{}');
      runNpm(folder, 'install', '--prefer-offline', source(folder));
      const out = execFileSync(
        path.join(folder, 'node_modules/.bin/life'),
        ['info', '-', '--steps', '2^50', '--json'],
        { input: 'bo$2bo$3o!', encoding: 'utf8' },
      );
      assert.equal(JSON.parse(out).bounds.left, String(2n ** 48n));
      const help = execFileSync(path.join(folder, 'node_modules/.bin/life'), ['--help', '--language', 'zh-cn']);
      assert.match(String(help), /^用法/);
      const script = `const { parse } = require('life-preview');
        import('life-preview').then(({ identify }) => console.log(identify(parse('3o!')).kind));`;
      assert.equal(execFileSync(process.execPath, ['-e', script], { cwd: folder, encoding: 'utf8' }), 'oscillator\n');
      assert.ok(fs.existsSync(path.join(folder, 'node_modules', manifest.name, manifest.types)));
    });
  }
});
