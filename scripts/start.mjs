// `npm start`: installs, builds, and opens an editor on a sample pattern with the extension loaded.
import path from 'node:path';
import { installPackages, root, runNode } from './project.mjs';

installPackages();
// These need the packages.
const { default: open } = await import('open');
const { findEditor, serve } = await import('./editor.mjs');
const { makePlayground } = await import('./playground.mjs');
const { run } = await import('./system.mjs');

runNode('scripts/package.mjs');
const editor = await findEditor();
const folder = path.join(root, 'out/playground');
const profile = await makePlayground(editor, folder);

if (editor.kind === 'desktop') {
  run(editor.program, [...profile.args, folder]);
} else {
  const addressOf = await serve(editor, profile);
  const address = addressOf(folder);
  console.log(`\nOpen ${address}\nThen press Ctrl+K V in the pattern. Ctrl+C here stops the editor.`);
  // The address has been printed, so the editor is of use even where no browser can be started.
  if (process.stdout.isTTY) await open(address).catch((error) => console.error(error.message));
}
