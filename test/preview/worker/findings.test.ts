import assert from 'node:assert/strict';
import { Inquiry } from '../../../src/preview/page/census/inquiry';
import { point, rect, rows } from '../../support/boards';
import { openSession } from '../../support/session';

const BOARD =
  rows(`#..............# #..............# ................ .....#.......... ......#....###.. ....###.........
  ................ ................ ................ ................`);

function ask(page, request) {
  const inquiry = new Inquiry(page.link, () => undefined);
  inquiry.follow('any', request);
  page.act();
  return inquiry.standing;
}
const summary = ({ result }) => result.kinds.map(({ count, title }) => `${count} ${title}`).join(', ');

describe("the census panel's requests", () => {
  it('give each kind with its picture and its places, on both sides of a seam', () => {
    const standing = ask(openSession(BOARD), { type: 'census' });
    assert.equal(summary(standing), '1 Blinker, 1 Glider, 1 Block');
    const block = standing.result.kinds[2];
    assert.deepEqual(block.areas, [rect(15, 0, 1, 2), rect(0, 0, 1, 2)]);
    assert.equal(block.picture.path.match(/M/g).length, 4);
  });

  it('keep to a selection, and give the paths of its ships', () => {
    const scope = { area: rect(3, 2, 5, 5) };
    assert.equal(summary(ask(openSession(BOARD), { type: 'census', scope })), '1 Glider');
    assert.deepEqual(ask(openSession(BOARD), { type: 'paths', scope }).result, [
      { area: rect(4, 3, 3, 3), dx: 1, dy: 1 },
    ]);
  });

  it('name the object at a cell, in the present generation', () => {
    const page = openSession(BOARD);
    const titleAt = (x, y) => ask(page, { type: 'objectAt', cell: point(x, y) }).result?.title;
    assert.deepEqual([titleAt(0, 1), titleAt(11, 4), titleAt(12, 3)], ['Block', 'Blinker', undefined]);
    page.act({ type: 'step', stride: 'generation', direction: 1 });
    assert.deepEqual([titleAt(11, 4), titleAt(12, 3)], [undefined, 'Blinker']);
  });

  it('say what an unnamed object is, and why a rule has no census', () => {
    assert.equal(
      summary(ask(openSession('x = 3, y = 1, rule = B36/S23\n3o!'), { type: 'census' })),
      '1 Oscillator of period 2',
    );
    assert.match(ask(openSession('x = 3, y = 1, rule = B03/S23\n3o!'), { type: 'census' }).reason, /B03\/S23/);
  });

  it('are cancelled, give way to newer ones, and fail when the worker dies', () => {
    const page = openSession('b2o$2o$bo!', { msPerLook: 1 });
    const states = [];
    const inquiry = new Inquiry(
      page.link,
      () => states.at(-1) !== inquiry.standing.state && states.push(inquiry.standing.state),
    );
    inquiry.follow('first', { type: 'identify' });
    inquiry.cancel();
    page.act();
    inquiry.askAgain();
    page.workers[0].die();
    page.act();
    inquiry.follow('second', { type: 'identify' });
    inquiry.follow('third', { type: 'census', scope: { area: rect(9, 9, 1, 1) } });
    page.act();
    assert.deepEqual(states, ['working', 'cancelled', 'working', 'failed', 'working', 'done']);
    assert.deepEqual(inquiry.result.kinds, []);
  });
});
