import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { root } from '../../scripts/project.mjs';

export const CLI = path.join(root, 'dist/cli.js');
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'life-test-'));
after(() => fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 10 }));

export function save(name, content) {
  fs.writeFileSync(path.join(scratch, name), content);
  return name;
}

/** Runs the built command in the scratch folder. */
export function life(line, input?) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [CLI, ...(Array.isArray(line) ? line : line.split(' '))],
    { cwd: scratch, input, encoding: 'utf8', maxBuffer: 2 ** 28 },
  );
  return { status, out: stdout, err: stderr };
}
