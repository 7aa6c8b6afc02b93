/** Tells `life verify -- COMMAND…` from `life verify FILE`. */
import fs from 'node:fs';
import { languageOf } from '../../programs/languages';

/** The first bytes of a script, and of programs for Linux and macOS, in hexadecimal. */
const PROGRAM_SIGNATURES = ['2321', '7f454c46', 'cffaedfe', 'cafebabe'];
const SIGNATURE_BYTES = 4;
const WINDOWS_PROGRAM = /\.(exe|com|bat|cmd)$/i;
const ANYONE_MAY_EXECUTE = 0o111;

function hasProgramSignature(file: string): boolean {
  const start = Buffer.alloc(SIGNATURE_BYTES);
  const descriptor = fs.openSync(file, 'r');
  try {
    fs.readSync(descriptor, start);
  } finally {
    fs.closeSync(descriptor);
  }
  return PROGRAM_SIGNATURES.some((signature) => start.toString('hex').startsWith(signature));
}

/** On some disks every file may be executed, so the permission alone does not make a program. */
function namesFileToRead(word: string): boolean {
  if (word === '-') return true;
  if (languageOf(word)) return false;
  try {
    const stats = fs.statSync(word);
    if (!stats.isFile()) return !stats.isDirectory();
    if (process.platform === 'win32') return !WINDOWS_PROGRAM.test(word);
    return (stats.mode & ANYONE_MAY_EXECUTE) === 0 || !hasProgramSignature(word);
  } catch {
    // It may be a program on the path.
    return false;
  }
}

/**
 * Whether the arguments that are no options are a command to run. `--` also serves to name a file such as `-x.txt`, so
 * a single word after it is still read, if it names a file that is no program.
 */
export function isCommand(words: readonly string[], allArguments: readonly string[]): boolean {
  const followDashes = allArguments.at(-words.length - 1) === '--';
  return followDashes && (words.length > 1 || !namesFileToRead(words[0]));
}
