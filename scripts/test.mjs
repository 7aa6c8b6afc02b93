// `npm test`: installs, then runs every stage. `npm test -- unit e2e` runs some, and options go on to mocha.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { exitOnFailure, IN_ROOT, installPackages, root, runNode } from './project.mjs';

installPackages();
// These need the packages.
const { findChromium } = await import('../test/support/browser.mjs');
const { findDebuggers } = await import('../test/support/debuggers.mjs');
const { ensurePython } = await import('../test/support/python.mjs');
const { bundleTests } = await import('./bundler.mjs');
const { findEditor } = await import('./editor.mjs');
ensurePython();

const TWO_JOBS = ['--parallel', '--jobs', '2'];

const words = process.argv.slice(2);
const firstOption = words.findIndex((word) => word.startsWith('-'));
const chosen = firstOption < 0 ? words : words.slice(0, firstOption);
const usersOptions = words.slice(chosen.length);

function mocha(files, ...options) {
  const usualOptions = ['--enable-source-maps', '--fail-zero'];
  runNode('node_modules/mocha/bin/mocha.js', ...usualOptions, ...options, ...usersOptions, ...files);
}

/** The test files in those folders of test/ whose names are wanted. */
const testsIn = (isWanted) =>
  fs
    .readdirSync(path.join(root, 'test'), { recursive: true })
    .filter((file) => file.endsWith('.test.ts') && isWanted(file.split(path.sep)[0]))
    .sort();

let isPackaged = false;
function ensurePackage() {
  if (!isPackaged) runNode('scripts/package.mjs');
  isPackaged = true;
}

const STAGES = {
  lint() {
    runNode('node_modules/eslint/bin/eslint.js', '--max-warnings', '0', '.');
    runNode('node_modules/prettier/bin/prettier.cjs', '--check', '.');
    runNode('scripts/ruff.mjs');
  },
  types() {
    runNode('node_modules/typescript/bin/tsc', '--build');
    runNode('node_modules/pyright/index.js', '--warnings');
  },
  async unit() {
    // Packaging has built already.
    if (!isPackaged) runNode('scripts/build.mjs');
    // Finding the debuggers may install them, which two jobs must not do at once.
    findDebuggers();
    const files = await bundleTests(testsIn((folder) => folder !== 'host' && folder !== 'e2e'));
    mocha(files, '--timeout', '120000', '--reporter', 'dot', ...TWO_JOBS);
  },
  async host() {
    ensurePackage();
    await bundleTests([...testsIn((folder) => folder === 'host'), 'host/index.ts']);
    runNode('test/host/launch.mjs');
  },
  async e2e() {
    ensurePackage();
    // Finding the editor may install it, which two jobs must not do at once. The same goes for the browser and the debuggers.
    const editor = await findEditor();
    findDebuggers();
    // A workbench keeps about one core busy. Desktop windows would take the focus and the clipboard from each other.
    const isInBrowser = editor.kind === 'code-server';
    if (isInBrowser) findChromium();
    const files = await bundleTests(testsIn((folder) => folder === 'e2e'));
    mocha(files, '--timeout', '180000', '--slow', '20000', '--exit', ...(isInBrowser ? TWO_JOBS : []));
  },
};

async function runStages(...names) {
  for (const name of names) {
    if (!(name in STAGES))
      throw new Error(`There is no stage "${name}". The stages are ${Object.keys(STAGES).join(', ')}.`);
    console.log(`\n== ${name}`);
    await STAGES[name]();
  }
}

/** `lint`, `types` and `host` keep only one core busy, so the longest of them runs beside the other two. */
async function runAllStages() {
  const lint = spawn(process.execPath, ['scripts/test.mjs', 'lint'], IN_ROOT);
  const lintEnded = once(lint, 'exit');
  await runStages('types', 'host');
  const [status] = await lintEnded;
  exitOnFailure({ status });
  await runStages('unit', 'e2e');
}

await (chosen.length > 0 ? runStages(...chosen) : runAllStages());
