// What the desktop's native parts are given.
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { uriOf } from '../../src/extension/debug/paths';
import { inFolder, open } from './workspace';

const execute = vscode.commands.executeCommand;

/** Runs a command, picks RLE if it asks, and gives the options of its save dialog. */
async function dialogOf(command) {
  const { showSaveDialog, showQuickPick } = vscode.window;
  let options;
  vscode.window.showSaveDialog = async (given) => void (options = given);
  vscode.window.showQuickPick = async (items) => items.find(({ value }) => value === 'rle');
  try {
    await execute(command);
  } finally {
    Object.assign(vscode.window, { showSaveDialog, showQuickPick });
  }
  return [options.defaultUri.path, options.filters];
}

describe('a save dialog', () => {
  it('is given its type, and a name beside the source', async () => {
    await open('my guns/first.one.life', '.#.\n');
    assert.deepEqual(await dialogOf('lifePreview.saveGenerationAs'), [
      inFolder('my guns/first.one-0.rle').path,
      { RLE: ['rle'], 'Gzipped pattern': ['gz'], 'All files': ['*'] },
    ]);
    for (const type of ['Png', 'Svg', 'Gif']) {
      assert.deepEqual(await dialogOf(`lifePreview.export${type}`), [
        inFolder(`my guns/first.one-0.${type.toLowerCase()}`).path,
        { [`${type.toUpperCase()} image`]: [type.toLowerCase()] },
      ]);
    }
  });

  it('starts in the workspace for a source that has no folder', async () => {
    const provider = vscode.workspace.registerTextDocumentContentProvider('old', {
      provideTextDocumentContent: () => '3o!',
    });
    await vscode.window.showTextDocument(vscode.Uri.parse('old:/elsewhere/row.rle'));
    const [path] = await dialogOf('lifePreview.exportPng');
    provider.dispose();
    assert.equal(path, inFolder('row-0.png').path);
  });
});

describe("a launch configuration's program", () => {
  const folder = vscode.Uri.parse('file:///c:/work');
  for (const [program, uri] of [
    ['C:\\My Patterns\\gun.rle', 'file:///c:/My Patterns/gun.rle'],
    ['c:\\work/guns/gun.rle', 'file:///c:/work/guns/gun.rle'],
    ['\\\\server\\share\\gun.rle', 'file://server/share/gun.rle'],
    ['guns\\gun.rle', 'file:///c:/work/guns/gun.rle'],
    ['../gun.rle', 'file:///c:/gun.rle'],
    ['/home/me/gun.rle', 'file:///home/me/gun.rle'],
    ['untitled:Untitled-1', 'untitled:Untitled-1'],
  ])
    it(`can be ${program}`, () => assert.equal(uriOf(program, folder).toString(true), uri));
});
