// A plane that is shared between two cores.
import assert from 'node:assert/strict';
import path from 'node:path';
import fc from 'fast-check';
import { root } from '../../../scripts/project.mjs';
import { Thread } from '../../../src/cli/secondCore/thread';
import { South } from '../../../src/core/engines/simd/half';
import { SimdEngine } from '../../../src/core/engines/simd/engine';
import { sameCells } from '../../../src/core/life/cells/cellOps';
import { CellsBuilder } from '../../../src/core/life/cells/cellsBuilder';
import { seededRandom } from '../../../src/core/life/random';
import { parseRule } from '../../../src/core/life/rules/ruleText';
import { finish } from '../../../src/core/life/task';
import { assertCells, check } from '../../support/boards';
import { until } from '../../support/until.mjs';

const MEMORY = 2 ** 28;

/** The second core's work, done on this one. */
function standIn() {
  const south = new South();
  const answers = [];
  const kinds = [];
  const send = (request) => {
    kinds.push(request.kind);
    answers.push(south.answer(structuredClone(request)));
  };
  return { kinds, send, isReady: () => true, receive: () => answers.shift() };
}

function soup(ruleText, width, height, seed) {
  const rule = parseRule(ruleText);
  const random = seededRandom(seed);
  const builder = new CellsBuilder(rule.states > 2);
  // History's last state is a wall, which this engine does not take.
  const states = rule.wall ?? rule.states;
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      if (random() < 0.5) builder.addRun(x, y, 1, random() < 0.8 ? 1 : 1 + Math.floor(random() * (states - 1)));
  return { cells: builder.build(), rule, generation: BigInt(seed & 1) };
}

function loaded(universe, core?, memory = MEMORY) {
  const engine = new SimdEngine(memory, core);
  engine.load(universe);
  return engine;
}

/** Only a long run is worth sharing, so it asks for one and drops it. */
function runPast(engine, generations) {
  const target = engine.generation + BigInt(generations);
  for (const work = engine.advance(10n ** 6n); engine.generation < target;) work.next();
}

function assertAsAlone(shared, alone) {
  finish(alone.advance(shared.generation - alone.generation));
  assert.equal(shared.population(), alone.population());
  assert.deepEqual(shared.bounds(), alone.bounds());
  assert.ok(sameCells(shared.cells(), alone.cells()));
}

describe('a plane on two cores', () => {
  it('equals the oracle under the replicator, where every cell tells at the speed of light', () => {
    const universe = soup('B1357/S1357', 20, 3000, 2);
    const core = standIn();
    const engine = loaded(universe, core);
    runPast(engine, 200);
    finish(engine.advance(512n - engine.generation));
    assert.ok(core.kinds.filter((kind) => kind === 'step').length >= 4);
    // After a power of two, each cell has flipped the eight that are that far away.
    const expected = new Set();
    for (const { x, y } of universe.cells)
      for (const dx of [-512n, 0n, 512n])
        for (const dy of dx === 0n ? [-512n, 512n] : [-512n, 0n, 512n])
          if (!expected.delete(`${x + dx},${y + dy}`)) expected.add(`${x + dx},${y + dy}`);
    assertCells(engine.cells(), expected);
  });

  it('equals one core under any rule, however often it is joined', () => {
    const anyMap = fc
      .uint8Array({ minLength: 64, maxLength: 64 })
      .map((bytes) => `MAP${Buffer.from(bytes).toString('base64')}`);
    const named = ['B1357/S1357', 'B2/S', 'B0124/S0134', 'B3678/S34678', '345/2/4', '/2/3', '23/3/256', 'LifeHistory'];
    check(12, fc.oneof(anyMap, fc.constantFrom(...named)), fc.integer(), fc.nat(70), (rule, seed, rest) => {
      const universe = soup(rule, 150, 1500, seed);
      const core = standIn();
      const shared = loaded(universe, core);
      const alone = loaded(universe);
      for (let joins = 0; joins < 2; joins++) {
        runPast(shared, 250);
        finish(shared.advance(BigInt(rest)));
        assertAsAlone(shared, alone);
      }
      assert.ok(core.kinds.includes('step'), rule);
    });
  });

  it('goes back to one core when a soup has burnt out', () => {
    const universe = soup('B3/S23', 400, 1200, 4);
    const core = standIn();
    const shared = loaded(universe, core);
    runPast(shared, 12_000);
    assert.equal(core.kinds.at(-1), 'finish');
    assertAsAlone(shared, loaded(universe));
  });

  it('forgets the south when other cells are loaded', () => {
    const universe = soup('B3/S23', 300, 1200, 6);
    const core = standIn();
    const shared = loaded(soup('B3/S23', 300, 1200, 8), core);
    runPast(shared, 200);
    assert.equal(core.kinds.at(-1), 'step');
    shared.load(universe);
    runPast(shared, 200);
    assertAsAlone(shared, loaded(universe));
  });

  it('keeps to the limit on memory, and holds a whole generation when it stops there', () => {
    const universe = soup('B2/S', 150, 1500, 10);
    const core = standIn();
    const shared = loaded(universe, core, 2 ** 21);
    assert.throws(() => finish(shared.advance(10n ** 6n)), /memory/);
    assert.ok(core.kinds.includes('step'));
    assertAsAlone(shared, loaded(universe));
  });

  it('leaves a short run, a small pattern and a flat one to one core', () => {
    for (const [width, height, generations] of [
      [300, 1200, 300n],
      [100, 100, 20_000n],
      [20_000, 10, 1500n],
    ]) {
      const core = { ...standIn(), isReady: () => assert.fail(`A thread was started for ${width}×${height}.`) };
      finish(loaded(soup('B3/S23', width, height, 12), core).advance(generations));
    }
  });

  it("runs in the command's thread, which passes on its errors", async () => {
    const thread = new Thread(path.join(root, 'dist/cli.secondCore.js'));
    await until('the thread to start', () => thread.isReady());
    thread.send({ kind: 'population' });
    assert.throws(() => thread.receive(), TypeError);
    const kinds = [];
    const core = {
      isReady: () => true,
      send: (request) => (kinds.push(request.kind), thread.send(request)),
      receive: () => thread.receive(),
    };
    const universe = soup('B3/S23', 300, 1200, 14);
    const shared = loaded(universe, core);
    runPast(shared, 500);
    assertAsAlone(shared, loaded(universe));
    assert.ok(kinds.includes('step'));
  });
});
