import type { ViewCommand } from '../protocol/host';

const MIDDLE_BUTTON = 1;

/** On Linux the middle button pastes the last selected text, as it goes down or comes up. On the board it pans. */
function watchMiddleButton(): () => boolean {
  let isMiddleClick = false;
  const forget = (): void => {
    isMiddleClick = false;
  };
  const press = ({ button }: PointerEvent): void => {
    isMiddleClick = button === MIDDLE_BUTTON;
  };
  document.addEventListener('pointerdown', press, { capture: true });
  document.addEventListener('pointerup', () => window.setTimeout(forget), { capture: true });
  document.addEventListener('keydown', forget, { capture: true });
  return () => isMiddleClick;
}

/** Such as a part of the inspector's log, or of the comments. */
function isTextSelected(): boolean {
  return !document.activeElement?.matches('canvas') && String(window.getSelection()) !== '';
}

/** In a browser the clipboard's keys never reach the workbench, and on the desktop it turns them into these events. */
export function onClipboard(act: (command: ViewCommand) => void): void {
  const isMiddleClick = watchMiddleButton();
  for (const type of ['cut', 'copy', 'paste'] as const) {
    document.addEventListener(type, (event) => {
      if (isMiddleClick()) return event.preventDefault();
      if (type === 'copy' && isTextSelected()) return;
      event.preventDefault();
      act(type === 'paste' ? { type, text: event.clipboardData?.getData('text/plain') ?? '' } : { type });
    });
  }
}
