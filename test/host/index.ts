import fs from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';

export async function run() {
  const { default: Mocha } = await import('mocha');
  const mocha = new Mocha({ timeout: 60_000, reporter: class {} });
  for (const file of fs.readdirSync(__dirname))
    if (file.endsWith('.test.cjs')) mocha.addFile(path.join(__dirname, file));
  const lines = [];
  await new Promise((resolve) => {
    const runner = mocha.run(() =>
      resolve(lines.push(`${runner.stats.passes} passed, ${runner.stats.failures} failed`)),
    );
    runner.on('pass', (test) => lines.push(`  ok    ${test.fullTitle()}`));
    runner.on('fail', (test, error) => lines.push(`  FAIL  ${test.fullTitle()}\n${error.stack}`));
  });
  fs.writeFileSync(path.join(vscode.workspace.workspaceFolders[0].uri.fsPath, 'report.txt'), lines.join('\n'));
}
