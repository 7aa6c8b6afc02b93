// `npm run package`: builds, and writes the one .vsix in the root.
import fs from 'node:fs';
import path from 'node:path';
import { root, runNode, vsix } from './project.mjs';

const LARGEST = 1_000_000;

runNode('scripts/build.mjs');
for (const file of fs.readdirSync(root)) if (file.endsWith('.vsix')) fs.rmSync(path.join(root, file));
runNode(
  'node_modules/@vscode/vsce/vsce',
  'package',
  '--no-dependencies',
  '--allow-missing-repository',
  '--no-rewrite-relative-links',
  '--out',
  vsix,
);
if (fs.statSync(vsix).size >= LARGEST) throw new Error(`The .vsix must stay under ${LARGEST} bytes.`);
