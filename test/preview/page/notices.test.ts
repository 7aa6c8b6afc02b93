import assert from 'node:assert/strict';
import { GLIDER_BOARD, point } from '../../support/boards';
import { openPage } from '../../support/page';

const GLIDER_RLE = 'bo$2bo$3o!';
const notices = (page) => page.text('.notices');

describe("a file's problems", () => {
  it('keep a stale board, and lead to their place', () => {
    const page = openPage(GLIDER_BOARD);
    page.click('Step', 4);
    page.host.change({ content: GLIDER_BOARD.replace('\n', '\n?') });
    page.shows(/^Stale board\. Line 2, column 1: Found "\?"/, '.notices');
    assert.ok(page.canvas.classList.contains('stale'));
    assert.equal(page.board(4, 4), '.... ..#. ...# .###');
    assert.equal(page.button('Dismiss'), undefined);
    page.click(/^Line 2/);
    assert.deepEqual(page.host.heard('revealText')[0].range, { start: 8, end: 9 });
    page.host.change({ content: GLIDER_BOARD });
    assert.deepEqual([notices(page), page.canvas.className], ['', '']);
  });

  it('show one at first, unfold, and can be dismissed if none is an error', () => {
    const page = openPage('x = 1, y = 1\nbo$2bo$3o');
    assert.equal(page.all('.notice').length, 1);
    page.click(/1 more/);
    assert.equal(page.all('.notice').length, 2);
    page.click(/less/);
    assert.equal(page.all('.notice').length, 1);
    page.click('Dismiss');
    assert.equal(notices(page), '');
  });

  it('lead into the rule file that has the fault', () => {
    const text = '@RULE Mine\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,7\n';
    const page = openPage('x = 1, y = 1, rule = Mine\nA!');
    page.host.change({ ruleFiles: { Mine: { file: { text, place: 'Mine.rule' }, folders: [] } } });
    page.click(/Mine\.rule/);
    assert.deepEqual(page.host.heard('revealRule'), [{ type: 'revealRule', line: 6, column: 11 }]);
  });

  it('include what is past a limit', () => openPage('1000000000000000o!').shows('past the limit', '.notices'));
});

describe('a notice', () => {
  it('says why a command failed, until the next move', () => {
    const page = openPage('3o!');
    assert.equal(page.host.command({ type: 'runToCell', cell: point(9, 9) }).outcome, 'failed');
    page.shows('gets no turn', '.notices');
    page.click('Step');
    assert.equal(notices(page), '');
  });

  it('says that a choice is suspended, for as long as it is', () => {
    const page = openPage('b2o$2o$bo!', { choices: { edges: 'torus' } });
    page.host.change({ content: '#CXRLE Pos=3000000000,0\nb2o$2o$bo!' });
    page.shows(/not used for now.*Plane/);
    page.host.change({ content: 'b2o$2o$bo!' });
    page.shows(/^(?!.*not used).*Torus/);
  });

  it('that was dismissed stays away until its text changes', () => {
    const page = openPage(GLIDER_BOARD);
    const lose = (whyGone) => page.host.send({ type: 'binding', binding: page.host.binding, whyGone });
    lose('The file is gone.');
    page.click('Step');
    page.shows(/The file is gone.*Generation 1 /);
    page.click('Dismiss');
    lose('The file is gone.');
    assert.equal(notices(page), '');
    lose('The block is gone.');
    assert.equal(notices(page), 'The block is gone.');
  });

  it('says where the pattern went once the user has moved the camera', () => {
    const page = openPage(GLIDER_RLE);
    const isFollowing = () => page.button('Follow the Pattern').ariaPressed;
    page.host.command({ type: 'goTo', generation: 1000n });
    assert.deepEqual([page.board(3, 3, 250, 250), isFollowing()], ['.#. ..# ###', 'true']);
    page.drag([251, 251], [252, 251]);
    assert.equal(isFollowing(), 'false');
    page.host.command({ type: 'goTo', generation: 2000n });
    page.click('Show it');
    assert.deepEqual([page.board(3, 3, 500, 500), notices(page)], ['.#. ..# ###', '']);
  });

  it('follows a comparison through the generations, and offers to stop it', () => {
    const page = openPage(GLIDER_BOARD);
    const compare = (content, isEarlierSeed = false) =>
      page.host.command({ type: 'compare', base: { content, name: 'theirs', fileName: 'b.cells', isEarlierSeed } });
    compare('!\nO.O\n.OO\n.O.\n');
    page.shows(/Compared with theirs: \d cells? only here/);
    page.click('Step');
    page.shows('every cell is the same');
    compare('!\nO.O\n.OO\n.O.\n.O.\n');
    page.shows('0 cells only here (+), 1 only there');
    page.click('Reset');
    compare(GLIDER_BOARD.replace('#', '.'), true);
    page.shows('1 cell added (+), 0 removed');
    page.click('Stop comparing');
    assert.equal(page.host.heard('execute').at(-1).command, 'stopComparing');
    page.host.command({ type: 'compare' });
    assert.equal(notices(page), '');
  });

  it('says that the host has stalled, until it answers again', () => {
    const page = openPage(GLIDER_BOARD);
    const ping = (times) => {
      for (let count = 0; count < times; count++) {
        page.browser.fireIntervals();
        page.settle();
      }
    };
    ping(10);
    page.host.isStalled = true;
    ping(3);
    assert.equal(notices(page), '');
    ping(1);
    page.shows('The extension is not answering');
    page.host.isStalled = false;
    ping(1);
    assert.equal(notices(page), '');
  });
});
