import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { point } from '../support/boards';
import { editor, TextDocumentSaveReason, Uri } from './fakeVscode';
import { openPreview, PreviewRig } from './previewRig';

const BLINKER = 'x = 3, y = 1, rule = B3/S23\n3o!\n';
const GLIDER = 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n';
const ACROSS = new Set(['0,0', '1,0', '2,0']);
const UPRIGHT = new Set(['1,-1', '1,0', '1,1']);
const STEP = { type: 'step', stride: 'generation', direction: 1 };

const highLife = (choices) => ({ ...choices, rule: 'B36/S23' });

/** The target for a piece of a text. */
function partOf(name, text, piece) {
  const start = text.indexOf(piece);
  return { uri: Uri.file(name), range: { start, end: start + piece.length } };
}

describe('a preview that opens', () => {
  it('shows the seed, paused, under the name of its file', async () => {
    const rig = await openPreview({ '/a.rle': BLINKER });
    assert.deepEqual(rig.cells, ACROSS);
    assert.equal(rig.status.motion, 'paused');
    assert.equal(rig.preview.panel.title, 'Preview a.rle');
    assert.equal(editor.contexts['lifePreview.active'], true);
  });

  it('obeys what was asked, and shows what was typed, before its page had loaded', async () => {
    const rig = new PreviewRig({ '/a.rle': GLIDER });
    rig.openPanel('/a.rle');
    const step = rig.preview.run(STEP);
    await rig.settle();
    await rig.user('type', '/a.rle', GLIDER, BLINKER);
    await rig.loadPage();
    assert.equal((await rig.settle(step)).outcome, 'done');
    assert.deepEqual(rig.cells, UPRIGHT);
  });

  it('reads gzip, follows it on disk, and will not draw on it', async () => {
    const rig = await openPreview({ '/a.rle.gz': gzipSync(GLIDER) });
    await rig.user('writeFile', '/a.rle.gz', gzipSync(BLINKER));
    assert.deepEqual(rig.cells, ACROSS);
    assert.equal(await rig.perform({ kind: 'paint', cells: [{ ...point(0, 1), state: 1 }] }), false);
    assert.match(rig.text, /A gzipped file cannot be drawn on/);
  });

  it('says that a file is missing, and shows it once it is there', async () => {
    const rig = await new PreviewRig({}).open('/a.rle');
    assert.match(rig.text, /a\.rle cannot be read: it does not exist/);
    await rig.user('writeFile', '/a.rle', BLINKER);
    assert.deepEqual(rig.cells, ACROSS);
  });

  it('is the same one when the same file is opened again', async () => {
    const rig = await openPreview({ '/a.rle': BLINKER });
    await rig.goTo(1);
    assert.equal(rig.previews.open({ uri: Uri.file('/a.rle') }, 'beside'), rig.preview);
  });
});

