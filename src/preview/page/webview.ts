/** The messages of a real VS Code webview. Tests give the page another `HostPort`. */
import type { Packed, ToPage } from '../protocol/host';
import { fromWire, toWire } from '../protocol/wire';
import type { HostPort } from './hostLink';

/** Left by the page's first script, in src/extension/preview/shell.ts. */
declare const greeting: {
  readonly api: { postMessage(message: unknown): void; setState(state: unknown): void };
  /** What the host has sent so far. */
  readonly inbox: unknown[];
};

export const WEBVIEW: HostPort = {
  post: (message) => greeting.api.postMessage(toWire(message)),
  setState: (state) => greeting.api.setState(toWire(state)),
};

async function unpacked({ text, message }: Packed): Promise<ToPage> {
  const inflating = new Blob([text]).stream().pipeThrough(new DecompressionStream('deflate-raw'));
  const bytes = await new Response(inflating).arrayBuffer();
  const content = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  return { ...message, source: { ...message.source, content } };
}

export function listenToHost(receive: (message: ToPage) => void): void {
  // Unpacking takes a while, and no message may overtake another.
  let queue = Promise.resolve();
  const take = (data: unknown): void => {
    const message = fromWire(data) as ToPage | Packed;
    queue = queue
      .then(async () => receive(message.type === 'packed' ? await unpacked(message) : message))
      .catch(reportError);
  };
  window.onmessage = ({ data }): void => take(data);
  greeting.inbox.splice(0).forEach(take);
}
