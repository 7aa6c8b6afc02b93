// Each way to write a step in Python passes when it is right, and gives a true test when it is wrong.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { save, scratch } from '../../support/command';
import { gistOf, pythonWithNumPy, testFile, wordsOf } from '../../support/functions';
import { LIVES, WAYS, withMistake } from './pythonPrograms';

/** Runs the file as a module, with the test pasted where we said. Modules that only draw are stood in for. */
function errorOfPasted(text: string, { notes, test }): string {
  const line = Number(/below line (\d+)/.exec(notes.join())[1]);
  save(
    'pasted.py',
    text
      .split('\n')
      .toSpliced(line, 0, ...test)
      .join('\n'),
  );
  const mocking = "sys.modules.update(dict.fromkeys(['pygame', 'matplotlib', 'matplotlib.pyplot'], mock.MagicMock()))";
  const code = `import sys; from unittest import mock; ${mocking}; import pasted`;
  const { stderr } = spawnSync(pythonWithNumPy(), ['-B', '-c', code], { cwd: scratch, encoding: 'utf8' });
  return stderr.trim().split('\n').at(-1);
}

describe('a Python function that takes the board', () => {
  for (const [name, [edges, body, words]] of Object.entries(WAYS))
    it(`is judged with ${name}`, async () => {
      const right = `${LIVES}${body}\n`;
      const passed = await testFile('right.py', right);
      assert.equal(gistOf(passed), edges, wordsOf(passed));
      assert.match(wordsOf(passed), words);

      const failed = await testFile('wrong.py', withMistake(right));
      assert.deepEqual([gistOf(failed), failed.mistake.step?.rule], ['rule', 'B3/S234'], wordsOf(failed));
      assert.equal(errorOfPasted(withMistake(right), failed.mistake), 'AssertionError');
      assert.equal(errorOfPasted(right, failed.mistake), '');
    });
});