describe('a preview of a text that is edited', () => {
  it('follows typing at the same generation, and keeps its board through an error', async () => {
    const rig = await openPreview({ '/a.rle': GLIDER });
    await rig.goTo(3);
    await rig.user('type', '/a.rle', 'bo$2bo$3o', '3o');
    assert.deepEqual([rig.status.generation, rig.cells], [3n, UPRIGHT]);
    await rig.user('type', '/a.rle', '3o', '3?');
    assert.deepEqual(rig.cells, UPRIGHT);
    await rig.user('type', '/a.rle', '3?', '2o$2o');
    assert.deepEqual([rig.status.generation, rig.status.population], [3n, 4n]);
  });

  it('follows a selection as it moves, and says when it is gone', async () => {
    const text = `Notes\n${BLINKER}The end\n`;
    const rig = await new PreviewRig({ '/a.txt': text }).open(partOf('/a.txt', text, BLINKER));
    await rig.user('type', '/a.txt', 'Notes', 'Longer notes');
    await rig.user('type', '/a.txt', '3o', '2o');
    assert.deepEqual([rig.preview.panel.title, rig.status.population], ['Preview a.txt (selection)', 2n]);
    await rig.user('type', '/a.txt', editor.textOf('/a.txt'), 'Nothing');
    assert.deepEqual([rig.preview.panel.title, rig.status.population], ['Preview a.txt (gone)', 2n]);
    assert.match(rig.text, /The selected text is no longer in the file/);
  });

  it('lists the wrong cells of a recording as problems, until they are mended', async () => {
    const across = '-----\n-----\n-***-\n-----\n-----\n';
    const upright = '-----\n--*--\n--*--\n--*--\n-----\n';
    const wrong = upright.replace('-----', '*----');
    const rig = await openPreview({ '/a.life': [across, wrong, across].join('\n') });
    assert.deepEqual(
      editor.problems.map(({ range }) => [range.start.line, range.start.character]),
      [[6, 0]],
    );
    await rig.user('type', '/a.life', wrong, upright);
    assert.deepEqual(editor.problems, []);
  });

  it('writes a gesture into the text, and undoes it', async () => {
    const rig = await openPreview({ '/a.rle': BLINKER });
    await rig.perform({ kind: 'paint', cells: [{ ...point(1, 0), state: 0 }] });
    assert.match(editor.textOf('/a.rle'), /obo!/);
    assert.deepEqual(rig.cells, new Set(['0,0', '2,0']));
    await rig.perform({ kind: 'undo' });
    assert.deepEqual([editor.textOf('/a.rle'), rig.cells], [BLINKER, ACROSS]);
  });

  it('draws neither in a read-only file nor on a later generation', async () => {
    const rig = await openPreview({ '/a.rle': BLINKER });
    const erase = { kind: 'paint', cells: [{ ...point(1, 0), state: 0 }] };
    editor.readOnly.add('/a.rle');
    assert.equal(await rig.perform(erase), false);
    editor.readOnly.clear();
    await rig.goTo(1);
    assert.equal(await rig.perform(erase), false);
    assert.equal(editor.textOf('/a.rle'), BLINKER);
  });
});

describe('cells that float over others', () => {
  /** The left cell has been moved onto the right one, so moving it on shows whether that one was remembered. */
  async function withOneCellOnAnother() {
    const rig = await openPreview({ '/a.rle': 'x = 2, y = 2\n2o$o!\n' });
    await rig.perform({ kind: 'select', from: point(0, 0), to: point(0, 0) });
    await rig.perform({ kind: 'nudge', by: point(1, 0) });
    assert.equal(rig.status.population, 2n);
    assert.equal(editor.contexts['lifePreview.hasSelection'], true);
    return rig;
  }

  it('are dropped by Save', async () => {
    const rig = await withOneCellOnAnother();
    await rig.user('save', '/a.rle');
    assert.equal(editor.contexts['lifePreview.hasSelection'], false);
  });

  it('go on floating through Auto Save, a rename and a reload', async () => {
    const rig = await withOneCellOnAnother();
    await rig.user('save', '/a.rle', TextDocumentSaveReason.AfterDelay);
    await rig.user('rename', '/a.rle', '/b.rle');
    await rig.reload();
    await rig.perform({ kind: 'nudge', by: point(1, 0) });
    assert.equal(rig.status.population, 3n);
  });
});

