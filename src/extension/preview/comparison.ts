import type * as vscode from 'vscode';
import type { Base } from '../../preview/protocol/run';

/** What a preview is compared with. The `upkeep` of a comparison is whatever watches its base, and calls `update`. */
export class ComparisonSource implements vscode.Disposable {
  /** What finds the base again after a reload: `HEAD`, or a file's URI. The clipboard has none. */
  subject?: string;
  /** The subject from before a reload, until a comparison starts or the preview turns to another pattern. */
  stored?: string;
  private base?: Base;
  private upkeep?: vscode.Disposable;

  constructor(private readonly tellRun: (base: Base | undefined) => void) {}

  /** Without a base, it waits for `update`. */
  start(base: Base | undefined, upkeep: vscode.Disposable, subject?: string): void {
    this.dispose();
    this.subject = subject;
    this.upkeep = upkeep;
    this.compareWith(base);
  }

  /** Does nothing if another comparison has begun meanwhile. Without a base, it ends. */
  update(upkeep: vscode.Disposable, base: Base | undefined): void {
    if (upkeep !== this.upkeep) return;
    if (base) this.compareWith(base);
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
    this.upkeep = undefined;
    this.base = undefined;
    this.subject = undefined;
    this.stored = undefined;
  }

  private compareWith(base: Base | undefined): void {
    this.base = base;
    this.tellRun(base);
  }
}
