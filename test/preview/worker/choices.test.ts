import assert from 'node:assert/strict';
import { fromWire, toWire } from '../../../src/preview/protocol/wire';
import { withChosenRule } from '../../../src/core/operations/choices';
import { openSession } from '../../support/session';

const R_PENTOMINO = 'b2o$2o$bo!';
const typed = (text) => withChosenRule({}, text);

describe('a new choice', () => {
  const refusalOf = (content, choices) => {
    const page = openSession(content);
    const id = page.command({ type: 'tryChoices', choices, ruleFiles: {} });
    page.act();
    return page.answersTo(id)[0].reason?.text ?? 'none';
  };

  it('is refused with its reason where the text defeats it', () => {
    assert.match(refusalOf('#CXRLE Pos=3000000000,0\n3o!', { edges: 'torus' }), /not used.*too far out/);
    assert.match(
      refusalOf('........\n.#......\n........\n......#.\n', typed('B3/S23:P4,4')),
      /1 live cell lies outside the grid :P4,4/,
    );
    assert.match(refusalOf('x = 2, y = 1, rule = /2/3\nAB!', typed('Life')), /State 2 does not exist/);
    assert.equal(refusalOf(R_PENTOMINO, typed('B36/S23:T24,24')), 'none');
  });

  it('of a grid never cuts off a cell that it has room for', () => {
    const { status, facts } = openSession('#.....#...\n..........\n', { choices: typed('B3/S23:P7,2') }).link;
    assert.deepEqual([status.population, facts.suspended, facts.grid.left], [2n, [], 0]);
  });

  it("of a grid alone keeps the file's rule, and starts at the board's corner", () => {
    const { rule, grid } = openSession('#R B36/S23\n.#..\n..#.\n', { choices: typed(':T10,8') }).link.facts;
    assert.deepEqual([rule, grid.left, grid.top], ['B36/S23', 0, 0]);
  });
});

describe('a choice that the text defeats for a moment', () => {
  it('is suspended with a word, alone, and comes back', () => {
    const page = openSession(R_PENTOMINO, { choices: typed('B36/S23:T24,24') });
    const factsAfter = (content) => (page.change({ content }), page.act(), page.link.facts);
    const wide = factsAfter(`50${R_PENTOMINO}`);
    assert.deepEqual([wide.rule, wide.grid], ['B36/S23', undefined]);
    assert.match(String(wide.suspended), /edges that you chose are not used for now.*outside the grid/);
    const again = factsAfter(R_PENTOMINO);
    assert.deepEqual([again.rule, again.grid.width, again.suspended], ['B36/S23', 24, []]);
  });

  it('may be an engine that has too little memory, and that is said for as long as it lasts', () => {
    const page = openSession(R_PENTOMINO, { choices: { engine: 'simd' } });
    const scattered = Array.from(
      { length: 40_000 },
      (_, cell) => `${(cell % 200) * 500} ${Math.floor(cell / 200) * 500}`,
    );
    page.change({ content: `#Life 1.06\n${scattered.join('\n')}`, memoryMb: 16 });
    assert.notEqual(page.act({ type: 'goTo', generation: 1n }).engine, 'simd');
    assert.match(String(page.link.facts.suspended), /engine that you chose is not used for now.*memory limit/);
    page.change({ content: R_PENTOMINO });
    assert.deepEqual([page.act().engine, page.link.facts.suspended], ['simd', []]);
  });
});

describe('a rule file', () => {
  const TABLE = '@RULE Mine\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n';
  const factsWith = (name, text) => {
    const page = openSession(`x = 1, y = 1, rule = ${name}\nA!`);
    page.change({ ruleFiles: { [name]: { file: { text, place: `${name}.rule` }, folders: [] } } });
    page.act();
    return page.link.facts;
  };

  it('that names no states gives a legend without names, also after a trip as JSON', () =>
    assert.deepEqual(fromWire(JSON.parse(JSON.stringify(toWire(factsWith('Mine', TABLE))))).stateNames, ['', '', '']));

  it('with a fault has the place of that', () =>
    assert.deepEqual(factsWith('Mine', TABLE.replace('0,2', '0,7')).problems[0].placeInRuleFile, {
      line: 6,
      column: 11,
    }));

  it('without a table is missed only by a pattern that needs one', () => {
    assert.match(factsWith('Mine', '@RULE Mine\n@COLORS\n1 0 0 0').problems[0].message, /neither an @TABLE/);
    assert.deepEqual(factsWith('WireWorld', '@RULE WireWorld\n@COLORS\n1 0 0 0').problems, []);
  });
});
