import assert from 'node:assert/strict';
import { GLIDER_BOARD, point, rect } from '../../support/boards';
import { openPage } from '../../support/page';

const ASH = 'x = 16, y = 8\n2o5b2o$2o5b2o4$3o10bo$14bo$12b3o!';
const ROWS = ['2 × Block, xs4_33', '1 × Blinker, xp2_7', '1 × Glider, xq4_153'];
const rowsOf = (page) => page.all('.census .kind').map(({ title }) => title);
const headings = (page) => page.all('.census h2').map(({ textContent }) => textContent);
const countPainted = (page, call) => page.browser.painted.filter(([name]) => name === call).length;

function withCensus(text, options?) {
  const page = openPage(text, options);
  page.click('Census');
  return page;
}

describe('the census panel', () => {
  it('lists the objects of each generation, and copies them as a table', async () => {
    const page = withCensus(ASH);
    assert.deepEqual([headings(page), rowsOf(page)], [['Objects at generation 0'], ROWS]);
    page.click('Step');
    assert.deepEqual([headings(page), rowsOf(page)], [['Objects at generation 1'], ROWS]);
    let copied;
    Object.defineProperty(window.navigator, 'clipboard', { value: { writeText: async (text) => (copied = text) } });
    await page.click('Copy as Table');
    assert.equal(copied, 'Count\tName\tapgcode\n2\tBlock\txs4_33\n1\tBlinker\txp2_7\n1\tGlider\txq4_153\n');
    assert.ok(page.button('Copied'));
    page.settle(2000);
    assert.ok(page.button('Copy as Table'));
  });

  it('marks the instances of the chosen kind, until it is chosen again', () => {
    const page = withCensus(ASH);
    page.click(ROWS[0]);
    assert.deepEqual([page.button(ROWS[0]).ariaPressed, countPainted(page, 'roundRect')], ['true', 2]);
    page.click(ROWS[0]);
    assert.deepEqual([page.button(ROWS[0]).ariaPressed, countPainted(page, 'roundRect')], ['false', 0]);
  });

  it('is one stop for Tab, with the arrows moving within it', () => {
    const page = withCensus(ASH);
    page.button(ROWS[0]).focus();
    const focusAfter = (key) => {
      page.press(key);
      assert.deepEqual(page.all('.kind').filter(({ tabIndex }) => tabIndex === 0).length, 1);
      return ROWS.indexOf(document.activeElement.title);
    };
    assert.deepEqual(['ArrowUp', 'ArrowDown', 'End', 'ArrowDown', 'Home'].map(focusAfter), [0, 1, 2, 2, 0]);
  });

  it('leads to an object that is out of view', () => {
    const page = openPage('2o4bo$2o5bo$5b3o!', { msPerLook: 0.5 });
    page.host.command({ type: 'goTo', generation: 4000n });
    page.clock.run();
    assert.equal(page.board(2, 2), '## ##');
    page.click('Census');
    page.click(/Glider/);
    assert.equal(page.board(3, 3, 1005, 1000), '.#. ..# ###');
  });

  it('keeps to the selection, and says what the board would become while cells float', () => {
    const page = withCensus(ASH);
    page.host.answerGestures({ selection: { area: rect(0, 0, 4, 3) } });
    assert.deepEqual([headings(page), rowsOf(page)], [['Selected at generation 0'], ['1 × Block, xs4_33']]);
    const cells = [0, 1, 2].map((x) => ({ ...point(x, 5), state: 1, covers: 0 }));
    page.host.answerGestures({ selection: { area: rect(0, 0, 4, 6), floating: { count: 3, cells } } });
    page.clock.run();
    assert.deepEqual(headings(page), ['What the board would become', 'Selected at generation 0']);
    assert.equal(rowsOf(page).at(-1), '1 × Blinker, xp2_7');
  });

  it('identifies the seed under the chosen rule, and can be cancelled and asked again', () => {
    const page = openPage('b2o$2o$bo!', { msPerLook: 1, choices: { rule: 'B3/S23' } });
    page.page.receive({ type: 'view', command: { type: 'identify' } });
    page.click('Cancel');
    page.shows('Cancelled', '.census section');
    page.click(/again/i);
    page.clock.run();
    page.shows(/1,?103.*Under the rule B3\/S23/, '.census section');
  });
});

describe('the card of an object', () => {
  const card = (page) => page.text('.hover.object');

  it('comes once the pointer rests, and then follows it', () => {
    const page = openPage(ASH);
    page.pointer('pointermove', [13, 7]);
    page.until(() => page.clock.waiting.length === 1);
    assert.equal(card(page), '');
    page.settle();
    assert.equal(card(page), 'Glider xq4_153');
    page.hoverCell(0, 0);
    assert.equal(card(page), 'Block xs4_33');
    page.hoverCell(4, 3);
    assert.equal(card(page), '');
  });

  it('closes on Escape, and never covers cells that are inspected or drawn', () => {
    const page = openPage(GLIDER_BOARD);
    page.hoverCell(1, 2);
    page.press('Escape');
    assert.equal(card(page), '');
    page.hoverCell(2, 2);
    assert.equal(card(page), 'Glider xq4_153');
    page.click('Inspector');
    page.clickCell(1, 2);
    assert.deepEqual([page.log().at(-1), card(page)], ['Query(2, 1) 1 (alive)', '']);
    page.click('Inspector');
    page.click('Draw');
    page.hoverCell(0, 2);
    assert.equal(card(page), '');
  });
});
