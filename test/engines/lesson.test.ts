import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import bundled from 'source:lesson';
import ts from 'typescript';
import { root } from '../../scripts/project.mjs';
import { countAliveNeighbours } from '../../src/engines/generator/lesson';
import { stage } from '../../src/engines/generator/setup';
import { findMarks } from '../../src/simulation/inspector/marks';
import { rows, universeFrom } from '../support/boards';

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

  it('is shown as it is written, with a mark on exactly each yield that the compiler sees', () => {
    const text = fs.readFileSync(path.join(root, 'src/engines/generator/lesson.ts'), 'utf8');
    const file = ts.createSourceFile('lesson.ts', text, ts.ScriptTarget.Latest, true);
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
    assert.equal(bundled, text);
    assert.deepEqual(findMarks(bundled), yields);
    assert.equal(
      new Set(yields.map(({ name, target }) => `${name} ${target}`)).size,
      yields.length,
      'each mark is told by its function and target',
    );
  });
});
