/** Keeps the Problems view up to date with the open patterns and rule files. */
import * as vscode from 'vscode';
import type { Problem } from '../../core/formats/types';
import { problemsOfRuleFile } from '../../core/life/rules/table/ruleFile';
import { HOVER } from '../../core/messages/topics/textEditor';
import { isPattern, rangeIn, settlingMs } from '../documents';
import type { Readings } from '../readings';
import { isSameUri } from '../uris';
import type { ChoicesOfPreviews } from './verdictLens';

const SEVERITIES = {
  error: vscode.DiagnosticSeverity.Error,
  warning: vscode.DiagnosticSeverity.Warning,
  info: vscode.DiagnosticSeverity.Information,
};

/** A row is often wrong while it is being typed, so problems wait a little longer than the marks on the board do. */
const EXTRA_SETTLING_MS = 100;

const START_OF_TEXT = { start: 0, end: 0 };

export function diagnosticOf(
  document: vscode.TextDocument,
  { range = START_OF_TEXT, message, severity }: Pick<Problem, 'range' | 'message' | 'severity'>,
): vscode.Diagnostic {
  const diagnostic = new vscode.Diagnostic(rangeIn(document, range), message, SEVERITIES[severity]);
  diagnostic.source = 'Life';
  return diagnostic;
}

function ruleFileDiagnostics(document: vscode.TextDocument): vscode.Diagnostic[] {
  return problemsOfRuleFile(document.getText()).map(({ start, end, reason, severity }) =>
    diagnosticOf(document, { range: { start, end }, message: reason.text, severity }),
  );
}

function patternDiagnostics(document: vscode.TextDocument, readings: Readings): vscode.Diagnostic[] {
  const { problems, ruleFileName = '' } = readings.of(document);
  return problems.map((problem) => {
    const diagnostic = diagnosticOf(document, problem);
    const { placeInRuleFile } = problem;
    const cause = placeInRuleFile && readings.ruleFiles.locate(document.uri, ruleFileName, placeInRuleFile);
    if (cause) diagnostic.relatedInformation = [new vscode.DiagnosticRelatedInformation(cause, HOVER.faultInRule())];
    return diagnostic;
  });
}

function isChecked(document: vscode.TextDocument): boolean {
  // Git's old versions of a file are documents too, but their problems cannot be mended.
  if (document.uri.scheme === 'git') return false;
  return isPattern(document) || document.languageId === 'golly-rule';
}

export function registerDiagnostics(readings: Readings, previews: ChoicesOfPreviews): vscode.Disposable {
  const collection = vscode.languages.createDiagnosticCollection('life');
  const timers = new Map<vscode.TextDocument, ReturnType<typeof setTimeout>>();

  function check(document: vscode.TextDocument): void {
    if (previews.isReadByJudge(document.uri)) return collection.delete(document.uri);
    const diagnostics = isPattern(document) ? patternDiagnostics(document, readings) : ruleFileDiagnostics(document);
    collection.set(document.uri, diagnostics);
  }

  function cancelCheck(document: vscode.TextDocument): void {
    clearTimeout(timers.get(document));
    timers.delete(document);
  }

  function checkSoon(document: vscode.TextDocument): void {
    cancelCheck(document);
    if (!isChecked(document)) return;
    const timer = setTimeout(() => check(document), settlingMs(document) + EXTRA_SETTLING_MS);
    timers.set(document, timer);
  }

  vscode.workspace.textDocuments.forEach(checkSoon);
  return vscode.Disposable.from(
    collection,
    { dispose: () => [...timers.keys()].forEach(cancelCheck) },
    vscode.workspace.onDidOpenTextDocument(checkSoon),
    vscode.workspace.onDidChangeTextDocument(({ document }) => checkSoon(document)),
    readings.onDidChangeFormat((uri) =>
      vscode.workspace.textDocuments.filter((document) => isSameUri(document.uri, uri)).forEach(checkSoon),
    ),
    previews.onDidChangeChoices(() => vscode.workspace.textDocuments.forEach(checkSoon)),
    vscode.workspace.onDidCloseTextDocument((document) => {
      cancelCheck(document);
      collection.delete(document.uri);
    }),
  );
}
