import fs from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { COMMAND_PROBLEMS, FILE_FAILURES } from '../core/messages/command';
import { Refusal } from '../core/messages/refusal';
import { reasonOf } from './failure';
import { print } from './terminal';

const STANDARD_OUTPUT = 1;
const STANDARD_ERROR = 2;

/** The descriptor that we were started with, if the name leads to one. The shell may have opened it for appending. */
function descriptorOf(file: string, stats: fs.BigIntStats): number | undefined {
  const named = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(file);
  if (named) return Number(named[1]);
  return [STANDARD_OUTPUT, STANDARD_ERROR].find((descriptor) => {
    const { dev, ino } = fs.fstatSync(descriptor, { bigint: true });
    return ino !== 0n && ino === stats.ino && dev === stats.dev;
  });
}

/** Whether a new file can be given the same owner and group. */
function canKeepOwner({ uid, gid }: fs.BigIntStats): boolean {
  const user = process.getuid?.() ?? 0;
  return user === 0 || (user === Number(uid) && (process.getgroups?.() ?? []).includes(Number(gid)));
}

/** Replaces the file in one move, with its mode and owner, so it is never half written. */
function replace(file: string, content: string | Uint8Array): void {
  // The library would take a short write, as on a full disk, for a whole one. So we fill its temporary file.
  writeFileAtomic.sync(file, '', { tmpfileCreated: (temporary) => fs.writeFileSync(temporary, content) });
}

export async function writeOutput(file: string | undefined, content: string | Uint8Array): Promise<void> {
  if (file === undefined || file === '-') return print(content);
  const refusal = (reason: string): Refusal => new Refusal(COMMAND_PROBLEMS.cannotWrite({ file, reason }));
  try {
    const stats = fs.statSync(file, { bigint: true, throwIfNoEntry: false });
    // A link to a file that is still to be made must stay a link.
    if (!stats) return (fs.lstatSync(file, { throwIfNoEntry: false }) ? fs.writeFileSync : replace)(file, content);
    const descriptor = descriptorOf(file, stats);
    if (descriptor === STANDARD_OUTPUT) return await print(content);
    if (descriptor !== undefined || !stats.isFile()) return fs.writeFileSync(descriptor ?? file, content);
    // Replacing a file needs no permission on it, and the superuser has every permission.
    if ((stats.mode & 0o222n) === 0n) throw refusal(FILE_FAILURES.readOnly());
    fs.accessSync(file, fs.constants.W_OK);
    (canKeepOwner(stats) ? replace : fs.writeFileSync)(file, content);
  } catch (error) {
    throw refusal(reasonOf(error));
  }
}
