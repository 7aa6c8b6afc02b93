import type { FromPage, Packed, SavedState, ToPage, ViewCommand } from '../protocol/host';
import { fromWire, toWire } from '../protocol/wire';

/** Left by the page's first script, in src/extension/preview/shell.ts. */
declare const greeting: {
  readonly api: { postMessage(message: unknown): void; setState(state: unknown): void };
  /** What the host has sent so far. */
  readonly inbox: unknown[];
};

const MIDDLE_BUTTON = 1;

const { api, inbox } = greeting;

export function tellHost(message: FromPage): void {
  api.postMessage(toWire(message));
}

export function saveState(state: SavedState): void {
  api.setState(toWire(state));
  tellHost({ type: 'saved', state });
}

async function unpacked({ text, message }: Packed): Promise<ToPage> {
  const bytes = await new Response(
    new Blob([text]).stream().pipeThrough(new DecompressionStream('deflate-raw')),
  ).arrayBuffer();
  const content = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  return { ...message, source: { ...message.source, content } };
}

export function connectToHost(receive: (message: ToPage) => void): void {
  // Unpacking takes a while, and no message may overtake another.
  let queue = Promise.resolve();
  const take = (data: unknown): void => {
    const message = fromWire(data) as ToPage | Packed;
    queue = queue
      .then(async () => receive(message.type === 'packed' ? await unpacked(message) : message))
      .catch(reportError);
  };
  window.onmessage = ({ data }): void => take(data);
  inbox.splice(0).forEach(take);
}

/** In a browser the clipboard's keys never reach the workbench, and on the desktop it turns them into these events. */
export function onClipboard(act: (command: ViewCommand) => void): void {
  // On Linux the middle button pastes the last selected text, as it goes down or comes up. Here it pans.
  let isMiddleClick = false;
  document.addEventListener('pointerdown', ({ button }) => (isMiddleClick = button === MIDDLE_BUTTON), true);
  document.addEventListener('pointerup', () => setTimeout(() => (isMiddleClick = false)), true);
  document.addEventListener('keydown', () => (isMiddleClick = false), true);
  for (const type of ['cut', 'copy', 'paste'] as const) {
    document.addEventListener(type, (event) => {
      if (isMiddleClick) return event.preventDefault();
      // Text that is selected in the log or the comments is copied as usual.
      if (type === 'copy' && !document.activeElement?.matches('canvas') && String(getSelection()) !== '') return;
      event.preventDefault();
      act(type === 'paste' ? { type, text: event.clipboardData?.getData('text/plain') ?? '' } : { type });
    });
  }
}

/** The host binds keys by where the focus is. On a button that was reached with Tab, Space belongs to the button. */
export function reportFocus(): void {
  const report = (): void => {
    const isOnControl = document.activeElement?.matches('button, [role=log], pre') ?? false;
    tellHost({ type: 'focus', place: document.hasFocus() ? (isOnControl ? 'controls' : 'board') : undefined });
  };
  for (const type of ['focus', 'blur', 'focusin']) window.addEventListener(type, report);
  report();
}
