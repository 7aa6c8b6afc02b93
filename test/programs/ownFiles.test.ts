import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { root } from '../../scripts/project.mjs';
import { launcher } from '../../src/programs/runners/launch';
import { scratch } from '../support/command';
import { edited, RIGHT_JAVASCRIPT, RIGHT_PYTHON } from '../support/learners';
import { python } from '../support/python.mjs';

/** Runs the first file through a link to its folder. Gives the files reported on loading, and those in a step. */
async function filesReported(files, stepName) {
  const real = fs.mkdtempSync(path.join(scratch, 'own-'));
  const folder = `${real}-link`;
  fs.symlinkSync(real, folder, 'junction');
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(real, name)), { recursive: true });
    fs.writeFileSync(path.join(real, name), text);
  }
  const reported = [];
  const runner = await launcher(path.join(root, 'dist/runners'))(path.join(folder, Object.keys(files)[0]), {
    python: python(),
    onFile: (file) => reported.push(file),
  });
  const taken = () =>
    reported.splice(0).map((file) => {
      const name = path.relative(folder, file.path).replaceAll(path.sep, '/');
      assert.equal(file.text, files[name], name);
      return name;
    });
  try {
    const atFirst = taken().sort();
    await runner.ask('step', { name: stepName, board: { places: [0, 0], live: [] } });
    return [atFirst, taken().sort()];
  } finally {
    runner.stop();
  }
}

describe("a runner's report of the learner's own files", () => {
  it('has the modules and packages of a Python program, also those of a later import, and no library', async () => {
    const files = {
      'mine.py': `import fractions, parts.rule\n${edited(RIGHT_PYTHON, 'total = 0', 'import late; total = 0')}`,
      'parts/__init__.py': '# 细胞\r\n',
      'parts/rule.py': 'import importlib; importlib.import_module("byname")',
      'byname.py': '',
      'late.py': 'X = 1',
      'unused.py': '',
    };
    const atFirst = ['byname.py', 'mine.py', 'parts/__init__.py', 'parts/rule.py'];
    assert.deepEqual(await filesReported(files, 'step_cell'), [atFirst, ['late.py']]);
  });

  it('has the ES, CommonJS and JSON modules of a JavaScript program, also later ones, and no library', async () => {
    const head = `import { createRequire } from 'node:module'; import './parts/a b.mjs'; import 'library';
      const require = createRequire(import.meta.url); debugger;`;
    const later = "require('./late.cjs'); require('./late.json'); let total = 0";
    const files = {
      'mine.mjs': `${head}\n${edited(RIGHT_JAVASCRIPT, 'let total = 0', later)}`,
      'parts/a b.mjs': "import '../old.cjs'; import '../rule.json' with { type: 'json' };",
      'old.cjs': '// 细胞',
      'rule.json': '{}',
      'late.cjs': '',
      'late.json': '3',
      'node_modules/library/index.js': '',
    };
    const atFirst = ['mine.mjs', 'old.cjs', 'parts/a b.mjs', 'rule.json'];
    assert.deepEqual(await filesReported(files, 'stepCell'), [atFirst, ['late.cjs', 'late.json']]);
  });
});
