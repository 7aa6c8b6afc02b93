import assert from 'node:assert/strict';
import { trace } from '../../../src/api/main';
import { GLIDER_BOARD } from '../../support/boards';
import { openPage } from '../../support/page';

const BLINKER = '.#..\n.#..\n.#..\n';
const INSPECTING = { start: { isInspecting: true } };
const currentYield = (page) => page.find('mark.current').textContent;

const spelled = ({ event, row, column, reply, state }) =>
  event === 'query'
    ? `Query(${row}, ${column}) ${reply} (${reply ? 'alive' : 'dead'})`
    : `Transition(${row}, ${column}, ${state}) nothing`;

describe('the inspector panel', () => {
  it('shows the events of a trace, the chain and the suspended yield, forwards and back', () => {
    const page = openPage(BLINKER);
    assert.equal(page.button('Step Event'), undefined);
    page.host.view({ type: 'toggleInspector' });
    page.click('Step Event', 4);
    page.shows('eventLoop › stepCell › countAliveNeighbours');
    page.shows('asked 3 of its 8 neighbours, and counted 1 alive');
    assert.equal(currentYield(page), 'yield query(row + down, column + right)');
    const early = page.log();
    page.click('Step Cell', 9);
    assert.deepEqual(page.log(), [...trace(BLINKER)].slice(0, 90).map(spelled));
    page.shows('is born with 3 live neighbours');
    page.click('Back One Cell', 8);
    page.click('Back One Event', 6);
    assert.deepEqual(page.log(), early);
    page.click('Step');
    page.shows(/Tick\(1\).*Generation 1 /);
  });

  it('runs to a clicked cell after a fast jump, and walks by itself', () => {
    const page = openPage(GLIDER_BOARD, { msPerLook: 0.5 });
    page.host.command({ type: 'goTo', generation: 168_000_000_000n });
    page.clock.run();
    page.click('Inspector');
    page.shows('The board is at generation 168,000,000,000');
    page.clickCell(2, 1);
    assert.equal(page.log().at(-1), 'Query(1, 2) 1 (alive)');
    page.click('Walk Slowly');
    page.until(() => page.text('.log').includes('Transition(1, 2, 1)'));
    page.click('Stop Walking');
    const log = page.log();
    page.settle();
    assert.deepEqual(page.log(), log);
  });

  it('shows the lesson in Python at the same line', () => {
    const page = openPage(GLIDER_BOARD, INSPECTING);
    page.click('Step Event', 2);
    page.click('Show in Python');
    page.shows('event_loop › step_cell › count_alive_neighbours');
    assert.equal(currentYield(page), 'yield Query(row + down, column + right)');
    page.click('Show in TypeScript');
    page.shows('eventLoop › stepCell › countAliveNeighbours');
  });

  it('colours comments and keywords', () => {
    const page = openPage(GLIDER_BOARD, INSPECTING);
    const texts = (selector) => page.all(selector).map(({ textContent }) => textContent);
    assert.ok(texts('.source .keyword').includes('yield*'));
    assert.ok(texts('.source .comment').length > 0);
    assert.deepEqual(
      texts('.source .comment').filter((text) => !text.startsWith('//')),
      [],
    );
  });

  it('says when a pattern is too large to walk, and that play must pause', () => {
    const large = openPage(`${'400o$'.repeat(400)}!`, INSPECTING);
    large.shows('too large to walk');
    assert.ok(large.button('Step Event').disabled);
    const playing = openPage(GLIDER_BOARD, INSPECTING);
    playing.click('Play');
    playing.shows(/pause/i, '.summary');
    assert.ok(!playing.button('Step Event').disabled);
  });

  it('hands the focus to the board when it closes', () => {
    const page = openPage(GLIDER_BOARD, INSPECTING);
    page.button('Step Event').focus();
    page.host.view({ type: 'toggleInspector' });
    assert.ok(document.activeElement === page.canvas);
  });
});