describe('a preview beside the editor', () => {
  const FILES = { '/a.rle': GLIDER, '/b.rle': BLINKER, '/notes.txt': 'Notes' };

  it('follows the active pattern, at the same speed, and passes over other texts', async () => {
    const rig = await openPreview(FILES);
    await rig.run({ type: 'setSpeed', speed: 5 });
    await rig.user('activate', '/b.rle');
    await rig.user('activate', '/notes.txt');
    assert.deepEqual([rig.preview.panel.title, rig.cells, rig.status.speed], ['Preview b.rle', ACROSS, 5]);
  });

  const base = { content: BLINKER, name: 'other', fileName: 'other.rle', isEarlierSeed: false };
  const REASONS_TO_STAY = {
    'it is locked': (rig) => rig.preview.setLocked(true),
    'it has run, even if it was reset': (rig) => rig.goTo(1).then(() => rig.run({ type: 'reset' })),
    'a rule is chosen': (rig) => rig.choose(highLife),
    'edges are chosen': (rig) => rig.choose((choices) => ({ ...choices, edges: 'walls' })),
    'it is compared': (rig) => rig.settle(rig.preview.comparison.start(base, { dispose: () => undefined })),
    'a command works on it': (rig) => rig.preview.keepPattern(),
  };
  for (const [reason, bringAbout] of Object.entries(REASONS_TO_STAY)) {
    it(`stays with its pattern once ${reason}`, async () => {
      const rig = await openPreview(FILES);
      await bringAbout(rig);
      await rig.user('activate', '/b.rle');
      assert.deepEqual([rig.preview.source.uri.path, rig.status.population], ['/a.rle', 5n]);
    });
  }

  it('stops playing when it is hidden', async () => {
    const rig = await openPreview(FILES);
    void rig.preview.run({ type: 'play' });
    await rig.settle();
    assert.equal(rig.status.motion, 'playing');
    await rig.settle(rig.preview.panel.setVisible(false));
    assert.equal(rig.status.motion, 'paused');
  });

  it('takes up changed settings', async () => {
    const rig = await openPreview(FILES);
    await rig.user('configure', 'lifePreview.speed', 30);
    await rig.user('configure', 'lifePreview.engine', 'hashlife');
    await rig.user('configure', 'lifePreview.colouring', 'age');
    await rig.goTo(1);
    assert.deepEqual([rig.status.pace.rate, rig.status.engine, rig.stored.colouring], [30, 'hashlife', 'age']);
  });
});

describe('a preview whose file moves', () => {
  for (const [from, to, name] of [
    ['/old/a.rle', '/old/b.rle', '/old/b.rle'],
    ['/old', '/new', '/new/a.rle'],
  ]) {
    it(`keeps its run and its choices when ${from} becomes ${to}`, async () => {
      const rig = await openPreview({ '/old/a.rle': GLIDER });
      await rig.choose(highLife);
      await rig.settle(rig.readings.readAs(Uri.file('/old/a.rle'), 'rle'));
      await rig.goTo(3);
      await rig.user('rename', from, to);
      await rig.user('type', name, 'bo$2bo$3o', '3o');
      assert.deepEqual([rig.status.generation, rig.cells], [3n, UPRIGHT]);
      assert.deepEqual(rig.stored.binding.overrides, { rule: 'B36/S23', format: 'rle' });
      assert.equal(rig.stored.binding.uri, `file://${name}`);
    });
  }

  it('stays with an untitled text that is saved', async () => {
    const rig = new PreviewRig({});
    const uri = editor.openUntitled(BLINKER);
    await rig.open({ uri });
    await rig.goTo(1);
    await rig.user('saveAs', uri, '/a.rle');
    assert.deepEqual([rig.preview.panel.title, rig.cells], ['Preview a.rle', UPRIGHT]);
    assert.doesNotMatch(rig.text, /gone/);
  });

  it('keeps the board of a deleted file, and says so until it is back', async () => {
    const rig = await openPreview({ '/a.rle': BLINKER });
    await rig.user('delete', '/a.rle');
    assert.match(rig.text, /The file is gone/);
    assert.deepEqual(rig.cells, ACROSS);
    await rig.user('writeFile', '/a.rle', BLINKER);
    assert.doesNotMatch(rig.text, /gone/);
  });
});

