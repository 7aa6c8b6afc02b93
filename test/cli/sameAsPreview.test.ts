import assert from 'node:assert/strict';
import { readPattern } from '../../src/core/formats/read';
import { fullRuleText } from '../../src/core/life/pattern';
import { withChosenRule } from '../../src/core/operations/choices';
import { GLIDER_BOARD, keysOf, picture } from '../support/boards';
import { life, save } from '../support/command';
import { printout } from '../support/recordings.mjs';
import { SAMPLES } from '../support/samples';
import { openSession } from '../support/session';

const STEPS = 24;

const flagsOf = ({ rule, edges }) => [...(rule ? ['--rule', rule] : []), ...(edges ? ['--edges', edges] : [])];

const previewOf = (fileName, text, { rule, edges }) =>
  openSession(text, { fileName, choices: { ...withChosenRule({}, rule), edges } });

/** The rule, and the cells as they lie on their board. The plane has no landmark but the cells themselves. */
function boardIn(rle) {
  const { pattern } = readPattern(rle);
  const { left = 0, top = 0 } = pattern.grid ?? pattern.cells.bounds ?? {};
  const cells = pattern.cells.moved({ x: -BigInt(left), y: -BigInt(top) });
  return { rule: fullRuleText(pattern), corner: cells.bounds, cells: picture(keysOf(cells)) };
}

describe('the command and the preview', () => {
  describe('step the same cells on the same board', () => {
    const files = { ...SAMPLES, 'far.rle': '#CXRLE Pos=500,-300\nx = 3, y = 3\nbo$2bo$3o!\n' };
    const choices = [
      {},
      { edges: 'walls' },
      { edges: 'plane' },
      { rule: 'B36/S23', edges: 'torus' },
      { rule: ':P9,8' },
      { rule: 'B36/S23:K8*,7' },
      { rule: 'Life:T10,7', edges: 'walls' },
      { rule: 'Life:T0,0' },
      { rule: 'Life:T2,2' },
    ];
    for (const [name, text] of Object.entries(files)) {
      it(`from ${name}`, () => {
        save(name, text);
        for (const choice of choices) {
          const { status, out, err } = life(['run', name, '--steps', `${STEPS}`, '--to', 'rle', ...flagsOf(choice)]);
          const page = previewOf(name, text, choice);
          const { suspended } = page.link.facts;
          if (status !== 0) {
            const reason = /error: (.*)/.exec(err)[1];
            assert.ok(
              suspended.some((sentence) => sentence.includes(reason)),
              `${suspended} lacks ${reason}`,
            );
            continue;
          }
          assert.deepEqual(suspended, []);
          page.act({ type: 'goTo', generation: page.link.status.generation + BigInt(STEPS) });
          const id = page.request({ type: 'write', format: 'rle' });
          page.act();
          assert.deepEqual(boardIn(page.answersTo(id)[0].result.text), boardIn(out), JSON.stringify(choice));
        }
      });
    }
  });

  describe('give the same verdict', () => {
    const recordings = {
      'right.txt': printout(GLIDER_BOARD, 30),
      'inPlace.txt': printout(GLIDER_BOARD, 5, { isInPlace: true }),
      'klein.txt': `#R Life:K7*,6\n${printout(GLIDER_BOARD, 5)}`,
      'walls.txt': `#R Life:P7,6\n${printout(GLIDER_BOARD, 30)}`,
    };
    const choices = [
      {},
      { edges: 'walls' },
      { edges: 'plane' },
      { rule: 'B36/S125' },
      { rule: ':T7,6' },
      { rule: 'Life:P7,6' },
      { rule: 'Life:K7*,6' },
      { rule: 'Life:T7+1,6' },
      { rule: 'Life:T20,20' },
      { rule: 'Life:T0,0' },
      { rule: '/2/3' },
    ];
    const verdictIn = (page) => page.heard.host.findLast(({ type }) => type === 'check').check;

    for (const [name, text] of Object.entries(recordings)) {
      it(`on ${name}`, () => {
        save(name, text);
        for (const choice of choices) {
          const { out, err } = life(['verify', name, '--json', ...flagsOf(choice)]);
          const { state, sentences } = verdictIn(previewOf(name, text, choice));
          if (out === '') {
            assert.equal(state, 'refused', JSON.stringify(choice));
            assert.ok(err.includes(sentences[0]), `${err} lacks ${sentences[0]}`);
            continue;
          }
          const { answer, proves, messages } = JSON.parse(out);
          assert.deepEqual(
            [state, sentences],
            [proves === 'little' ? 'provesLittle' : answer, messages],
            JSON.stringify(choice),
          );
        }
      });
    }

    it('and neither calls a recording right on a Klein bottle that it has not tried', () => {
      const { state, sentences } = verdictIn(previewOf('a.txt', recordings['right.txt'], { rule: 'Life:K7*,6' }));
      assert.equal(state, 'refused');
      assert.match(sentences[0], /:K7\*,6 cannot be checked/);
    });
  });
});
