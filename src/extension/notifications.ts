/** Shows text to the user. A pattern's name or comment may be part of it, and must never become a link or an icon. */
import * as vscode from 'vscode';
import { printable } from '../core/messages/values';
import type { Question } from '../core/editing/sheet';

/** A notification turns `[text](command:…)` into a link. A zero-width space keeps it text. */
export function inert(text: string): string {
  return printable(text).replaceAll('](', ']\u200B(');
}

/** Quick picks and CodeLenses turn `$(name)` into an icon. */
export function withoutIcons(text: string): string {
  return printable(text).replaceAll('$(', '$\u200B(');
}

export function inform(text: string): void {
  void vscode.window.showInformationMessage(inert(text));
}

export function warn(text: string): void {
  void vscode.window.showWarningMessage(inert(text));
}

/** A dialog that has to be answered before anything is lost. Gives undefined when it is cancelled. */
export async function askFirst<Answer>({ text, details, choices }: Question<Answer>): Promise<Answer | undefined> {
  const items = choices.map(({ label, answer }) => ({ title: printable(label), answer }));
  const detail = details.map(printable).join('\n\n');
  const chosen = await vscode.window.showWarningMessage(printable(text), { modal: true, detail }, ...items);
  return chosen?.answer;
}
