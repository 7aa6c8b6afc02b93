// The stored data of test/compatibility that only the editor can read: settings, and the workspace's state.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';
import { readPattern } from '../../src/core/formats/read';
import { rateOf } from '../../src/core/simulation/speed';
import { Drafts } from '../../src/extension/editing/drafts';
import { Renames } from '../../src/extension/preview/renames';
import { settings } from '../../src/extension/settings';
import { eventually } from '../support/until.mjs';
import { open, problemsOf, write } from './workspace';

function stored(release, file) {
  const { extensionPath } = vscode.extensions.getExtension('life-preview.life-preview');
  return JSON.parse(fs.readFileSync(path.join(extensionPath, 'test/compatibility', release, file), 'utf8'));
}

describe('the settings', () => {
  const MEANINGS = {
    'first-release': { rate: 30, engine: 'hashlife', memoryMb: 256, colouring: 'age', codeLens: false },
    'second-release': { rate: 2, engine: 'simd', memoryMb: 2600, colouring: 'plain', codeLens: true },
  };

  /** VS Code refuses a key that the manifest does not have. */
  const set = (key, value) => vscode.workspace.getConfiguration().update(key, value);

  async function withSettingsOf(release, work) {
    const entries = Object.entries(stored(release, 'settings.json'));
    try {
      for (const [key, value] of entries) await set(key, value);
      await work();
    } finally {
      for (const [key] of entries) await set(key, undefined);
    }
  }

  for (const [release, meaning] of Object.entries(MEANINGS)) {
    it(`of the ${release.replace('-', ' ')} mean what they did`, () =>
      withSettingsOf(release, () => {
        const { speed, engine, memoryMb, colouring, codeLens } = settings();
        assert.deepEqual({ rate: rateOf(speed), engine, memoryMb, colouring, codeLens }, meaning);
      }));
  }

  it('of the second release lead to a folder of rules', async () => {
    await write(
      'tables/Kept.rule',
      '@RULE Kept\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,0\n',
    );
    const document = await open('kept.rle', 'x = 1, y = 1, rule = Kept\no!');
    await eventually(() => problemsOf(document), ['1:22 Error']);
    await withSettingsOf('second-release', () => eventually(() => problemsOf(document), []));
  });
});

describe("the workspace's state of the second release", () => {
  const BLOCK = vscode.Uri.parse('file:///patterns/block.life');

  function store() {
    const state = stored('second-release', 'workspace.json');
    return { get: (key, fallback) => state[key] ?? fallback, update: async (key, value) => void (state[key] = value) };
  }

  it('leads a preview that was hidden through a rename to its file', () => {
    const renames = new Renames(store());
    const caughtUp = renames.caughtUp(vscode.Uri.parse('file:///patterns/old.life'), 0);
    renames.dispose();
    assert.equal(caughtUp.toString(), BLOCK.toString());
  });

  it('has the floating cells, and what they cover', () => {
    const text = '......\n.###..\n..##..\n......\n';
    const sheet = { text: () => text, read: () => readPattern(text) };
    const { selection } = new Drafts(store()).of({ uri: BLOCK }, sheet, undefined).present;
    assert.deepEqual(
      selection.floating.map(({ x, y, covers }) => `${x},${y} covers ${covers}`),
      ['1,1 covers 0', '2,1 covers 1', '3,1 covers 1'],
    );
  });
});
