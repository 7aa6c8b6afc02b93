// Finds and runs the programs of the machine, as against those of the project.
import spawn from 'cross-spawn';
import which from 'which';
import { exitOnFailure, IN_ROOT } from './project.mjs';

/** Runs a program in the project's root, and ends this process if it fails. */
export function run(program, args, options = {}) {
  exitOnFailure(spawn.sync(program, args, { ...IN_ROOT, ...options }));
}

/** The first of these programs that is on the path. */
export function findOnPath(...names) {
  return names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
}

/** A program on the path, under one of `names`. As root on Debian a missing one is installed; else the error says how. */
export function requireProgram(debianPackage, names, hint = '') {
  const canInstall = process.getuid?.() === 0 && findOnPath('apt-get');
  if (!findOnPath(...names) && canInstall) {
    const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
    run('apt-get', ['update', '-qq'], options);
    run('apt-get', ['install', '-y', '-qq', debianPackage], options);
  }
  const program = findOnPath(...names);
  if (program) return program;
  console.error(`No ${names[0]} on PATH: install it (Debian: sudo apt-get install ${debianPackage})${hint}.`);
  return process.exit(1);
}
