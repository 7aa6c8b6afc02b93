import assert from 'node:assert/strict';
import { AutoEngine } from '../../../src/core/engines/auto';
import { ENGINE_NAMES } from '../../../src/core/engines/engine';
import { kindFor } from '../../../src/core/engines/registry';
import { textOf } from '../../../src/core/formats/bytes';
import { locateProblems, readPattern } from '../../../src/core/formats/read';
import { livingCells } from '../../../src/core/life/marks';
import { fullRuleText, universeOf } from '../../../src/core/life/pattern';
import { finish } from '../../../src/core/life/task';
import boards from '../../cases/boards.json';
import defaults from '../../cases/defaults.json';
import dialects from '../../cases/dialects.json';
import files from '../../cases/files.json';
import formats from '../../cases/formats.json';
import rules from '../../cases/rules.json';
import { assertCells, engineOptions } from '../../support/boards';

const readable = defaults.filter(({ command }) => !command);

for (const [title, cases] of Object.entries({ boards, defaults: readable, dialects, files, formats, rules })) {
  describe(`the cases of ${title}`, () => {
    for (const { name, file, text, steps, expect } of cases) {
      it(name, () => {
        const reading = readPattern(textOf(Buffer.from(text)), { fileName: file });
        const problems = locateProblems(reading);
        const error = problems.find(({ severity }) => severity === 'error');
        if (expect.error) {
          const { line = error.line, column = error.column, mentions = '' } = expect.error;
          assert.deepEqual([error.line, error.column, error.message.includes(mentions)], [line, column, true]);
          return;
        }
        assert.equal(error, undefined);
        if (expect.quiet) assert.deepEqual(problems, []);
        if (expect.warning) assert.ok(problems.some(({ line }) => line === expect.warning));
        for (const choice of ENGINE_NAMES.filter((name) => kindFor(name, reading.pattern))) {
          const engine = new AutoEngine(engineOptions(choice));
          engine.load(universeOf(reading.pattern));
          finish(engine.advance(BigInt(steps)));
          assertCells(
            livingCells({ ...reading.pattern, cells: engine.cells() }),
            new Set(expect.cells.split(' ').filter(Boolean)),
          );
          const facts = {
            format: reading.format,
            rule: fullRuleText(reading.pattern),
            generation: String(engine.generation),
          };
          for (const key of Object.keys(facts)) assert.equal(facts[key], expect[key] ?? facts[key]);
        }
      });
    }
  });
}
