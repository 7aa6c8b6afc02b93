import type { MarkdownIt } from 'markdown-it';
import * as vscode from 'vscode';
import { MARKDOWN } from '../../core/messages/topics/textEditor';
import { rangeIn } from '../documents';
import type { RuleFiles } from '../ruleFiles';
import { SECTION, settings, themeColours } from '../settings';
import { drawBlocks } from './drawBlocks';
import { findPatternBlocks } from './fences';

/** A lens on each pattern block's opening line. */
function runLenses(document: vscode.TextDocument): vscode.CodeLens[] {
  if (!settings().codeLens) return [];
  return findPatternBlocks(document.getText()).map(({ opening, start, end }) => {
    const command = {
      title: `$(play) ${MARKDOWN.run()}`,
      command: `${SECTION}.runBlock`,
      arguments: [document.uri, { start, end }],
    };
    return new vscode.CodeLens(rangeIn(document, { start: opening, end: opening }), command);
  });
}

/** Gives pattern blocks a picture in VS Code's Markdown preview, and a lens in the text that runs them. */
export class MarkdownPlugin implements vscode.Disposable {
  /** Until a block has been drawn, no Markdown preview needs a refresh from us. */
  private hasDrawn = false;
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly ruleFiles: RuleFiles) {
    const refresh = (): unknown => this.hasDrawn && vscode.commands.executeCommand('markdown.preview.refresh');
    this.subscriptions = vscode.Disposable.from(
      vscode.languages.registerCodeLensProvider('markdown', { provideCodeLenses: runLenses }),
      ruleFiles.onDidChange(refresh),
      vscode.window.onDidChangeActiveColorTheme(refresh),
    );
  }

  extend(markdown: MarkdownIt): MarkdownIt {
    return drawBlocks(markdown, (environment) => {
      const uri = (environment as { currentDocument?: vscode.Uri } | undefined)?.currentDocument;
      this.hasDrawn = true;
      return { colours: themeColours(), findRuleFile: uri && this.ruleFiles.finderFor(uri) };
    });
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
