/** Writes what `-o` names: a new file, an old one, a link, a device or one of our own descriptors. */
import fs from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { Refusal } from '../core/messages/refusal';
import { COMMAND_PROBLEMS, FILE_FAILURES } from '../core/messages/topics/command';
import { reasonOf } from './failure';
import { print } from './terminal';

const STANDARD_OUTPUT = 1;
const STANDARD_ERROR = 2;
const SUPERUSER = 0;
/** The write bits of a file's owner, its group and all others. */
const ANYONE_MAY_WRITE = 0o222n;
/** Such as `/dev/fd/3`, which is what a shell makes of `>(gzip)`. */
const DESCRIPTOR_PATH = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/;

function cannotWrite(file: string, reason: string): Refusal {
  return new Refusal(COMMAND_PROBLEMS.cannotWrite({ file, reason }));
}

/**
 * The descriptor that we were started with, if the name leads to one. It must be written through as it is: the shell
 * may have opened it for appending, and opening the file anew would empty it.
 */
function descriptorOf(file: string, stats: fs.BigIntStats): number | undefined {
  const named = DESCRIPTOR_PATH.exec(file);
  if (named) return Number(named[1]);
  return [STANDARD_OUTPUT, STANDARD_ERROR].find((descriptor) => {
    const { dev, ino } = fs.fstatSync(descriptor, { bigint: true });
    return ino !== 0n && ino === stats.ino && dev === stats.dev;
  });
}

/** Whether a new file can be given the same owner and group. */
function canKeepOwner({ uid, gid }: fs.BigIntStats): boolean {
  const user = process.getuid?.() ?? SUPERUSER;
  const groups = process.getgroups?.() ?? [];
  return user === SUPERUSER || (user === Number(uid) && groups.includes(Number(gid)));
}

/** Replaces the file in one move, with its mode and owner, so it is never half written. */
function replace(file: string, content: string | Uint8Array): void {
  // The library does not notice when a full disk takes only a part of the content. So we fill its temporary file.
  writeFileAtomic.sync(file, '', { tmpfileCreated: (temporary) => fs.writeFileSync(temporary, content) });
}

async function writeFile(file: string, content: string | Uint8Array): Promise<void> {
  const stats = fs.statSync(file, { bigint: true, throwIfNoEntry: false });
  if (!stats) {
    // A link to a file that is still to be made must stay a link.
    const isLink = fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined;
    return isLink ? fs.writeFileSync(file, content) : replace(file, content);
  }
  const descriptor = descriptorOf(file, stats);
  if (descriptor === STANDARD_OUTPUT) return print(content);
  if (descriptor !== undefined) return fs.writeFileSync(descriptor, content);
  // A device or a pipe can only be written into.
  if (!stats.isFile()) return fs.writeFileSync(file, content);

  // The system would let us replace a read-only file, and would let the superuser write into one. So we check ourselves.
  if ((stats.mode & ANYONE_MAY_WRITE) === 0n) throw cannotWrite(file, FILE_FAILURES.readOnly());
  fs.accessSync(file, fs.constants.W_OK);
  return canKeepOwner(stats) ? replace(file, content) : fs.writeFileSync(file, content);
}

/** Without a file, or with `-` for one, the content goes to standard output. */
export async function writeOutput(file: string | undefined, content: string | Uint8Array): Promise<void> {
  if (file === undefined || file === '-') return print(content);
  try {
    await writeFile(file, content);
  } catch (error) {
    throw cannotWrite(file, reasonOf(error));
  }
}
