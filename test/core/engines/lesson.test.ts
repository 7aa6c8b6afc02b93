import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { root } from '../../../scripts/project.mjs';
import { countAliveNeighbours, gameLogic } from '../../../src/core/engines/generator/lesson';
import { ANY_RULE, LESSON } from '../../../src/core/engines/generator/ownPrograms';
import { stage } from '../../../src/core/engines/generator/setup';
import { findYieldSites } from '../../../src/core/engines/generator/yieldSites';
import { rows, universeFrom } from '../../support/boards';

describe('the lesson', () => {
  it('counts with no world at all, given any driver', () => {
    const counting = countAliveNeighbours(5, 5);
    const asked = [];
    let step = counting.next();
    for (; !step.done; step = counting.next(step.value.row === 4 ? 1 : 0))
      asked.push(`${step.value.row},${step.value.column}`);
    assert.deepEqual([asked.join(' '), step.value], ['4,4 4,5 4,6 5,4 5,6 6,4 6,5 6,6', 3]);
  });

  it('changes the world only at the tick', () => {
    const { world, driver } = stage(universeFrom(rows('..... ..#.. ..#.. ..#.. .....')));
    while (driver.step().kind !== 'tick') assert.equal(String(world).trim(), rows('..... ..#.. ..#.. ..#.. .....'));
    assert.equal(String(world).trim(), rows('..... ..... .###. ..... .....'));
  });

  it('is born with three neighbours, and survives with two or three', () => {
    const nextStates = (state) => [0, 1, 2, 3, 4, 5, 6, 7, 8].map((count) => gameLogic(state, count)).join('');
    assert.deepEqual([nextStates(0), nextStates(1)], ['000100000', '001100000']);
  });

  it('yields the same events as its sibling does for Life', () => {
    const [lesson, sibling] = [LESSON, ANY_RULE].map((program) => stage(universeFrom('bo$2bo$3o!'), program).driver);
    for (let event = 0; event < 1000; event++)
      assert.deepEqual([sibling.step(), sibling.reply], [lesson.step(), lesson.reply]);
  });

  for (const { source } of [LESSON, ANY_RULE])
    it(`shows ${source.name} as it is written, and finds exactly each yield that the compiler sees`, () => {
      const text = fs.readFileSync(path.join(root, 'src/core/engines/generator', source.name), 'utf8');
      const file = ts.createSourceFile(source.name, text, ts.ScriptTarget.Latest, true);
      const yields = [];
      const visit = (node, name) => {
        if (ts.isYieldExpression(node)) {
          const { line, character } = file.getLineAndCharacterOfPosition(node.getStart());
          yields.push({
            name,
            line,
            column: character,
            length: node.getWidth(),
            target: node.expression.expression.text,
          });
        }
        ts.forEachChild(node, (child) => visit(child, ts.isFunctionDeclaration(node) ? node.name.text : name));
      };
      visit(file);
      assert.equal(source.text, text);
      assert.deepEqual(findYieldSites(source.text), yields);
      assert.equal(
        new Set(yields.map(({ name, target }) => `${name} ${target}`)).size,
        yields.length,
        'each yield is told by its function and target',
      );
    });
});
