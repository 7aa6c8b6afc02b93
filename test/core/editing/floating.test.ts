import assert from 'node:assert/strict';
import { fullRuleText } from '../../../src/core/life/pattern';
import { assertCells, cellsFrom, point, rows } from '../../support/boards';
import { Rig } from '../../support/drawingRig';

const SHIP = 'bo2bo$o$o3bo$4o!';
const GUN =
  'x = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!';
const BLOCK = rows(`.............. .............. .............. ......##...... ......##......
  .............. .............. ..............`);
const BRAIN = 'x = 3, y = 2, rule = /2/3\nAB$2.B!\n';

const drag = (from, to) => ({ kind: 'drag', from, to });
const paste = (text, pointer = [0, 0]) => ({ kind: 'paste', text, pointer });
const pasteAt = (text, corner) => [drag(corner, corner), paste(text)];
const paint = (x, y) => ({ kind: 'paint', cells: [[x, y, 1]] });
const times = (count, gesture) => Array(count).fill(gesture);
const right = (count) => times(count, { kind: 'nudge', by: [1, 0] });
const statesIn = (rig) => Array.from(rig.cells, ({ x, y, state }) => `${x},${y}=${state}`).join(' ');
const refusalIn = (rig) => rig.log.at(-1).answer.refusal?.code;

/** A glider that floats over the block, and hides three of its cells. */
async function overlapping() {
  const rig = new Rig(BLOCK);
  await rig.do(...pasteAt('bo$2bo$3o!', [5, 2]));
  assert.equal(rig.cells.population, 6n);
  return rig;
}

