import * as vscode from 'vscode';
import { touches } from '../../core/formats/text/spans';
import type { Fix, Problem, TextEdit } from '../../core/formats/types';
import { problemsOfRuleFile } from '../../core/life/rules/table/ruleFile';
import { FIX_ALL_TITLES, FIX_TITLES } from '../../core/messages/reading';
import { HOVER } from '../../core/messages/text';
import { isPattern, LANGUAGES, offsetsIn, rangeIn, type Readings, settlingMs, workspaceEdit } from '../documents';
import { isSameUri } from '../uris';

const SEVERITIES = {
  error: vscode.DiagnosticSeverity.Error,
  warning: vscode.DiagnosticSeverity.Warning,
  info: vscode.DiagnosticSeverity.Information,
};

type Shown = Pick<Problem, 'range' | 'message' | 'severity'>;

const isRuleFile = ({ languageId }: vscode.TextDocument): boolean => languageId === 'golly-rule';

function ruleProblems(document: vscode.TextDocument): vscode.Diagnostic[] {
  return problemsOfRuleFile(document.getText()).map(({ start, end, reason, severity }) =>
    diagnosticOf(document, { range: { start, end }, message: reason.text, severity }),
  );
}

function patternProblems(document: vscode.TextDocument, readings: Readings): vscode.Diagnostic[] {
  const { problems, ruleFileName = '' } = readings.of(document);
  return problems.map((problem) => {
    const diagnostic = diagnosticOf(document, problem);
    const cause =
      problem.placeInRuleFile && readings.ruleFiles.locate(document.uri, ruleFileName, problem.placeInRuleFile);
    if (cause) diagnostic.relatedInformation = [new vscode.DiagnosticRelatedInformation(cause, HOVER.faultInRule())];
    return diagnostic;
  });
}

function diagnosticOf(
  document: vscode.TextDocument,
  { range = { start: 0, end: 0 }, message, severity }: Shown,
): vscode.Diagnostic {
  return Object.assign(new vscode.Diagnostic(rangeIn(document, range), message, SEVERITIES[severity]), {
    source: 'Life',
  });
}

export function registerDiagnostics(readings: Readings): vscode.Disposable {
  const collection = vscode.languages.createDiagnosticCollection('life');
  const timers = new Map<vscode.TextDocument, ReturnType<typeof setTimeout>>();
  const forget = (document: vscode.TextDocument): void => {
    clearTimeout(timers.get(document));
    timers.delete(document);
  };
  const checkSoon = (document: vscode.TextDocument): void => {
    forget(document);
    // Git's old versions of a file are documents too, but their problems cannot be mended.
    if (!(isPattern(document) || isRuleFile(document)) || document.uri.scheme === 'git') return;
    const check = (): void =>
      collection.set(document.uri, isPattern(document) ? patternProblems(document, readings) : ruleProblems(document));
    timers.set(document, setTimeout(check, settlingMs(document) + 100));
  };
  vscode.workspace.textDocuments.forEach(checkSoon);
  return vscode.Disposable.from(
    collection,
    { dispose: () => [...timers.keys()].forEach(forget) },
    vscode.workspace.onDidOpenTextDocument(checkSoon),
    vscode.workspace.onDidChangeTextDocument(({ document }) => checkSoon(document)),
    readings.onDidChangeFormat((uri) =>
      vscode.workspace.textDocuments.filter((document) => isSameUri(document.uri, uri)).forEach(checkSoon),
    ),
    vscode.workspace.onDidCloseTextDocument((document) => {
      forget(document);
      collection.delete(document.uri);
    }),
  );
}

const isRepeatable = (kind: string): kind is keyof typeof FIX_ALL_TITLES => kind in FIX_ALL_TITLES;

/** Whoever has just typed in a row has the cursor behind the slip, which tells where the fix belongs. */
function editsAtCursor(document: vscode.TextDocument, { range }: Problem, fix: Fix): readonly TextEdit[] {
  const editor = vscode.window.activeTextEditor;
  if (editor?.document !== document || !editor.selection.isEmpty || !range) return fix.edits;
  const cursor = document.offsetAt(editor.selection.active);
  if (cursor <= range.start || cursor > range.end) return fix.edits;
  return fix.alternatives?.find(([{ end }]) => end >= cursor) ?? fix.edits;
}

export function registerQuickFixes(readings: Readings): vscode.Disposable {
  const provideCodeActions = (
    document: vscode.TextDocument,
    range: vscode.Range,
    { diagnostics }: vscode.CodeActionContext,
  ): vscode.CodeAction[] => {
    // This is asked at every move of the cursor, and reading a large file is not free.
    if (diagnostics.length === 0) return [];
    const { start, end } = offsetsIn(document, range);
    const { problems } = readings.of(document);
    const here = problems.filter(
      (problem) => problem.range && touches(problem.range, { start: start - 1, end: end + 1 }),
    );
    return here.flatMap((problem) => {
      const { fix } = problem;
      if (!fix) return [];
      const action = (title: string, edits: typeof fix.edits): vscode.CodeAction =>
        Object.assign(new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix), {
          edit: workspaceEdit(document, edits),
          diagnostics: [diagnosticOf(document, problem)],
        });
      const alike = problems.flatMap((other) => (other.fix?.kind === fix.kind ? [other.fix] : []));
      const all =
        isRepeatable(fix.kind) && alike.length > 1 && problem === here[0]
          ? [
              action(
                FIX_ALL_TITLES[fix.kind]({ count: alike.length }),
                alike.flatMap(({ edits }) => edits),
              ),
            ]
          : [];
      return [
        Object.assign(action(FIX_TITLES[fix.kind](), editsAtCursor(document, problem, fix)), { isPreferred: true }),
        ...all,
      ];
    });
  };
  return vscode.languages.registerCodeActionsProvider(
    LANGUAGES,
    { provideCodeActions },
    { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
  );
}
