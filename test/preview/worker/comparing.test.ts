import assert from 'node:assert/strict';
import { library } from '../../../src/core/formats/library';
import { writePattern } from '../../../src/core/formats/write';
import { picture, point, rows } from '../../support/boards';
import { keysInFrame, openSession } from '../../support/session';

const GLIDER_RLE = 'bo$2bo$3o!';

function compare(page, content, base = {}) {
  const { added, removed, changed } = page.act({
    type: 'compare',
    base: { content, name: 'b', fileName: 'a.cells', isEarlierSeed: true, ...base },
  }).difference;
  return [added, removed, changed].map(Number);
}

const plaintext = (drawing) => `!\n${rows(drawing)}\n`;
const sinceHead = (before, now) => compare(openSession(plaintext(now), { fileName: 'a.cells' }), plaintext(before));

describe('comparing a drawn file with HEAD', () => {
  it('marks the glider that was moved, and not the block beside it', () => {
    const before = plaintext('OO....O OO.....O .....OOO');
    const page = openSession(plaintext('OO.......O OO........O ........OOO'), { fileName: 'a.cells' });
    assert.deepEqual(compare(page, before), [5, 5, 0]);
    const { viewport, base } = page.frame();
    assert.equal(picture(keysInFrame({ viewport, cells: base })), `at 0,0\n${rows('##....#. ##.....# .....###')}`);
    assert.deepEqual(
      sinceHead('OO...O..O OO.......O .....O...O ......OOOO', 'OO OO . . . .....O..O .........O .....O...O ......OOOO'),
      [9, 9, 0],
    );
  });

  it('counts a lone pattern that was moved', () => {
    assert.deepEqual(sinceHead('.O ..O OOO', '....O .....O ...OOO'), [5, 5, 0]);
    assert.deepEqual(sinceHead('.O ..O OOO', '. . . .O ..O OOO'), [5, 5, 0]);
    assert.deepEqual(sinceHead('.OOO.', '..OOO'), [1, 1, 0]);
  });

  it('counts one cell when the text has grown up or to the left for it', () => {
    const { pattern } = library().find(({ name }) => name.startsWith('Gosper'));
    const gun = writePattern(pattern, 'plaintext').text.replace(/^!.*\n/gm, '');
    assert.deepEqual(sinceHead(gun, `.....O . ${gun}`), [1, 0, 0]);
    assert.deepEqual(sinceHead('.O ..O OOO', '.O . .O ..O OOO'), [1, 0, 0]);
    assert.deepEqual(sinceHead('.O ..O OOO', 'O..O ....O ..OOO'), [1, 0, 0]);
  });

  it('knows how far drawing has grown the text, which the text alone cannot tell', () => {
    const page = openSession(plaintext('.O ..O OOO'), { fileName: 'a.cells' });
    compare(page, plaintext('.O ..O OOO'), { origin: point(0, 0) });
    page.change({ content: plaintext('.O... ..O... OOO...'), origin: point(3, 0), isDrawn: true });
    const { added, removed } = page.act().difference;
    assert.deepEqual([added, removed], [5n, 5n]);
  });
});

describe('comparing', () => {
  it('shows a move where the file has places, and follows the generations for another file', () => {
    const page = openSession('#CXRLE Pos=9,0\nbo$2bo$3o!');
    assert.deepEqual(compare(page, GLIDER_RLE, { fileName: 'a.rle' }), [5, 5, 0]);
    page.act({ type: 'goTo', generation: 2n });
    assert.deepEqual(compare(page, '!\n..O\nO.O\n.OO\n', { isEarlierSeed: false }), [0, 0, 0]);
  });

  it('counts changes of state', () => {
    const wires = (cells) => `x = 5, y = 1, rule = WireWorld\n${cells}!`;
    for (const isEarlierSeed of [true, false])
      assert.deepEqual(
        compare(openSession(wires('BA2CC')), wires('CBAC'), { fileName: 'a.rle', isEarlierSeed }).slice(1),
        [0, 3],
      );
    assert.deepEqual(compare(openSession(wires('AB')), '2o!', { fileName: 'a.rle' }), [0, 0, 1]);
  });
});
