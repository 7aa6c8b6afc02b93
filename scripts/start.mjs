// `npm start`: installs, builds, and opens an editor on a sample pattern with the extension loaded.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { findEditor, installExtension, makeProfile, serve } from './editor.mjs';
import { findOnPath, installPackages, root, run, runNode, vsix } from './project.mjs';

installPackages();
runNode('scripts/package.mjs');
const editor = await findEditor();
const profile = makeProfile({
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'security.workspace.trust.enabled': false,
  'chat.disableAIFeatures': true,
  'git.openRepositoryInParentFolders': 'never',
});
await installExtension(editor, profile, vsix);

// A copy, so that drawing leaves the checkout alone and is still there next time.
const folder = path.join(root, 'out/playground');
const sample = path.join(folder, 'glider.life');
fs.cpSync(path.join(root, 'media/samples'), folder, { recursive: true, force: false });
fs.cpSync(path.join(root, 'media/library'), path.join(folder, 'library'), { recursive: true, force: false });

if (editor.kind === 'desktop') {
  run(editor.program, [...profile.args, folder, sample]);
} else {
  const address = (await serve(editor, profile))(folder, { openFile: sample });
  console.log(`\nOpen ${address}\nThen press Ctrl+K V in the pattern. Ctrl+C here stops the editor.`);
  const opener = process.stdout.isTTY && findOnPath(process.platform === 'darwin' ? 'open' : 'xdg-open');
  if (opener) spawn(opener, [address], { stdio: 'ignore', detached: true }).unref();
}
