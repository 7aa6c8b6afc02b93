import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { root } from '../../../scripts/project.mjs';
import { library } from '../../../src/core/formats/library';

describe('the classic patterns', () => {
  it('are each on one shelf', () => {
    const folder = path.join(root, 'media/library');
    const texts = fs.readdirSync(folder).map((file) => fs.readFileSync(path.join(folder, file), 'utf8'));
    assert.deepEqual(
      library()
        .map(({ text }) => text)
        .sort(),
      texts.sort(),
    );
  });
});
