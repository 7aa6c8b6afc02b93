import * as vscode from 'vscode';
import { FORMAT_NAMES, FORMATS } from '../../core/formats/formats';
import type { FormatName } from '../../core/formats/types';
import { messageOf } from '../../core/messages/refusal';
import { CHOICES } from '../../core/messages/topics/previews';
import { inert } from '../notifications';

export type Choice<Value> = vscode.QuickPickItem & { readonly value: Value };

export const formatChoices = (): Choice<FormatName>[] =>
  FORMAT_NAMES.map((value) => ({
    value,
    label: FORMATS[value].texts.title().text,
    description: FORMATS[value].texts.summary().text,
  }));

export function markingCurrent<Value>(choices: readonly Choice<Value>[], current: Value | undefined): Choice<Value>[] {
  return choices.map((choice) =>
    current !== undefined && choice.value === current
      ? {
          ...choice,
          description: choice.description
            ? CHOICES.describedCurrent({ description: choice.description })
            : CHOICES.current(),
        }
      : choice,
  );
}

/** Dismissing a prompt cancels the command. */
export async function pick<Value>(
  placeHolder: string,
  choices: readonly Choice<Value>[],
  current?: Value,
): Promise<Value> {
  const chosen = await vscode.window.showQuickPick(markingCurrent(choices, current), {
    placeHolder,
    matchOnDescription: true,
  });
  if (!chosen) throw new vscode.CancellationError();
  return chosen.value;
}

/** `parse` throws to say what is wrong with the text. */
export async function ask<Value>(options: vscode.InputBoxOptions, parse: (text: string) => Value): Promise<Value> {
  const validateInput = (text: string): string | undefined => {
    try {
      parse(text);
      return undefined;
    } catch (error) {
      return inert(messageOf(error));
    }
  };
  const text = await vscode.window.showInputBox({ ...options, validateInput });
  if (text === undefined) throw new vscode.CancellationError();
  return parse(text);
}
