import type * as vscode from 'vscode';
import type { Base } from '../../preview/protocol/run';

/** What a preview is compared with, and whatever keeps that up to date. */
export class ComparisonSource implements vscode.Disposable {
  /** What finds the base again after a reload: `HEAD`, or a file's URI. The clipboard has none. */
  subject?: string;
  private base?: Base;
  private upkeep?: vscode.Disposable;

  constructor(private readonly tellRun: (base: Base | undefined) => void) {}

  /** Without a base, it waits for `update`. */
  start(base: Base | undefined, upkeep: vscode.Disposable, subject?: string): void {
    this.dispose();
    this.subject = subject;
    this.upkeep = upkeep;
    this.tellRun((this.base = base));
  }

  /** Does nothing if another comparison has begun meanwhile. Without a base, it ends. */
  update(upkeep: vscode.Disposable, base: Base | undefined): void {
    if (upkeep !== this.upkeep) return;
    if (base) this.tellRun((this.base = base));
    else this.stop();
  }

  /** For a run that has started anew. */
  repeat(): void {
    if (this.base) this.tellRun(this.base);
  }

  stop(): void {
    this.dispose();
    this.tellRun(undefined);
  }

  dispose(): void {
    this.upkeep?.dispose();
    this.base = this.upkeep = this.subject = undefined;
  }
}