describe('floating cells', () => {
  it('pass over a block and leave it whole', async () => {
    const rig = new Rig(BLOCK);
    await rig.do(...pasteAt('bo$2bo$3o!', [2, 3]), ...right(9));
    assertCells(rig.cells, cellsFrom('##....#. ##.....# .....###', 6, 3));
  });

  it('leave a gun whole when a ship is inserted on it and dragged clear', async () => {
    const rig = new Rig(GUN);
    await rig.do(paste(SHIP, [14, 5]), drag([14, 5], [14, 25]));
    assert.equal(rig.cells.population, 45n);
  });

  it('stop at the edge of a board', async () => {
    const rig = new Rig(rows('##.. ....'));
    await rig.do('selectAll', ...right(5));
    assert.equal(rig.text, rows('..## ....'));
  });

  it('turn whole after a drag is undone', async () => {
    const rig = new Rig('x = 0, y = 0\n!');
    await rig.do(...pasteAt(SHIP, [0, 0]), drag([1, 1], [4, 3]), 'undo', 'rotate');
    assertCells(rig.cells, '###. #..# #... #... .#.#');
  });

  it('turn twice in a row without tearing', async () => {
    const rig = new Rig('x = 0, y = 0\n!');
    await rig.do(...pasteAt('9o$o$o7bo!', [0, 0]), 'rotate', 'rotate');
    assertCells(rig.cells, '#.......# ........# #########');
  });

  it('give back what they covered when they are cut, and a second cut keeps the clipboard', async () => {
    const rig = await overlapping();
    await rig.do('cut', 'cut');
    assert.deepEqual([rig.text, rig.clipboard], [BLOCK, 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n']);
  });

  it('float again when their dropping is undone', async () => {
    const rig = await overlapping();
    await rig.do(...right(1), 'deselect', 'undo', ...right(5));
    assert.equal(rig.cells.population, 9n);
  });

  it('go on floating while a comment is typed, and through an error', async () => {
    const rig = await overlapping();
    const { text } = rig;
    for (const typed of [`${text}?`, `// a comment\n${text}`]) rig.type(typed);
    await rig.do(...right(5));
    assert.equal(rig.cells.population, 9n);
  });

  it('are dropped when one of them is typed over', async () => {
    const rig = await overlapping();
    rig.type(rig.text.replace('#', '.'));
    const { text } = rig;
    await rig.do(...right(5));
    assert.equal(rig.text, text);
  });

  it('float in a second preview too, and after the first has closed', async () => {
    const rig = await overlapping();
    rig.pages.pop().link.dispose();
    rig.page = rig.openPage();
    await rig.do(...right(5));
    assert.equal(rig.cells.population, 9n);
  });

  it('keep their states in a file that has none left', async () => {
    const rig = new Rig('x = 3, y = 1, rule = /2/3\nABA!');
    await rig.do('selectAll', 'cut', paste(undefined));
    assert.equal(statesIn(rig), '0,0=1 1,0=2 2,0=1');
  });

  it('keep their states through cut, copy, paste, move and rotate', async () => {
    const rig = new Rig(BRAIN);
    await rig.do('selectAll', 'cut', paste(undefined));
    assert.equal(statesIn(rig), '0,0=1 1,0=2 2,1=2');
    await rig.do('rotate', ...right(1));
    assert.equal(statesIn(rig), '2,0=1 2,1=2 1,2=2');
    await rig.do('copy', paste(undefined));
    assert.equal(statesIn(rig), '2,0=1 6,0=1 2,1=2 6,1=2 1,2=2 5,2=2');
    assert.deepEqual(rig.questions, []);
  });
});

describe('a paste', () => {
  it('lands at the corner of the selection, or around the pointer, and on the board', async () => {
    const rig = new Rig(rows('..... ..... .....'));
    await rig.do(...pasteAt('2o!', [1, 0]), 'deselect', paste('3o!', [9, 2]));
    assert.equal(rig.text, rows('.##.. ..... ..###'));
  });

  for (const [what, between] of [
    ['floats', []],
    ['was dropped', ['deselect']],
  ]) {
    it(`does not hide on one that ${what}`, async () => {
      const rig = new Rig(BLOCK.replaceAll('#', '.'));
      await rig.do(paste('bo$2bo$3o!', [12, 1]), ...between, paste('bo$2bo$3o!', [12, 1]));
      assert.equal(rig.cells.population, 10n);
    });
  }

  it('is refused when it is larger than the board', async () => {
    const rig = new Rig(BLOCK);
    await rig.do(paste(GUN));
    assert.deepEqual([rig.text, refusalIn(rig)], [BLOCK, 'editing.largerThanBoard']);
  });

  const LOSSES = [
    ['another rule', 'x = 3, y = 1, rule = B36/S23\n3o!', /rule B36\/S23, and this file has B3\/S23/],
    ['states', BRAIN, /has states/],
    ['marks', 'x = 3, y = 1, rule = LifeHistory\nABC!', /marks/],
    ['a warning', 'x = 3, y = 3\nbo$2bo$3o', /does not end with "!"/],
  ];
  for (const [what, text, said] of LOSSES) {
    it(`with ${what} asks first, and can be called off`, async () => {
      const rig = new Rig(BLOCK);
      await rig.do(paste(text));
      assert.match(rig.questions[0].details.join('\n'), said);
      assert.equal(rig.text, BLOCK);
      rig.choice = rig.questions[0].choices[0].label;
      await rig.do(paste(text));
      assert.ok(rig.cells.population > 4n);
      assert.equal(fullRuleText(rig.reading.pattern), 'B3/S23:T14,8');
    });
  }

  it('never brings its rule at the cost of text that was not read', async () => {
    const original = 'x = 1, y = 1\no!\nx = 2, y = 1\n2o!\n';
    const rig = new Rig(original);
    rig.choice = 'Paste and Use B36/S23';
    await rig.do(paste(LOSSES[0][1], [2, 2]));
    assert.equal(rig.text, 'x = 4, y = 3, rule = B36/S23\no2$b3o!\nx = 2, y = 1\n2o!\n');
  });

  for (const original of ['#C a\nx = 1, y = 1, rule = Life:T9,9\no!', '#C a\no!', '!a\nO\n', `// a\n${BLOCK}`]) {
    it(`can bring its rule into ${JSON.stringify(original.slice(0, 30))}, as one undo`, async () => {
      const rig = new Rig(original);
      const { grid, cells } = rig.reading.pattern;
      rig.choice = 'Paste and Use B36/S23';
      await rig.do(paste(LOSSES[0][1], [2, 2]));
      const after = rig.reading.pattern;
      assert.deepEqual(
        [after.rule.text, after.grid, after.cells.population, after.comments],
        ['B36/S23', grid, cells.population + 3n, ['a']],
      );
      await rig.do('undo');
      assert.equal(rig.text, original);
    });
  }
});

describe('undo on the board', () => {
  const strokes = Array.from({ length: 8 }, (_, x) => paint(x, 0));

  it('makes eight of eight quick undos and redos', async () => {
    const rig = new Rig(rows('......... .........'));
    await rig.do(...strokes, ...times(8, 'undo'));
    assert.equal(rig.cells.population, 0n);
    await rig.do(...times(8, 'redo'));
    assert.equal(rig.text, rows('########. .........'));
  });

  it('follows an undo in the text, with the floating cells', async () => {
    const rig = await overlapping();
    await rig.do(...right(5));
    rig.stepInText('undo');
    await rig.do('clear');
    assert.equal(rig.text, BLOCK);
  });

  it('is itself undone by an undo in the text', async () => {
    const rig = new Rig(BLOCK);
    await rig.do(paint(0, 0), 'undo');
    rig.stepInText('undo');
    assert.equal(rig.cells.population, 5n);
    await rig.do('undo');
    assert.equal(rig.text, BLOCK);
  });

  it('takes typing as a step of its own, which redo brings back', async () => {
    const rig = new Rig(BLOCK, { isEditor: true });
    await rig.do(paint(0, 0));
    const drawn = rig.text;
    for (const comment of ['// a', '// ab']) rig.type(`${comment}\n${drawn}`);
    await rig.do('undo');
    assert.equal(rig.text, drawn);
    await rig.do('undo', 'redo', 'redo');
    assert.equal(rig.text, `// ab\n${drawn}`);
  });

  it("uses the document's own stack in a custom editor, which clears the unsaved mark", async () => {
    const rig = new Rig(BLOCK, { isEditor: true });
    await rig.do(paint(0, 0), paint(1, 0), 'undo', 'undo');
    assert.deepEqual([rig.text, rig.past], [BLOCK, []]);
  });
});

describe('a stroke', () => {
  it('that races with typing is drawn in the new text', async () => {
    const rig = new Rig(rows('... ...'));
    const { write } = rig.sheet;
    rig.sheet.write = (edits) => {
      const writing = write(edits);
      rig.sheet.write = write;
      rig.type(`// typed\n${rows('#.. ...')}`);
      return writing;
    };
    await rig.do(paint(2, 1));
    assert.equal(rig.text, `// typed\n#R B3/S23:T3,2\n${rows('#.. ..#')}`);
  });

  const BOARDS = [
    '.#.\n...\n',
    '#R B3/S23:P3,2\n.#.\n...\n',
    '!Rule: B3/S23:T3,2\n.O\n',
    'x = 1, y = 1, rule = Life:T3,3\no!',
  ];
  for (const original of BOARDS) {
    it(`outside the board of ${JSON.stringify(original)} is refused, until the edges are the plane`, async () => {
      const bounded = new Rig(original);
      await bounded.do(paint(-3, 5));
      assert.deepEqual([bounded.text, refusalIn(bounded)], [original, 'editing.outsideBoard']);
      const rig = new Rig(original, { isOnPlane: true });
      const [first] = rig.cells;
      await rig.do(paint(-3, 5), paint(6, -2));
      const { camera } = rig.page;
      assertCells(rig.cells.moved(point(-camera.x, -camera.y)), new Set([`${first.x},${first.y}`, '-3,5', '6,-2']));
      assert.equal(rig.reading.pattern.grid.surface, bounded.reading.pattern.grid.surface);
    });
  }
});
