import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { desktopAt } from '../../scripts/editor.mjs';
import { manifest } from '../../scripts/project.mjs';
import { isSameUri, pathWithin } from '../../src/extension/uris';
import { scratch } from '../support/command';

function on(platform, work) {
  const real = Object.getOwnPropertyDescriptor(process, 'platform');
  Object.defineProperty(process, 'platform', { value: platform });
  try {
    return work();
  } finally {
    Object.defineProperty(process, 'platform', real);
  }
}

const uri = (path, scheme = 'file', query = '') => ({ scheme, authority: '', path, query });

describe('URIs', () => {
  it('ignore case where the file system does', () => {
    const areSame = (scheme) => (platform) =>
      on(platform, () => isSameUri(uri('/C:/Life/Gun.rle', scheme), uri('/c:/life/gun.RLE', scheme)));
    assert.deepEqual(['win32', 'darwin', 'linux'].map(areSame('file')), [true, true, false]);
    assert.deepEqual(['win32', 'darwin', 'linux'].map(areSame('vscode-vfs')), [false, false, false]);
    assert.equal(isSameUri(uri('/a.rle', 'git', 'HEAD'), uri('/a.rle', 'git', 'HEAD~1')), false);
  });

  it('lie within a folder however that is spelled, and keep their own spelling', () => {
    const within = (folder) => on('win32', () => pathWithin(uri(folder), uri('/c:/Life/Guns/Gosper.rle')));
    assert.deepEqual(['/C:/life', '/c:/life/guns/gosper.rle', '/c:/Life/Gun', '/d:/Life'].map(within), [
      '/Guns/Gosper.rle',
      '',
      undefined,
      undefined,
    ]);
  });
});

describe('desktop VS Code', () => {
  it('is found in its bundle on macOS, whatever the program is called', () => {
    const bundle = path.join(scratch, 'Visual Studio Code.app');
    fs.mkdirSync(path.join(bundle, 'Contents'), { recursive: true });
    fs.writeFileSync(
      path.join(bundle, 'Contents/Info.plist'),
      '<key>CFBundleExecutable</key>\n\t<string>Code</string>',
    );
    for (const given of [bundle, path.join(bundle, 'Contents/MacOS/Electron')])
      assert.equal(desktopAt(given).program, path.join(bundle, 'Contents/MacOS/Code'));
    assert.equal(desktopAt('/opt/my.app/code').program, '/opt/my.app/code');
  });

  it('has Cmd on macOS for every key with Ctrl', () => {
    const keys = manifest.contributes.keybindings.filter(({ key, when }) => /ctrl/.test(key) && !/!isMac/.test(when));
    assert.ok(keys.length > 0);
    for (const { key, mac } of keys) assert.equal(mac, key.replaceAll('ctrl', 'cmd'));
  });
});
