/** Asks what `--size` and `--alive` tell `life verify`. */
import * as vscode from 'vscode';
import type { BoardSize } from '../../core/life/geometry';
import { PRINTOUT_HINTS } from '../../core/messages/topics/recordings';
import type { PrintoutHints } from '../../core/printouts/propose';

const WIDTH_BY_HEIGHT = /^([1-9]\d{0,8})\s*[x×]\s*([1-9]\d{0,8})$/i;

export function sizeIn(text: string): BoardSize | undefined {
  const sides = WIDTH_BY_HEIGHT.exec(text.trim());
  return sides ? { width: Number(sides[1]), height: Number(sides[2]) } : undefined;
}

/** Undefined if the user dismisses a prompt. An empty answer leaves that question to the judge. */
export async function askForHints({ size, alive }: PrintoutHints = {}): Promise<PrintoutHints | undefined> {
  const typedSize = await vscode.window.showInputBox({
    prompt: PRINTOUT_HINTS.size(),
    value: size && `${size.width}x${size.height}`,
    validateInput: (text) => (text.trim() === '' || sizeIn(text) ? undefined : PRINTOUT_HINTS.noSize()),
  });
  if (typedSize === undefined) return undefined;
  const typedAlive = await vscode.window.showInputBox({ prompt: PRINTOUT_HINTS.alive(), value: alive });
  if (typedAlive === undefined) return undefined;
  // A blank can be a live cell's symbol, so nothing is trimmed.
  return { size: sizeIn(typedSize), alive: typedAlive || undefined };
}
