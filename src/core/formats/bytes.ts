import { getBOMEncoding, normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { Inflate, Z_BUF_ERROR } from 'pako';
import { LIMITS } from '../life/limits';
import { Refusal } from '../messages/refusal';
import { FILE_PROBLEMS } from '../messages/topics/reading';

/** Every runtime has it, but the core's types know no runtime. */
declare const TextDecoder: new (label: string, options?: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

const GZIP_SIGNATURE = [0x1f, 0x8b];

export const isGzip = (bytes: Uint8Array): boolean => GZIP_SIGNATURE.every((byte, at) => bytes[at] === byte);

export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) throw new Refusal(FILE_PROBLEMS.tooLarge({ megabytes: LIMITS.fileBytes / 1e6 }));
}

/** The bytes as they were before gzip, if they have been through it. The library checks the checksum. */
export function unpacked(bytes: Uint8Array): Uint8Array {
  if (!isGzip(bytes)) return bytes;
  const stream = new Inflate();
  let size = 0;
  // A small file can unpack to gigabytes, so the limit is checked on the way.
  stream.onData = (part): void => {
    size += part.length;
    checkFileSize(size);
    stream.chunks.push(part);
  };
  if (stream.push(bytes, true)) return stream.result;
  throw new Refusal(
    stream.err === Z_BUF_ERROR ? FILE_PROBLEMS.shortGzip() : FILE_PROBLEMS.damagedGzip({ cause: stream.msg }),
  );
}

/**
 * The text of a file, gzipped or not. `encoding` is a label such as `gbk` or `latin1`, and a byte-order mark overrules
 * it. Bytes that do not decode become U+FFFD, and `onUndecodable` is told the offset of the first in the text.
 */
export function textOf(file: Uint8Array, encoding = 'utf-8', onUndecodable?: (offset: number) => void): string {
  checkFileSize(file.length);
  // "replacement" is what the standard calls the encodings that it forbids.
  if ((normalizeEncoding(encoding) ?? 'replacement') === 'replacement')
    throw new Refusal(FILE_PROBLEMS.unknownEncoding({ encoding }));
  const bytes = unpacked(file);
  const label = getBOMEncoding(bytes) ?? encoding;
  const text = new TextDecoder(label).decode(bytes);
  try {
    // The file may also hold U+FFFD itself. Only a strict decoder can tell.
    if (onUndecodable && text.includes('\uFFFD')) new TextDecoder(label, { fatal: true }).decode(bytes);
  } catch {
    onUndecodable?.(text.indexOf('\uFFFD'));
  }
  return text;
}