describe('a preview that comes back', () => {
  it('after a reload has its generation, speed, lock and choices', async () => {
    const rig = await openPreview({ '/a.rle': BLINKER });
    await rig.choose(highLife);
    await rig.settle(rig.readings.readAs(Uri.file('/a.rle'), 'rle'));
    await rig.run({ type: 'setSpeed', speed: 5 });
    await rig.settle(rig.preview.setLocked(true));
    await rig.goTo(7);
    await rig.reload();
    assert.deepEqual([rig.status.generation, rig.status.speed, rig.cells], [7n, 5, UPRIGHT]);
    assert.deepEqual([rig.facts.rule, rig.preview.choices.format], ['B36/S23', 'rle']);
    assert.equal(rig.preview.panel.title, '[Preview] a.rle');
  });

  it('finds a file that was renamed while its tab was hidden', async () => {
    const rig = await openPreview({ '/a.rle': BLINKER });
    await rig.goTo(1);
    await rig.reload(() => editor.rename('/a.rle', '/b.rle'));
    assert.deepEqual([rig.preview.panel.title, rig.cells], ['Preview b.rle', UPRIGHT]);
  });

  it('finds its Markdown block after the text above it has changed', async () => {
    const text = `# Notes\n\n\`\`\`rle\n${GLIDER}\`\`\`\n\n\`\`\`rle\n${BLINKER}\`\`\`\n`;
    const rig = await new PreviewRig({ '/a.md': text }).open({ ...partOf('/a.md', text, BLINKER), isBlock: true });
    await rig.reload(() => editor.writeFile('/a.md', `A new first line.\n\n${text}`));
    assert.deepEqual([rig.preview.panel.title, rig.cells], ['Preview a.md (block 2)', ACROSS]);
  });

  it('has its comparison taken up again', async () => {
    const rig = await openPreview({ '/a.rle': BLINKER });
    await rig.settle(rig.preview.comparison.start(undefined, { dispose: () => undefined }, 'HEAD'));
    await rig.reload();
    assert.deepEqual(editor.executed, [['lifePreview.resumeComparing', rig.preview, 'HEAD']]);
  });

  it('in another window has its place, and ends the calls that the old page left open', async () => {
    const rig = await openPreview({ '/a.rle': BLINKER });
    await rig.goTo(7);
    rig.page = undefined;
    const unanswered = rig.preview.run(STEP);
    await rig.settle();
    await rig.loadPage();
    assert.equal((await rig.settle(unanswered)).outcome, 'failed');
    assert.equal(rig.status.generation, 7n);
  });

  it('in another window keeps choices that the old page had not stored yet', async () => {
    const rig = await openPreview({ '/a.rle': BLINKER });
    const { stored } = rig;
    await rig.choose(highLife);
    await rig.settle(rig.preview.setLocked(true));
    rig.stored = stored;
    await rig.loadPage();
    assert.deepEqual([rig.facts.rule, rig.preview.isLocked], ['B36/S23', true]);
  });

  it('in another window fills with the pen that the new page shows', async () => {
    const rig = await openPreview({ '/a.rle': 'x = 8, y = 8, rule = 23/3/3\nA7$7.A!\n' });
    await rig.settle(document.querySelectorAll('input[name=pen]')[2].click());
    await rig.loadPage();
    await rig.perform({ kind: 'selectAll' });
    await rig.perform({ kind: 'fillRandomly' });
    assert.doesNotMatch(editor.textOf('/a.rle'), /B/);
  });

  it('after its worker has died is compared as before', async () => {
    const rig = await openPreview({ '/a.rle': BLINKER });
    const base = { content: 'x = 1, y = 1\no!', name: 'other', fileName: 'other.rle', isEarlierSeed: false };
    await rig.settle(rig.preview.comparison.start(base, { dispose: () => undefined }));
    await rig.settle(rig.workers[0].die());
    assert.equal(rig.status.difference.added, 2n);
  });
});

describe('a preview that closes', () => {
  it('ends its calls, stops listening and frees its keys', async () => {
    const rig = new PreviewRig({ '/a.rle': BLINKER, '/b.rle': GLIDER });
    const listeners = editor.listenerCount;
    await rig.open('/a.rle');
    await rig.user('activate', '/b.rle');
    const playing = rig.preview.run({ type: 'play' });
    await rig.settle();
    rig.preview.panel.dispose();
    assert.equal((await playing).outcome, 'replaced');
    assert.equal((await rig.preview.run(STEP)).outcome, 'replaced');
    assert.equal(editor.listenerCount, listeners);
    assert.equal(editor.contexts['lifePreview.open'], false);
  });
});
