/** Writing a result over the file that it was read from. */
import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import { getBOMEncoding, normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { textOf, unpacked } from '../core/formats/bytes';
import { readPattern } from '../core/formats/read';
import type { FormatName, Reading, WriteOptions } from '../core/formats/types';
import { sameShape } from '../core/life/cells/cellOps';
import type { Pattern } from '../core/life/pattern';
import { Refusal } from '../core/messages/refusal';
import { COMMAND_OUTPUT, COMMAND_PROBLEMS } from '../core/messages/topics/command';
import { write, writeOver } from '../core/operations/write';
import { type EngineFlags, engineOptions } from './options';
import { printProblem, withProgress } from './terminal';

const STANDARD_INPUT = 0;

/** Links and other spellings of the name lead to the same file too. */
export function isSameFile(input: string, output: string | undefined): boolean {
  if (output === undefined || output === '-' || !fs.existsSync(output)) return false;
  const read = input === '-' ? fs.fstatSync(STANDARD_INPUT, { bigint: true }) : fs.statSync(input, { bigint: true });
  const written = fs.statSync(output, { bigint: true });
  if (!written.isFile() || read.dev !== written.dev || read.ino !== written.ino) return false;
  // Some network drives give every file the number 0.
  return read.ino !== 0n || (input !== '-' && fs.realpathSync.native(input) === fs.realpathSync.native(output));
}

interface StoredText {
  /** With its byte-order mark, if it has one. */
  readonly text: string;
  /** False if each character stands for a byte, so that only what is ASCII means what it says. */
  readonly isDecoded: boolean;
  bytesOf(text: string): Uint8Array;
}

/** Node writes no other encodings. Latin-1 has a character for every byte, so it keeps any of them as it is. */
function losslessEncodingOf(bytes: Uint8Array, label: string | null): BufferEncoding {
  if (label?.startsWith('utf-16')) return 'utf16le';
  return label === 'utf-8' && isUtf8(bytes) ? 'utf8' : 'latin1';
}

/** A file's text in a form that turns back into the same bytes wherever it is not changed. */
function storedText(file: Uint8Array, encoding = 'utf-8'): StoredText {
  const bytes = Buffer.from(unpacked(file));
  const label = getBOMEncoding(bytes) ?? normalizeEncoding(encoding);
  const inOwnOrder = (buffer: Buffer): Buffer => (label === 'utf-16be' ? buffer.swap16() : buffer);
  const name = losslessEncodingOf(bytes, label);
  return {
    text: inOwnOrder(bytes).toString(name),
    isDecoded: name !== 'latin1',
    bytesOf: (text) => inOwnOrder(Buffer.from(text, name)),
  };
}

/** The file's new content, before any gzip. It refuses to lose anything, unless the flags allow that. */
export function overInput(
  file: string,
  old: Uint8Array,
  result: Pattern,
  format: FormatName,
  style: WriteOptions & { readonly like: Reading },
  flags: EngineFlags & { readonly lossy?: boolean },
): string | Uint8Array {
  const { like } = style;
  const stored = storedText(old, flags.encoding);
  const options = { ...like.options, rule: undefined, grid: undefined };
  // The file is changed as it is stored and under its own rule, which may differ from how it was read.
  const own = stored.text === like.text && flags.rule === undefined ? like : readPattern(stored.text, options);
  const engine = engineOptions(flags);
  const { text, losses, isEdited } = withProgress(
    COMMAND_OUTPUT.writing,
    writeOver(own, result, format, engine, style),
  );
  // An edited text still has its byte-order mark.
  const mark = !isEdited && stored.text.startsWith('\uFEFF') ? '\uFEFF' : '';
  const bytes = stored.bytesOf(mark + text);
  const readsBack = (): boolean => {
    const { pattern } = readPattern(textOf(bytes, flags.encoding), options);
    return pattern !== undefined && sameShape(pattern.cells, result.cells);
  };
  const keepsEncoding = stored.isDecoded || (isEdited && readsBack());
  const all = keepsEncoding ? losses : [COMMAND_PROBLEMS.losesEncoding(), ...losses];
  if (all.length > 0 && !flags.lossy) throw new Refusal(COMMAND_PROBLEMS.lossyOverInput({ reason: all[0].text }));
  for (const loss of all) printProblem(file, 'warning', loss.text);
  return keepsEncoding ? bytes : withProgress(COMMAND_OUTPUT.writing, write(result, format, engine, style)).text;
}
