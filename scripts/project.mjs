// The project's files and packages. `npm start`, `npm test` and `npm run bench` load this in a fresh clone, to install
// the packages, so it imports none. What needs one to start a program is in system.mjs.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = path.resolve(path.dirname(fileURLToPath(import.meta.url)), '..');
export const readJson = (file, reviver) => JSON.parse(fs.readFileSync(path.join(root, file), 'utf8'), reviver);

/** The manifest as VS Code reads it, with each `%key%` filled in from one of the package.nls files. */
export function manifestIn(nlsFile) {
  const texts = readJson(nlsFile);
  return readJson('package.json', (_, value) =>
    typeof value === 'string' && /^%.+%$/.test(value) ? texts[value.slice(1, -1)] : value,
  );
}

export const manifest = manifestIn('package.nls.json');
export const extensionId = `${manifest.publisher}.${manifest.name}`;
export const vsix = path.join(root, `${manifest.name}-${manifest.version}.vsix`);

/** The options of a program that runs in the project's root and prints to our terminal. */
export const IN_ROOT = { cwd: root, stdio: 'inherit' };

/** Ends this process if the program whose result this is has failed. */
export function exitOnFailure({ status, error }) {
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs a script of the project or of one of its packages. */
export function runNode(script, ...args) {
  exitOnFailure(spawnSync(process.execPath, [path.join(root, script), ...args], IN_ROOT));
}

/** `npm install` writes the lock file a moment after its record of what it installed. */
const LOCK_FILE_LAG_MS = 5000;

/** Installs the packages unless they are newer than the lock file. */
export function installPackages() {
  const changedAt = (file) => fs.statSync(path.join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changedAt('node_modules/.package-lock.json') + LOCK_FILE_LAG_MS > changedAt('package-lock.json')) return;
  // On Windows npm is a .cmd file, which only a shell can run. This line has nothing that needs quoting.
  exitOnFailure(spawnSync('npm ci --ignore-scripts --include=dev', { ...IN_ROOT, shell: true }));
}
