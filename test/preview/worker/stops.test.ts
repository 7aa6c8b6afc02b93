import assert from 'node:assert/strict';
import { NO_STOPS } from '../../../src/core/simulation/stops';
import { keysOf, patternFrom, point, rect } from '../../support/boards';
import { oracleRun } from '../../support/oracle';
import { openSession } from '../../support/session';

const GLIDER = 'bo$2bo$3o!';
const onTorus = (side) =>
  Array.from({ length: side }, (_, y) => (['.#', '..#', '###'][y] ?? '').padEnd(side, '.')).join('\n');
const goTo = (generation) => ({ type: 'goTo', generation: BigInt(generation) });
const step = (stride, direction = 1) => ({ type: 'step', stride, direction });
const watch = (...regions) => ({ type: 'setStops', stops: { ...NO_STOPS, regions } });
const INSPECT = { type: 'inspect', isOn: true };

describe('on a board that is too large to walk', () => {
  it('Reverse stops at each change of a watched cell, and then at the seed', () => {
    const isAlive = (generation) => oracleRun(keysOf(patternFrom(GLIDER).cells), generation).has('5,6');
    const changes = [...Array(40).keys()].filter((each) => each > 0 && isAlive(each) !== isAlive(each - 1));
    assert.ok(changes.length > 1);
    const page = openSession(onTorus(300));
    page.act(INSPECT, watch(rect(5, 6, 1, 1)), goTo(40));
    const stops = [...changes, 0].map(() => Number(page.act({ type: 'reverse' }).generation));
    assert.deepEqual(stops, [...changes.toReversed(), 0]);
  });

  it('a step back by an event is refused, and does not move', () => {
    const page = openSession(onTorus(300));
    page.act(INSPECT, goTo(7));
    const id = page.command(step('event', -1));
    assert.deepEqual([page.act().generation, page.answersTo(id)[0].reason.code], [7n, 'run.tooLargeToWalk']);
  });
});

describe('Step Out', () => {
  it('stops at a breakpoint on its way to the tick', () => {
    const page = openSession(onTorus(8));
    const stopped = page.act(INSPECT, watch(rect(1, 0, 1, 1)), { type: 'stepOut' });
    assert.deepEqual(
      [stopped.generation, stopped.inspection.log.at(-1).yielded, stopped.stopReason.code],
      [0n, 'Transition(0, 1, 0)', 'run.cellChanged'],
    );
    const ticked = page.act({ type: 'stepOut' });
    assert.deepEqual([ticked.generation, ticked.inspection.log.at(-1).yielded], [1n, 'Tick(1)']);
  });
});

describe('a click straight after a tick on the plane', () => {
  const clickAfterTick = (x, y) => {
    const page = openSession('3o!');
    page.act(INSPECT, step('generation'));
    const id = page.command({ type: 'runToCell', cell: point(x, y) });
    const { generation, inspection } = page.act();
    return [page.outcomesOf(id)[0], generation, inspection.log.at(-1).yielded];
  };

  it('runs to a neighbour of the new generation', () =>
    assert.deepEqual(clickAfterTick(1, 2), ['done', 1n, 'Query(2, 1)']));
  it('is refused for one of the old, and nothing moves', () =>
    assert.deepEqual(clickAfterTick(3, 0), ['failed', 1n, 'Tick(1)']));
});
