import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { root } from '../../scripts/project.mjs';
import { universeOf } from '../../src/core/life/pattern';
import { randomBoard, seededRandom } from '../../src/core/life/random';
import { Walk } from '../../src/core/simulation/inspector/walk';
import { python } from '../support/python.mjs';

/** Prints each event of the lesson on a torus, with the reply and the lines at which the generators stand. */
const DRIVER = `
import json, sys
from events import Query, Tick
from lesson import event_loop
height, width, live, generations = json.loads(sys.argv[1])
live, following = set(map(tuple, live)), set()
class World:
    def cells_to_step(self):
        return [(row, column) for row in range(height) for column in range(width)]
loop, reply = event_loop(World(), 0), None
while generations:
    event, reply = loop.send(reply), None
    if isinstance(event, Query):
        reply = int((event.row % height, event.column % width) in live)
    elif isinstance(event, Tick):
        live, following, generations = following, set(), generations - 1
    elif event.state:
        following.add((event.row, event.column))
    chain, generator = [], loop
    while generator:
        chain.append([generator.__name__, generator.gi_frame.f_lineno - 1])
        generator = generator.gi_yieldfrom
    print(json.dumps([f"{type(event).__name__}({', '.join(map(str, event))})", reply, chain]))
`;

describe('the lesson in Python', () => {
  it("yields the engine's events from the lines that the inspector marks", () => {
    const board = randomBoard(7, 5, 15, seededRandom(3));
    const live = [...board.cells].map(({ x, y }) => [Number(y), Number(x)]);
    const cwd = path.join(root, 'src/core/engines/generator');
    const printed = execFileSync(python(), ['-B', '-c', DRIVER, JSON.stringify([5, 7, live, 3])], {
      cwd,
      encoding: 'utf8',
    });
    const lines = printed.trimEnd().split('\n');
    assert.equal(lines.length, 3 * (7 * 5 * 10 + 1));
    const walk = new Walk(universeOf(board));
    for (const line of lines) {
      walk.run(() => true, 1);
      const { log, inPython } = walk.inspect();
      const { yielded, reply = null } = log.at(-1);
      assert.deepEqual(JSON.parse(line), [yielded, reply, inPython.chain.map((link) => [link.name, link.line])]);
      for (const { line: at, column, length } of inPython.chain)
        assert.match(inPython.source.text.split('\n')[at].slice(column, column + length), /^yield .*\)$/);
    }
  });
});
