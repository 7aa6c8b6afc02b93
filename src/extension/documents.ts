/** Pattern documents: which they are, and their readings, each made once for a version of the text. */
import * as vscode from 'vscode';
import { readPattern } from '../core/formats/read';
import type { FormatName, TextRange, Reading, TextEdit } from '../core/formats/types';
import { Passage } from './markdown/passage';
import type { RuleFiles } from './ruleFiles';
import { nameOf, uriKey } from './uris';

export const LANGUAGES = ['life', 'life-rle', 'life-plaintext', 'life-macrocell'];
const PATTERN_NAME = /\.(life|lif|cells|rle|mcl?)\.gz$|\.(life|lif|cells|rle|mcl)$/i;

export const isPattern = (document: vscode.TextDocument): boolean => LANGUAGES.includes(document.languageId);
export const hasPatternName = (uri: vscode.Uri): boolean => PATTERN_NAME.test(uri.path);

function languageFor(format: FormatName): string {
  return format === 'rle' || format === 'plaintext' || format === 'macrocell' ? `life-${format}` : 'life';
}

/** An untitled document has no extension, so its language stands in. */
export function fileNameOf(uri: vscode.Uri, languageId?: string): string {
  return (
    nameOf(uri) +
    (uri.scheme === 'untitled' ? ({ 'life-rle': '.rle', 'life-plaintext': '.cells' }[languageId ?? ''] ?? '') : '')
  );
}

export function rangeIn(document: vscode.TextDocument, { start, end }: TextRange): vscode.Range {
  return new vscode.Range(document.positionAt(start), document.positionAt(end));
}

export function offsetsIn(document: vscode.TextDocument, range: vscode.Range): TextRange {
  return { start: document.offsetAt(range.start), end: document.offsetAt(range.end) };
}

const passages = new WeakMap<vscode.TextDocument, { key: string; passage: Passage }>();

/** That part of the document, or all of it. */
export function passageOf(document: vscode.TextDocument, part?: TextRange): Passage {
  if (!part) return new Passage(document.getText());
  const key = `${document.version} ${document.languageId} ${part.start} ${part.end}`;
  let entry = passages.get(document);
  if (entry?.key !== key) {
    entry = { key, passage: new Passage(document.getText(), part, document.languageId === 'markdown') };
    passages.set(document, entry);
  }
  return entry.passage;
}

export function workspaceEdit(document: vscode.TextDocument, edits: readonly TextEdit[]): vscode.WorkspaceEdit {
  const edit = new vscode.WorkspaceEdit();
  edit.set(
    document.uri,
    edits.map((each) => vscode.TextEdit.replace(rangeIn(document, each), each.text)),
  );
  return edit;
}

/** A workspace edit goes through even when the user has made the editor read-only. An edit by the editor does not. */
export function applyEdits(document: vscode.TextDocument, edits: readonly TextEdit[]): Thenable<boolean> {
  const editor = vscode.window.visibleTextEditors.find((each) => each.document === document);
  if (!editor) return vscode.workspace.applyEdit(workspaceEdit(document, edits));
  return editor.edit((builder) => edits.forEach((edit) => builder.replace(rangeIn(document, edit), edit.text)));
}

export function isReadOnlyBySettings(document: vscode.TextDocument): boolean {
  const folder = vscode.workspace.getWorkspaceFolder(document.uri);
  const matches = (setting: string): boolean =>
    Object.entries(vscode.workspace.getConfiguration('files', document).get<object>(setting) ?? {}).some(
      ([glob, isOn]) => {
        const patterns = folder ? [glob, new vscode.RelativePattern(folder, glob)] : [glob];
        return (
          isOn === true &&
          vscode.languages.match(
            patterns.map((pattern) => ({ pattern })),
            document,
          ) > 0
        );
      },
    );
  return matches('readonlyInclude') && !matches('readonlyExclude');
}

/** New text hides neither a preview nor the walkthrough, which is a tab without an input. */
async function columnForNewText(): Promise<vscode.ViewColumn | undefined> {
  const { all, activeTabGroup } = vscode.window.tabGroups;
  const textColumn = vscode.window.visibleTextEditors.at(0)?.viewColumn;
  if (!activeTabGroup.activeTab || activeTabGroup.activeTab.input !== undefined) return textColumn;
  if (all.length > 1) return textColumn ?? vscode.ViewColumn.Beside;
  // A small window has room for the lesson, the text and the board only without the side bar.
  await vscode.commands.executeCommand('workbench.action.closeSidebar');
  await vscode.commands.executeCommand('vscode.setEditorLayout', {
    orientation: 0,
    groups: [{ size: 0.32 }, { size: 0.24 }, { size: 0.44 }],
  });
  // VS Code gives unsaved text a tab in the active group, wherever else it is shown.
  await vscode.commands.executeCommand('workbench.action.focusSecondEditorGroup');
  return vscode.ViewColumn.Two;
}

export async function openUntitled(text: string, format: FormatName): Promise<vscode.TextDocument> {
  const viewColumn = await columnForNewText();
  const document = await vscode.workspace.openTextDocument({ language: languageFor(format), content: text });
  await vscode.window.showTextDocument(document, { viewColumn, preview: false });
  return document;
}

export class Readings {
  private readonly formats = new Map<string, FormatName | undefined>();
  private readonly cache = new WeakMap<vscode.TextDocument, { key: string; reading: Reading }>();
  private readonly formatChanged = new vscode.EventEmitter<vscode.Uri>();
  /** The same text now reads differently: as another format, or with another rule file. */
  readonly onDidChangeFormat = this.formatChanged.event;

  constructor(readonly ruleFiles: RuleFiles) {
    ruleFiles.onDidChange(() => {
      for (const document of vscode.workspace.textDocuments) {
        if (this.cache.get(document)?.reading.ruleFileName === undefined) continue;
        this.cache.delete(document);
        this.formatChanged.fire(document.uri);
      }
    });
  }

  /** The format that the user chose with Read As, if any. */
  formatOf(uri: vscode.Uri): FormatName | undefined {
    return this.formats.get(uriKey(uri));
  }

  readAs(uri: vscode.Uri, format: FormatName | undefined): void {
    if (this.formatOf(uri) === format) return;
    this.formats.set(uriKey(uri), format);
    this.formatChanged.fire(uri);
  }

  /** With `part`, only that much of the text is read, and the reading's offsets count from its start. */
  of(document: vscode.TextDocument, part?: TextRange): Reading {
    const options = {
      fileName: fileNameOf(document.uri, document.languageId),
      format: this.formatOf(document.uri),
      findRuleFile: this.ruleFiles.finderFor(document.uri),
    };
    if (part) return readPattern(passageOf(document, part).text, options);
    const key = `${document.version} ${options.fileName} ${options.format}`;
    let entry = this.cache.get(document);
    if (entry?.key !== key)
      this.cache.set(document, (entry = { key, reading: readPattern(document.getText(), options) }));
    return entry.reading;
  }
}

/** How long to let typing settle before reading a document again. */
export function settlingMs(document: vscode.TextDocument): number {
  return Math.min(1500, 50 + document.offsetAt(new vscode.Position(document.lineCount, 0)) / 10_000);
}
