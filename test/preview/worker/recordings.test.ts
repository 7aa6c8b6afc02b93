import assert from 'node:assert/strict';
import { GLIDER_BOARD, keysOf, patternFrom, picture } from '../../support/boards';
import { oracleRun } from '../../support/oracle';
import { printout } from '../../support/recordings.mjs';
import { keysInFrame, openSession } from '../../support/session';

const TORUS = { kind: 'T', w: 7, h: 6, left: 0, top: 0 };
const keysIn = (drawing) => keysOf(patternFrom(drawing).cells);
const boardOf = (text, board) => text.split('\n\n')[board].replace(/^.*\n/, '');
const lastCheck = (page) => page.heard.host.findLast(({ type }) => type === 'check').check;

describe('a recording in a preview', () => {
  const wrong = printout(GLIDER_BOARD, 5, { isInPlace: true });

  it("plays the program's boards, and stops at the last", () => {
    const page = openSession(wrong);
    const id = page.command({ type: 'play' });
    const { generation, last } = page.act();
    assert.deepEqual([generation, last, page.outcomesOf(id)], [4n, 4n, ['done']]);
    assert.equal(page.act({ type: 'goTo', generation: 2n }).generation, 2n);
    assert.equal(picture(keysInFrame(page.frame())), picture(keysIn(boardOf(wrong, 2))));
    assert.equal(page.act({ type: 'goTo', generation: 99n }).generation, 4n);
  });

  it('has the right board beside a wrong one, and each wrong cell at its character', () => {
    const page = openSession(wrong);
    assert.equal(page.act({ type: 'goToMistake' }).generation, 1n);
    const { judged, viewport } = page.frame();
    const got = keysIn(boardOf(wrong, 1));
    const right = oracleRun(keysIn(GLIDER_BOARD), 1, { grid: TORUS });
    const differing = [...new Set([...got, ...right])].filter((key) => got.has(key) !== right.has(key));
    assert.equal(picture(keysInFrame({ viewport, cells: judged.right })), picture(right));
    assert.equal(picture(keysOf(judged.mistakes.cells)), picture(new Set(differing)));
    const first = wrong.indexOf('\n', wrong.indexOf('Generation 1')) + 1;
    const places = lastCheck(page).problems.map(
      ({ range: { start } }) => `${(start - first) % 8},${(start - first) >> 3}`,
    );
    assert.deepEqual(places.sort(), differing.sort());
  });

  it('is judged anew when the program rewrites it, and no more once it is one board', () => {
    const page = openSession(wrong);
    assert.match(lastCheck(page).sentences[1], /writes into the board that it is still reading/);
    page.change({ content: printout(GLIDER_BOARD, 9) });
    assert.deepEqual([page.act().last, lastCheck(page).state], [8n, 'provesLittle']);
    page.change({ content: GLIDER_BOARD });
    assert.deepEqual([page.act().last, lastCheck(page)], [undefined, null]);
  });

  it("is judged under the user's rule and edges", () => {
    const page = openSession(printout(GLIDER_BOARD, 30), { choices: { edges: 'walls' } });
    assert.match(lastCheck(page).sentences[1], /right under other edges: torus/);
  });

  it("lets the inspector walk from any board, and then shows the program's next", () => {
    const page = openSession(wrong, { start: { isInspecting: true } });
    page.act({ type: 'step', stride: 'generation', direction: 1 }, { type: 'step', stride: 'event', direction: 1 });
    assert.equal(picture(keysInFrame(page.frame())), picture(keysIn(boardOf(wrong, 1))));
    assert.equal(page.link.status.inspection.log.length, 1);
  });
});
