import * as vscode from 'vscode';
import { tidied } from '../../core/formats/edit';
import { narrowed } from '../../core/formats/text/lines';
import { isRunnable } from '../../core/life/rules/rule';
import { NAMED_RULES, parseRule } from '../../core/life/rules/ruleText';
import { ruleInWords } from '../../core/life/rules/ruleWords';
import { LANGUAGES, rangeIn, type Readings } from '../documents';

const BEFORE_RULE = /^(\s*(?:#R\s+|!\s*rule\s*:\s*|x\s*=.*\brule\s*=\s*))[^:]*$/i;

export function registerRuleCompletion(): vscode.Disposable {
  const provideCompletionItems = (
    document: vscode.TextDocument,
    position: vscode.Position,
  ): vscode.CompletionItem[] => {
    const lead =
      position.character > 300
        ? undefined
        : BEFORE_RULE.exec(
            document.getText(new vscode.Range(position.line, 0, position.line, position.character)),
          )?.[1];
    if (lead === undefined) return [];
    const rest = /^[^:\s]*/.exec(document.lineAt(position).text.slice(position.character))?.[0] ?? '';
    return NAMED_RULES.map(({ name, text }, index) => {
      const rule = parseRule(text);
      // The B/S spelling is inserted, since every program reads that.
      return Object.assign(
        new vscode.CompletionItem({ label: name, description: text }, vscode.CompletionItemKind.EnumMember),
        {
          insertText: text,
          filterText: `${name} ${text}`,
          sortText: String(index).padStart(2, '0'),
          documentation: isRunnable(rule) ? ruleInWords(rule) : undefined,
          range: new vscode.Range(position.with({ character: lead.length }), position.translate(0, rest.length)),
        },
      );
    });
  };
  return vscode.languages.registerCompletionItemProvider(LANGUAGES, { provideCompletionItems }, ' ', '=');
}

export function registerFormatter(readings: Readings): vscode.Disposable {
  const provideDocumentFormattingEdits = (document: vscode.TextDocument): vscode.TextEdit[] => {
    const reading = readings.of(document);
    const edit = narrowed(reading.text, { start: 0, end: reading.text.length, text: tidied(reading) });
    return edit.end > edit.start || edit.text !== ''
      ? [vscode.TextEdit.replace(rangeIn(document, edit), edit.text)]
      : [];
  };
  return vscode.languages.registerDocumentFormattingEditProvider(LANGUAGES, { provideDocumentFormattingEdits });
}
