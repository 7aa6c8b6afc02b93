import * as vscode from 'vscode';
import { parseRuleAndGrid, splitAtSuffix } from '../../core/life/ruleAndGrid';
import { isRunnable } from '../../core/life/rules/rule';
import { NAMED_RULES } from '../../core/life/rules/ruleText';
import { CHOICES } from '../../core/messages/topics/previews';
import { withoutIcons } from '../notifications';
import type { RuleFiles } from '../ruleFiles';
import { type Choice, markingCurrent } from './prompts';

/** A list of the named rules that also takes whatever is typed, the name of a rule file included. */
export function pickRule(ruleFiles: RuleFiles, pattern: vscode.Uri, current?: string): Promise<string | undefined> {
  const named = NAMED_RULES.map(({ name, text }) => ({ value: text, label: name, description: text }));
  const unnamed =
    current && !named.some(({ value }) => value === current) ? [{ value: current, label: withoutIcons(current) }] : [];
  const listed = markingCurrent<string | undefined>(
    [{ value: undefined, label: CHOICES.asFileSays() }, ...unnamed, ...named],
    current,
  );
  const picker = vscode.window.createQuickPick<Choice<string | undefined>>();
  Object.assign(picker, { items: listed, matchOnDescription: true, placeholder: CHOICES.rule() });
  const faultOf = (text: string): string | undefined => {
    const { rule } = parseRuleAndGrid(text, ruleFiles.finderFor(pattern));
    return isRunnable(rule) ? undefined : withoutIcons(rule.reason.text);
  };
  const update = (): void => {
    const text = picker.value;
    const isListed = [listed[0], ...named].some(({ label }) => label.toLowerCase().includes(text.toLowerCase()));
    if (isListed) {
      picker.items = listed;
      return;
    }
    // VS Code reports a choice by its index, and Enter may come before it has the new list. So the typed text takes
    // the first item's place, and no other item moves.
    picker.items = [
      { value: text, label: withoutIcons(text), detail: faultOf(text), alwaysShow: true },
      ...listed.slice(1),
    ];
  };
  const subscriptions = vscode.Disposable.from(picker, picker.onDidChangeValue(update), ruleFiles.onDidChange(update));
  picker.show();
  return new Promise<string | undefined>((resolve, reject) => {
    picker.onDidAccept(async () => {
      const { value } = picker.selectedItems.at(0) ?? picker;
      if (value !== undefined) await ruleFiles.search(pattern, splitAtSuffix(value).rule);
      if (value === undefined || !faultOf(value)) resolve(value);
    });
    picker.onDidHide(() => reject(new vscode.CancellationError()));
  }).finally(() => {
    subscriptions.dispose();
  });
}
