import assert from 'node:assert/strict';
import fc from 'fast-check';
import { writePattern } from '../../../src/core/formats/write';
import { randomBoard, seededRandom } from '../../../src/core/life/random';
import { check, GLIDER_BOARD, keysOf, patternFrom, picture } from '../../support/boards';
import { oracleRun } from '../../support/oracle';
import { keysInFrame, openSession, SCREEN } from '../../support/session';

const GLIDER_RLE = 'bo$2bo$3o!';
const SOUP = writePattern({ ...randomBoard(150, 150, 9000, seededRandom(1)), grid: undefined }, 'rle').text;
const step = (stride = 'generation', direction = 1) => ({ type: 'step', stride, direction });
const goTo = (generation) => ({ type: 'goTo', generation: BigInt(generation) });
const lastEvent = ({ inspection }) => inspection.log.at(-1)?.number;
const after = (text, steps) => picture(oracleRun(keysOf(patternFrom(text).cells), steps));

describe('commands to a run', () => {
  it('are replaced by one that overtakes them, but steps queue', () => {
    const page = openSession(GLIDER_RLE);
    const ids = [goTo(500), step(), goTo(8), step(), step()].map(page.command);
    assert.equal(page.act().generation, 10n);
    assert.deepEqual(page.outcomesOf(...ids), ['replaced', 'replaced', 'done', 'done', 'done']);
  });

  it('leave the host knowing where they led, by the time that they are answered', () => {
    const page = openSession(GLIDER_RLE);
    const jump = page.command(goTo(7));
    page.act();
    const change = page.command({ type: 'setSpeed', speed: 5 });
    page.act();
    assert.equal(page.answersTo(jump)[0].knownStatus.generation, 7n);
    assert.equal(page.answersTo(change)[0].knownStatus.speed, 5);
  });

  it('fail with a reason, which the page shows', () => {
    const page = openSession('3o!');
    const id = page.command({ type: 'runToCell', cell: { x: 9n, y: 9n } });
    page.act();
    assert.equal(page.answersTo(id)[0].reason.code, 'run.noTurnOnPlane');
    assert.match(String(page.heard.notices), /gets no turn/);
  });

  const anything = fc.oneof(
    fc
      .constantFrom('play', 'pause', 'togglePlay', 'toggleStroll', 'reset', 'reverse', 'stopPlaying')
      .map((type) => ({ type })),
    fc.tuple(fc.constantFrom('event', 'cell', 'generation'), fc.constantFrom(1, -1)).map((args) => step(...args)),
    fc.nat(40).map(goTo),
    fc.constantFrom({ content: '3o!' }, { content: 'b2o$2o$bo!' }, { content: '3?!' }, { choices: { engine: 'simd' } }),
    fc.constant('die'),
  );

  it('each get exactly one answer, whatever comes between, and the board is still right', () =>
    check(60, fc.array(fc.tuple(anything, fc.nat(6)), { maxLength: 14 }), (script) => {
      const page = openSession(GLIDER_RLE);
      const ids = [];
      for (const [action, turns] of script) {
        if (action === 'die') page.workers.at(-1).die();
        else if (action.type) ids.push(page.command(action));
        else page.change(action);
        let taken = 0;
        page.clock.run(() => taken++ === turns);
      }
      if (page.heard.restarts.some((text) => text.includes('keeps happening'))) return;
      page.change({ content: '3o$bo!' });
      const { generation } = page.act({ type: 'pause' });
      assert.deepEqual(
        ids.map((id) => page.answersTo(id).length),
        ids.map(() => 1),
      );
      page.link.look({ number: 2, screen: SCREEN, isFollowing: true, covered: 0 });
      page.act();
      assert.equal(picture(keysInFrame(page.frame())), after('3o$bo!', Number(generation)));
    }));

  it('drop a verdict on an old revision, but not the text that was asked for', () => {
    const page = openSession('b2o$2o$bo!', { msPerLook: 1 });
    const ids = [page.request({ type: 'identify' }), page.request({ type: 'write', format: 'rle' })];
    page.change({ content: '2o$2o!' });
    page.act();
    assert.deepEqual(page.outcomesOf(...ids), ['replaced', 'done']);
    assert.match(page.answersTo(ids[1])[0].result.text, /b2o\$2o\$bo!/);
  });
});

describe('a worker that dies', () => {
  it('fails what it was doing, and its successor resumes at the same event', () => {
    const page = openSession(GLIDER_BOARD);
    page.act(goTo(3), step('cell'), step('event'));
    const id = page.command(goTo(900));
    page.workers[0].die({ cause: 'memory' });
    const status = page.act();
    assert.deepEqual([page.outcomesOf(id), status.generation, lastEvent(status)], [['failed'], 3n, 11]);
    assert.deepEqual(page.heard.restarts, [
      'The simulation ran out of memory. It has resumed from where it was, at 3.',
    ]);
  });

  it('again and again is tried at the seed, and then given up', () => {
    const page = openSession(GLIDER_BOARD);
    page.act(goTo(3));
    for (let deaths = 0; deaths < 3; deaths++) page.workers.at(-1).die();
    assert.match(page.heard.restarts.join('\n'), /at 3\.\n.*from the seed\.\n.*keeps happening/);
    assert.deepEqual([page.workers.length, page.outcomesOf(page.command(step()))], [3, ['failed']]);
  });
});

describe('the place of a run', () => {
  it('outlasts closing the inspector, an edit and a reload', () => {
    const page = openSession(GLIDER_BOARD);
    page.act(goTo(2), step('cell'), step('event'), { type: 'toggleInspector' });
    page.act({ type: 'toggleInspector' });
    page.change({ content: GLIDER_BOARD.replace(/\.\n$/, '#\n') });
    assert.equal(lastEvent(page.act(step('event'))), 12);
    const { generation, inspection } = openSession(GLIDER_BOARD, { start: page.link.start }).act(step('event'));
    assert.deepEqual([generation, lastEvent({ inspection })], [2n, 13]);
  });

  it('is the end of a jump, even when the preview is hidden on the way', () => {
    const page = openSession(SOUP, { msPerLook: 60, choices: { engine: 'simd' } });
    page.command(goTo(3000));
    page.clock.run(() => page.link.status.progress !== undefined);
    assert.ok(page.link.status.generation < 3000n);
    assert.equal(page.link.start.generation, 3000n);
    assert.equal(page.act({ type: 'stopPlaying' }).generation, 3000n);
  });

  it('has a timeline that starts afresh at Reset', () => {
    const page = openSession(GLIDER_RLE, { msPerLook: 1 });
    page.act(goTo(2 ** 30));
    assert.equal(page.act({ type: 'reset' }).furthest, 0n);
  });

  it('stays, dimmed, through a typo in the rule', () => {
    const page = openSession(`#R B3/S23\n${GLIDER_RLE}`);
    page.act(goTo(8));
    page.change({ content: `#R B3/S2x\n${GLIDER_RLE}` });
    assert.deepEqual([page.act().generation, page.link.facts.isStale], [8n, true]);
  });
});
