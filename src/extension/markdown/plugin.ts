import type { MarkdownIt } from 'markdown-it';
import * as vscode from 'vscode';
import type { RuleFiles } from '../ruleFiles';
import { themeColours } from '../settings';
import { drawBlocks } from './drawBlocks';

/** Joins the drawing of blocks to VS Code's Markdown preview. */
export class MarkdownPlugin implements vscode.Disposable {
  private hasDrawn = false;
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly ruleFiles: RuleFiles) {
    const refresh = (): unknown => this.hasDrawn && vscode.commands.executeCommand('markdown.preview.refresh');
    this.subscriptions = vscode.Disposable.from(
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
