/** Finds out which expression the user wants to watch. */
import * as vscode from 'vscode';
import { paragraph } from '../../core/messages/joining';
import { Refusal } from '../../core/messages/refusal';
import { WATCH_PROMPTS, WATCH_REFUSALS } from '../../core/messages/topics/watching';
import { ask } from '../commands/prompts';
import { inert } from '../notifications';

interface MenuVariable {
  readonly name?: string;
  readonly evaluateName?: string;
  /** A scope has none. */
  readonly value?: string;
}

/** What the menus of the Variables and Watch views pass. */
interface VariableMenuArgument {
  readonly variable?: MenuVariable;
  readonly container?: MenuVariable;
}

/** A name with the fields that lead to it, such as `self.grid` or `world->cells`. */
const NAME_WITH_FIELDS = /[\p{L}_$#][\p{L}\p{N}_$]*(?:(?:\.|->)[\p{L}_$#][\p{L}\p{N}_$]*)*/u;
const INDEX = /^\[?(\d+)\]?$/;

/** gdb gives no `evaluateName`. Of a member only the container's own name is known, so this may lack the start. */
function expressionOf({ variable, container }: VariableMenuArgument): string | undefined {
  if (variable?.evaluateName || !variable?.name) return variable?.evaluateName;
  const outer = container?.value === undefined ? undefined : (container.evaluateName ?? container.name);
  if (!outer) return variable.name;
  const index = INDEX.exec(variable.name);
  return index ? `${outer}[${index[1]}]` : `${outer}.${variable.name}`;
}

/** A menu passes a variable, and a key binding may pass the expression itself. */
export function expressionIn(argument: unknown): string | undefined {
  if (typeof argument === 'string') return argument.trim() || undefined;
  return typeof argument === 'object' && argument !== null ? expressionOf(argument) : undefined;
}

function selectedText(): string | undefined {
  const editor = vscode.window.activeTextEditor;
  return editor?.selection.isSingleLine ? editor.document.getText(editor.selection).trim() || undefined : undefined;
}

/** A stop puts the cursor at the start of its line, where the word is seldom the board. */
function nameAtCursor(hasOtherOffer: boolean): string | undefined {
  const editor = vscode.window.activeTextEditor;
  if (!editor) return undefined;
  const { document, selection } = editor;
  const isAtStart = selection.active.character <= document.lineAt(selection.active).firstNonWhitespaceCharacterIndex;
  const range = document.getWordRangeAtPosition(selection.active, NAME_WITH_FIELDS);
  return range && !(isAtStart && hasOtherOffer) ? document.getText(range) : undefined;
}

function parseExpression(text: string): string {
  if (text.trim() === '') throw new Refusal(WATCH_REFUSALS.noExpression());
  return text.trim();
}

/** Offers the selection, the name at the cursor or the last expression, in that order. */
export function askForExpression(last: string | undefined): Promise<string> {
  const value = selectedText() ?? nameAtCursor(last !== undefined) ?? last;
  const reminder = last === undefined || last === value ? [] : [WATCH_PROMPTS.lastExpression({ expression: last })];
  const prompt = inert(paragraph([WATCH_PROMPTS.expression(), ...reminder]));
  return ask({ prompt, value, placeHolder: WATCH_PROMPTS.example() }, parseExpression);
}

/** For an expression that was put together from a menu's names, and that the debugger did not take. */
export function askToComplete(value: string, reason: string): Promise<string> {
  return ask({ prompt: inert(paragraph([WATCH_PROMPTS.complete(), reason])), value }, parseExpression);
}
