// The real debuggers that the tests watch boards in: debugpy, with NumPy, and gdb. The .vsix needs neither.
import fs from 'node:fs';
import path from 'node:path';
import spawn from 'cross-spawn';
import { cache } from '../../scripts/editor.mjs';
import { manifest } from '../../scripts/project.mjs';
import { findOnPath, requireProgram, run } from '../../scripts/system.mjs';
import { python } from './python.mjs';

const PACKAGES = ['debugpy>=1.8', 'numpy', 'gdb>=14'];
const prefix = path.join(cache, 'debuggers');
const INSTALLED = { python: path.join(prefix, 'bin/python'), gdb: path.join(prefix, 'bin/gdb') };

/** A system's own gdb finds here how to show a std::vector. conda-forge's has to be told. */
const SYSTEM_PRINTERS = '/usr/share/gdb/auto-load';

const succeeds = (program, ...args) => Boolean(program) && spawn.sync(program, args, { stdio: 'ignore' }).status === 0;

/** gdb speaks the Debug Adapter Protocol from version 14, if it was built with Python. */
const areWorking = (programs) =>
  succeeds(programs.python, '-c', 'import debugpy, numpy') &&
  succeeds(programs.gdb, '--batch', '--nx', '--eval-command', 'python import gdb.dap');

function findOrInstall() {
  const own = { python: python(), gdb: findOnPath('gdb') };
  const found = [INSTALLED, own].find(areWorking);
  if (found) return found;
  if (findOnPath('micromamba')) {
    console.log(`Installing ${PACKAGES.join(', ')} into ${prefix}`);
    run('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, '--channel', 'conda-forge', ...PACKAGES]);
    if (areWorking(INSTALLED)) return INSTALLED;
  }
  throw new Error(
    'The tests need a Python with debugpy and NumPy (on PATH, or as LIFE_PYTHON), and gdb 14 or later on PATH. ' +
      'Install them, or put micromamba on PATH to have them installed from conda-forge.',
  );
}

let programs;

/** The paths of `python`, `gdb` and `gcc`. Finding them may install them, so call it before parallel jobs begin. */
export function findDebuggers() {
  programs ??= { ...findOrInstall(), gcc: requireProgram('gcc', ['gcc']), 'g++': requireProgram('g++', ['g++']) };
  return programs;
}

/** The command of each type's debug adapter. */
export function adapters() {
  const { python, gdb } = findDebuggers();
  const printers = ['scripts-directory', 'safe-path'].flatMap((setting) => [
    '-iex',
    `add-auto-load-${setting} ${SYSTEM_PRINTERS}`,
  ]);
  return {
    debugpy: [python, '-m', 'debugpy.adapter'],
    gdb: [gdb, '--nx', '--quiet', ...printers, '--interpreter=dap'],
  };
}

/** Compiles a file of C or C++ for debugging, and gives the path of the program, which lies beside it. */
export function compile(file) {
  const program = file.replace(/\.\w+$/, '');
  const compiler = findDebuggers()[file.endsWith('.c') ? 'gcc' : 'g++'];
  const { status, stderr } = spawn.sync(compiler, ['-g', '-O0', '-o', program, file], { encoding: 'utf8' });
  if (status !== 0) throw new Error(`${file} does not compile:\n${stderr}`);
  return program;
}

/** A launch configuration for a file of Python, JavaScript, C or C++. The last two are compiled now. */
export function launchConfigurationFor(file) {
  const common = { name: path.basename(file), request: 'launch', program: file, cwd: path.dirname(file) };
  if (file.endsWith('.py'))
    return { ...common, type: 'debugpy', python: findDebuggers().python, console: 'internalConsole' };
  if (/\.[cm]?js$/.test(file)) return { ...common, type: 'node', runtimeExecutable: process.execPath };
  return { ...common, type: 'gdb', program: compile(file) };
}

/** Starts a program in the workbench's debugger, and waits for its first stop at the line with STOP. */
export async function debugUntilStop(code, name, source) {
  code.write(name, source);
  code.write('.vscode/launch.json', JSON.stringify({ configurations: [launchConfigurationFor(code.path(name))] }));
  await code.open(name);
  await code.moveCursor(source.split('\n').findIndex((line) => line.includes('STOP')) + 1, 1);
  await code.keyboard.press('F9');
  await code.quickOpen(`debug ${name}`, name);
  await code.editor(name).locator('.debug-top-stack-frame-line').waitFor();
}

/** Writes an extension that has no code, and tells the editor of the adapters. */
export function writeDebuggersExtension(extensionsFolder) {
  const debuggers = Object.entries(adapters()).map(([type, [program, ...args]]) => ({
    type,
    label: type,
    program,
    args,
    configurationAttributes: { launch: {} },
  }));
  const breakpoints = ['python', 'c', 'cpp'].map((language) => ({ language }));
  const identity = { name: 'test-debuggers', publisher: 'life-preview', version: '1.0.0', engines: manifest.engines };
  const folder = path.join(extensionsFolder, identity.name);
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(
    path.join(folder, 'package.json'),
    JSON.stringify({ ...identity, extensionKind: ['workspace'], contributes: { debuggers, breakpoints } }),
  );
}
