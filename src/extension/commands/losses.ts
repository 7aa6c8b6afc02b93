import * as vscode from 'vscode';
import { FORMATS } from '../../core/formats/formats';
import type { FormatName } from '../../core/formats/types';
import type { Written } from '../../core/formats/write';
import { EDITING_LABELS as LABELS } from '../../core/messages/topics/editing';
import { askFirst } from '../notifications';

/** Says what the format leaves out before anything is written. Declining cancels the command. */
export async function agreeToLosses(format: FormatName, { warnings }: Written): Promise<void> {
  if (warnings.length === 0) return;
  const isAgreed = await askFirst({
    text: LABELS.lossQuestion({ format: FORMATS[format].texts.title().text }),
    details: warnings.map(({ text }) => text),
    choices: [{ label: LABELS.writeAnyway(), answer: true }],
  });
  if (!isAgreed) throw new vscode.CancellationError();
}
