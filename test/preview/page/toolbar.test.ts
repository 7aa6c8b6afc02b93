import assert from 'node:assert/strict';
import { speedForRate } from '../../../src/core/simulation/speed';
import { GLIDER_BOARD } from '../../support/boards';
import { nameOf, openPage } from '../../support/page';

const pressed = (page) =>
  page
    .all('.toolbar button')
    .filter(({ ariaPressed }) => ariaPressed === 'true')
    .map(nameOf);
const executed = (page) => page.host.heard('execute').map(({ command }) => command);

describe('the toolbar', () => {
  it('steps both ways, plays, pauses and resets', () => {
    const page = openPage(GLIDER_BOARD);
    page.click('Step', 5);
    page.click('Step Back');
    page.shows('Generation 4 Population 5');
    assert.equal(page.board(4, 4), '.... ..#. ...# .###');
    page.click('Play');
    assert.equal(page.button('Play'), undefined);
    page.settle(5000);
    page.shows('Repeats every 4 generations, moving');
    page.click('Pause');
    page.click('Reset');
    page.shows('Generation 0 ');
    assert.equal(page.board(4, 4), '.#.. ..#. ###. ....');
  });

  it('has no two buttons alike, and names their keys', () => {
    const page = openPage(GLIDER_BOARD);
    const icons = page.all('.toolbar .codicon').map(({ className }) => className);
    assert.equal(new Set(icons).size, icons.length);
    assert.deepEqual(
      ['Play', 'Step', 'Draw'].map((name) => page.button(name).title),
      ['Play (Space)', 'Step (N)', 'Draw (D)'],
    );
  });

  it('shows which tool and panels are on', () => {
    const page = openPage(GLIDER_BOARD);
    assert.deepEqual(pressed(page), ['Follow the Pattern']);
    for (const name of ['Draw', 'Census', 'Inspector', 'Follow the Pattern']) page.click(name);
    assert.deepEqual(pressed(page), ['Draw', 'Census', 'Inspector']);
    for (const name of ['Select', 'Census', 'Inspector', 'Fit']) page.click(name);
    assert.deepEqual(pressed(page), ['Select', 'Follow the Pattern']);
    page.host.view({ type: 'escape' });
    assert.deepEqual(pressed(page), ['Follow the Pattern']);
  });

  it('shows the speed as a rate, a stride or a power of two', () => {
    const page = openPage(GLIDER_BOARD);
    const badges = new Set();
    for (let speed = 0; speed < 50; speed++) {
      page.host.command({ type: 'setSpeed', speed });
      badges.add(page.text('.speed'));
    }
    for (const badge of ['1/s', '15/s', '×2', '×1024', '×2^32']) assert.ok(badges.has(badge), [...badges].join());
    page.find('.speed').click();
    page.settle();
    assert.deepEqual(executed(page), ['setSpeed']);
  });

  it('cannot step under an unknown rule, until the text is put right', () => {
    const page = openPage('x = 3, y = 3, rule = Wibble\n.A$2.B$3C!');
    page.shows('Looking for');
    page.host.change({ ruleFiles: { Wibble: { folders: [] } } });
    page.shows('"Wibble" is not a known rule');
    const disabled = () =>
      page
        .all('button')
        .filter((each) => each.disabled)
        .map(nameOf);
    assert.equal(page.board(3, 3), '.#. ..# ###');
    assert.deepEqual(disabled(), ['Play', 'Step Back', 'Step', 'Reset']);
    page.host.change({ content: '3o!' });
    assert.deepEqual(disabled(), []);
  });

  it('shows the name, and on a click the comments, with markup as text', () => {
    const page = openPage('#N <img src=x>\n#O Somebody\n#C <script>1</script>\nx = 1, y = 1, rule = <b>\no!');
    assert.equal(page.text('.notes'), '');
    page.click('<img src=x> — Somebody');
    page.shows(/^<img src=x> .*Somebody <script>1<\/script>$/, '.notes');
    assert.deepEqual(page.all('img, script, b'), []);
    page.host.change({ content: '3o!' });
    assert.deepEqual([page.text('.title'), page.text('.notes')], ['', '']);
  });

  it('leaves the keys with the board after a click', () => {
    const page = openPage(GLIDER_BOARD);
    page.button('Step').focus();
    page.settle();
    assert.equal(page.host.heard('focus').at(-1).place, 'controls');
    page.click('Reset');
    assert.ok(document.activeElement === page.canvas);
    assert.equal(page.host.heard('focus').at(-1).place, 'board');
  });

  it("opens VS Code's context menu for more actions", () => {
    const page = openPage(GLIDER_BOARD);
    const sections = [];
    document.addEventListener('contextmenu', ({ target }) =>
      sections.push(JSON.parse(target.dataset.vscodeContext).webviewSection),
    );
    page.click('More Actions');
    assert.deepEqual(sections, ['more']);
  });
});

describe('the status line', () => {
  it('says where the run stands and how the file was read', () =>
    openPage(GLIDER_BOARD).shows(
      /^Generation 0 Population 5 .* Rule: Life \(B3\/S23\) Edges wrap \(Torus 7×6\) Engine: generator$/,
      '.status',
    ));

  it('says when the pattern has died', () => {
    const diehard = '6bo$2o$bo3b3o!';
    const page = openPage(diehard, { start: { speed: speedForRate(60) } });
    page.click('Play');
    page.settle(5000);
    page.shows('Died at generation 130');
  });

  it('asks the host to change whatever is clicked', () => {
    const page = openPage(GLIDER_BOARD);
    for (const name of page.all('.status button').map(nameOf)) page.click(name);
    assert.deepEqual(executed(page), ['goToGeneration', 'readAs', 'changeRule', 'changeEdges', 'chooseEngine']);
  });

  it('marks what the user has chosen', () => {
    const page = openPage('bo$2bo$3o!');
    page.shows('No edges (Plane)');
    assert.deepEqual(page.all('.overridden'), []);
    page.host.change({ choices: { rule: 'B2/S', edges: 'walls' } });
    assert.match(page.all('.overridden').map(nameOf).join(), /^Rule: Seeds \(B2\/S\),Dead edges \(Walls \d+×\d+\)$/);
  });

  it('offers the other edges where it had to guess', () => {
    const page = openPage('.#.\n..#\n###\n');
    page.shows('Plane');
    page.click(nameOf(page.find('.swap')));
    assert.deepEqual(executed(page), ['swapEdges']);
    page.host.change({ content: GLIDER_BOARD });
    assert.equal(page.text('.swap'), '');
  });

  it('is read out at rest, and not during play', () => {
    const page = openPage(GLIDER_BOARD);
    const liveness = () => page.find('.status .group').ariaLive;
    page.click('Play');
    assert.equal(liveness(), 'off');
    page.click('Pause');
    assert.equal(liveness(), 'polite');
  });

  it('names the cell under the pointer', () => {
    const page = openPage(GLIDER_BOARD);
    page.hoverCell(4, 2);
    assert.equal(page.text('.pointer'), 'x 4, y 2');
    page.pointer('pointerleave', [0, 0]);
    assert.equal(page.text('.pointer'), '');
  });
});
