import zlib from 'host:zlib';
import * as vscode from 'vscode';
import type { Packed, ToPage } from '../../preview/protocol/host';

/** In characters. */
const SHORTEST_PACKED = 100_000;
const FASTEST_DEFLATE = { level: 1, chunkSize: 2 ** 20 };

/** Undefined in the web's extension host, which has no zlib, and if it fails. */
function deflated(text: string): Promise<Packed['text'] | undefined> {
  return new Promise((resolve) => {
    if (zlib) zlib.deflateRaw(text, FASTEST_DEFLATE, (_error, bytes) => resolve(bytes));
    else resolve(undefined);
  });
}

/**
 * The connection to a remote window compresses all that it carries, and so thoroughly that 5 MB of RLE take most of a
 * second. Compressing it lightly ourselves takes a tenth of that, and leaves the connection little to do.
 */
export async function packed(message: ToPage): Promise<ToPage | Packed> {
  if (message.type !== 'source' || vscode.env.remoteName === undefined) return message;
  const { content } = message.source;
  if (typeof content !== 'string' || content.length < SHORTEST_PACKED) return message;
  const text = await deflated(content);
  return text ? { type: 'packed', text, message: { ...message, source: { ...message.source, content: '' } } } : message;
}
