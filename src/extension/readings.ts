import * as vscode from 'vscode';
import { readPattern } from '../core/formats/read';
import type { FormatName, Reading, TextRange } from '../core/formats/types';
import { fileNameOf, passageOf } from './documents';
import type { RuleFiles } from './ruleFiles';
import { uriKey } from './uris';

/**
 * Reads documents as patterns. Each version of a text is read once, for the Problems view, hovers and previews alike.
 */
export class Readings {
  private readonly chosenFormats = new Map<string, FormatName | undefined>();
  private readonly cache = new WeakMap<vscode.TextDocument, { key: string; reading: Reading }>();
  private readonly formatChanged = new vscode.EventEmitter<vscode.Uri>();
  /** The same text now reads differently: as another format, or with another rule file. */
  readonly onDidChangeFormat = this.formatChanged.event;

  constructor(readonly ruleFiles: RuleFiles) {
    ruleFiles.onDidChange(() => this.forgetThoseWithRuleFiles());
  }

  /** The format that the user chose with Read As, if any. */
  formatOf(uri: vscode.Uri): FormatName | undefined {
    return this.chosenFormats.get(uriKey(uri));
  }

  readAs(uri: vscode.Uri, format: FormatName | undefined): void {
    if (this.formatOf(uri) === format) return;
    this.chosenFormats.set(uriKey(uri), format);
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
    const cached = this.cache.get(document);
    if (cached?.key === key) return cached.reading;
    const reading = readPattern(document.getText(), options);
    this.cache.set(document, { key, reading });
    return reading;
  }

  private forgetThoseWithRuleFiles(): void {
    for (const document of vscode.workspace.textDocuments) {
      if (this.cache.get(document)?.reading.ruleFileName === undefined) continue;
      this.cache.delete(document);
      this.formatChanged.fire(document.uri);
    }
  }
}
