// The recipe for a new family of rules, tried on two that the product does not have. Each is one class, and no engine
// has been told of it.
import assert from 'node:assert/strict';
import { identify } from '../../../src/core/analysis/identify';
import { startEngine } from '../../../src/core/engines/driving';
import { cellsOf } from '../../../src/core/life/cells/cellsBuilder';
import { parseGrid } from '../../../src/core/life/edges/topologyText';
import { AROUND } from '../../../src/core/life/geometry';
import { livingCells } from '../../../src/core/life/marks';
import { randomBoard, seededRandom } from '../../../src/core/life/random';
import { MarkingRule } from '../../../src/core/life/rules/marking';
import { LIFE } from '../../../src/core/life/rules/rule';
import { finish } from '../../../src/core/life/task';
import { Refusal } from '../../../src/core/messages/refusal';
import { explainFate } from '../../../src/core/simulation/inspector/explain';
import { paletteOf, stateColours } from '../../../src/core/view/palette';
import { assertCells, cellsFrom, engineOptions, GLIDER, keysOf, point } from '../../support/boards';
import { drawn, statesOf } from '../../support/familyOracle';
import { oracleRun } from '../../support/oracle';

/** Life in which a cell shows its age: it is born in state 1, and survives in state 2. */
class AgeingRule {
  family = 'ageing';
  text = 'Ageing';
  states = 3;
  reach = 1;
  isHexagonal = false;
  neighbours = AROUND;
  colouring = { kind: 'given', given: [] };
  isAlive = (state) => state !== 0;
  stateName = (state) => ['dead', 'young', 'old'][state];
  describe = () => ['Cells age.'];
  explain = () => ['Cells age.'];

  next(state, neighbours) {
    const count = neighbours.filter(this.isAlive).length;
    if (state === 0) return count === 3 ? 1 : 0;
    return count === 2 || count === 3 ? 2 : 0;
  }
}

/** Life with marks that History does not have: a cell that dies leaves state 8, and one that is born there is in state 9. */
class StainingRule extends MarkingRule {
  family = 'staining';
  states = 10;
  colouring = { kind: 'given', given: [] };
  stateName = (state) => (state >= 8 ? 'stained' : undefined);
  describe = () => ['Cells leave stains.'];
  withLife = (state, isAlive) => (state & ~1) + Number(isAlive);

  next(state, neighbours) {
    if (this.livesByBase(state, neighbours)) return state | 1;
    return state === 0 ? 0 : 8;
  }
}

/** A glider in its usual phase, with the states that it would have there. */
const gliderUnder = (rule) => after('generator', { cells: inStateOne(cellsFrom(GLIDER)), rule, generation: 0n }, 4n);
const inStateOne = (cells) => cellsOf([...cells], true);

function after(choice, universe, generations) {
  const engine = startEngine(universe, engineOptions(choice, 40));
  finish(engine.advance(generations));
  return { ...universe, cells: engine.cells(), generation: engine.generation, population: engine.population() };
}

// The jump with stains is shorter, since their trail makes every generation slower.
for (const { rule, jump, fateOfLonelyCell } of [
  { rule: new AgeingRule(), jump: 2000, fateOfLonelyCell: /^Cells age\..*0 \(dead\)/ },
  { rule: new StainingRule(LIFE, 'Staining'), jump: 200, fateOfLonelyCell: /8 \(stained\)/ },
]) {
  describe(`the new family ${rule.family}`, () => {
    const soup = randomBoard(80, 80, 3000, seededRandom(5)).cells.moved(point(-40, -40));
    const torus = { kind: 'T', w: 80, h: 80, left: -40, top: -40 };

    for (const [what, cells, generations, grid] of [
      ['a glider, for one step', cellsFrom(GLIDER), 1],
      ['a glider, for a jump that a fast engine would be given', cellsFrom(GLIDER), jump],
      ['a soup', soup, 5],
      ['a soup on a torus', soup, 6, torus],
    ]) {
      it(`has the generator engine's cells on auto for ${what}`, () => {
        const start = { cells: inStateOne(cells), rule, grid: grid && parseGrid('T80,80'), generation: 0n };
        const end = after('auto', start, BigInt(generations));
        assert.equal(drawn(statesOf(end.cells)), drawn(statesOf(after('generator', start, BigInt(generations)).cells)));
        // Both toys are Life beneath their states.
        const living = oracleRun(keysOf(cells), generations, { grid });
        assertCells(livingCells(end), living);
        assert.equal(end.population, BigInt(living.size));
      });
    }

    for (const choice of ['simd', 'hashlife']) {
      it(`is refused by ${choice}`, () =>
        assert.throws(
          () => startEngine(gliderUnder(rule), engineOptions(choice)),
          (error) => error instanceof Refusal && error.message.includes(rule.text),
        ));
    }

    it('has its glider identified', () => {
      const { kind, period, dx, dy } = finish(identify(gliderUnder(rule), engineOptions()));
      assert.deepEqual({ kind, period, dx, dy }, { kind: 'spaceship', period: 4n, dx: 1n, dy: 1n });
    });

    it('has a colour for each state', () => {
      const colours = stateColours(paletteOf(rule), { dead: [0, 0, 0], alive: [255, 255, 255] });
      assert.equal(new Set(colours.map(String)).size, rule.states);
    });

    it('has the fate of a cell explained', () => {
      const row = { cells: inStateOne(cellsFrom('###')), rule, generation: 0n };
      assert.match(explainFate(row, point(0, 0)), fateOfLonelyCell);
    });
  });
}
