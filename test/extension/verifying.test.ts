import assert from 'node:assert/strict';
import { addVerifyingCommand } from '../../src/extension/commands/verify';
import { GLIDER_BOARD, keysOf, patternFrom, picture } from '../support/boards';
import { printout } from '../support/recordings.mjs';
import { editor, Uri } from './fakeVscode';
import { openPreview } from './previewRig';

const CROWD = `
  .#..##.#..#. ##.#...##..# ..##.#..#.#. #...###...## .##..#.#.#.. ..#.##...###
  #.#...#.##.. .###.#....#. #..#..###..# ..#.#..#.##. ##...##.#... .#.##....#.#`;
const SIZE = 12;
const RIGHT = printout(CROWD, 5);
const WRONG = printout(CROWD, 5, { isInPlace: true });

const boardsOf = (text) => text.split('\n\n').map((block) => block.replace(/^.*\n/, '').trim());
const keysIn = (drawing) => keysOf(patternFrom(drawing).cells);
/** Nothing parts the boards, so the text opens as one tall board. */
const runTogether = (text) => `${boardsOf(text).join('\n')}\n`;
/** The symbol that is usually alive is the dead one. */
const inverted = (text) => text.replace(/[.#]/g, (symbol) => (symbol === '#' ? '.' : '#'));

/** Runs Life: Verify Recording while the preview is active. */
function verify(rig) {
  let run;
  addVerifyingCommand({ previews: rig.previews, readings: rig.readings, add: (_name, handler) => (run = handler) });
  return rig.settle(run());
}

async function assertPlays(rig, text) {
  const boards = boardsOf(text);
  assert.equal(rig.status.last, BigInt(boards.length - 1));
  for (const [number, board] of boards.entries()) {
    await rig.goTo(number);
    assert.equal(picture(rig.cells), picture(keysIn(board)));
  }
}

describe('a text that the judge reads in its own way', () => {
  it('stays one board when it is opened, and is cut when it is verified', async () => {
    const rig = await openPreview({ '/a.life': runTogether(RIGHT) });
    assert.deepEqual([rig.verdicts, rig.status.last, rig.facts.grid.height], [[], undefined, 5 * SIZE]);
    await verify(rig);
    assert.deepEqual([rig.verdicts, rig.facts.grid.height], [['right'], SIZE]);
    assert.match(rig.text, /Read as a printout of 5 boards/);
    await assertPlays(rig, RIGHT);
    await rig.click('Stop verifying');
    assert.deepEqual([rig.verdicts, rig.status.last, rig.facts.grid.height], [[], undefined, 5 * SIZE]);
  });

  it('keeps that reading and its place over a reload, and through edits', async () => {
    const rig = await openPreview({ '/a.life': runTogether(RIGHT) });
    await verify(rig);
    await rig.goTo(3);
    await rig.reload();
    assert.deepEqual([rig.verdicts, rig.status.generation, rig.status.last], [['right'], 3n, 4n]);
    const lastBoard = boardsOf(RIGHT)[4];
    const at = 5 * (SIZE + 1) + 6;
    const flipped = lastBoard.slice(0, at) + inverted(lastBoard[at]) + lastBoard.slice(at + 1);
    await rig.user('type', '/a.life', lastBoard, flipped);
    assert.deepEqual([rig.verdicts, rig.status.generation], [['wrong'], 3n]);
    const places = editor.problems.map(({ range: { start } }) => [start.line, start.character]);
    assert.deepEqual(places, [[4 * SIZE + 5, 6]]);
    await rig.click('Go to board 4');
    assert.deepEqual([...keysOf(rig.frame.judged.mistakes.cells)], ['6,5']);
  });

  it('shows the other symbol as alive, and cannot be drawn on', async () => {
    const text = inverted(RIGHT);
    const rig = await openPreview({ '/a.life': text });
    await assertPlays(rig, RIGHT);
    await rig.goTo(0);
    await rig.perform({ kind: 'paint', cells: [{ x: 0n, y: 0n, state: 1 }] });
    assert.match(rig.text, /cannot be drawn on/);
    assert.equal(editor.textOf('/a.life'), text);
  });

  it('sets the errors of the ordinary reading aside, and goes to the first wrong board', async () => {
    const rig = await openPreview({ '/a.life': WRONG.replaceAll('#', '[x]').replaceAll('.', '[ ]') });
    await verify(rig);
    assert.deepEqual([rig.verdicts, rig.status.generation], [['wrong'], 1n]);
    assert.equal(document.querySelector('.problems').textContent, '');
    assert.ok(rig.previews.isReadByJudge(Uri.file('/a.life')));
    await assertPlays(rig, WRONG);
  });

  it('plays boards of several sizes', async () => {
    const text = `${printout(GLIDER_BOARD, 4)}\n${RIGHT}`;
    const rig = await openPreview({ '/a.life': text });
    assert.match(rig.text, /They differ in size/);
    await assertPlays(rig, text);
  });

  it('plays pairs on the plane, where they lie', async () => {
    const lines = ['{(-1, 0), (0, 0), (1, 0)}', '{(0, -1), (0, 0), (0, 1)}', '{(-1, 0), (0, 0), (1, 0)}'];
    const rig = await openPreview({ '/a.txt': lines.join('\n') });
    await verify(rig);
    assert.deepEqual(
      [rig.verdicts, rig.facts.grid, [...rig.cells].sort()],
      [['provesLittle'], undefined, ['0,-1', '0,0', '0,1']],
    );
  });

  it('takes the size and the live symbols from the user, and keeps them', async () => {
    // Boards of noise say nothing of where they end.
    const [first] = boardsOf(RIGHT);
    const second = first.split('\n').reverse().join('\n');
    const rig = await openPreview({ '/a.life': `${first}\n${second}\n` });
    await verify(rig);
    assert.deepEqual([rig.verdicts, rig.status.last], [['refused'], undefined]);
    editor.answers = ['12x12', '#'];
    await rig.click('Give the size and the live symbols…');
    await rig.reload();
    assert.deepEqual(rig.preview.choices.printout, { size: { width: SIZE, height: SIZE }, alive: '#' });
    assert.deepEqual([rig.verdicts, rig.status.last], [['undecided'], 1n]);
    await assertPlays(rig, `Board 0\n${first}\n\nBoard 1\n${second}`);
  });
});

describe("a recording's verdict", () => {
  it('is out of date while the text has an error, and is never right of a board that was not read', async () => {
    const rig = await openPreview({ '/a.life': `# rule: B3/S23\n${RIGHT}` });
    assert.deepEqual(rig.verdicts, ['right']);
    await rig.user('type', '/a.life', 'B3/S23', 'B3/S2x');
    assert.deepEqual(rig.verdicts, ['outdated']);
    await rig.user('type', '/a.life', 'B3/S2x', 'B3/S23');
    assert.deepEqual(rig.verdicts, ['right']);
    const lastBoard = boardsOf(RIGHT)[4];
    await rig.user(
      'type',
      '/a.life',
      lastBoard,
      lastBoard.replace(/[.#]/g, (_symbol, at) => (at * at) % 7),
    );
    assert.notDeepEqual(rig.verdicts, ['right']);
    await verify(rig);
    assert.deepEqual(rig.verdicts, ['undecided']);
  });
});
