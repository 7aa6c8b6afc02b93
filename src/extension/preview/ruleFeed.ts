import type * as vscode from 'vscode';
import type { FoundRules } from '../../preview/protocol/run';
import type { RuleFiles } from '../ruleFiles';

/** Typing a rule's name asks for every start of it. A run needs two at most: the text's, and a chosen one. */
const MOST_NAMES = 8;

/** Fetches the rule files that a run needs, since a worker can read no files, and again whenever one changes. */
export class RuleFeed implements vscode.Disposable {
  found: FoundRules = {};
  private names: string[] = [];
  private latest: Promise<void> = Promise.resolve();
  private isDisposed = false;
  private readonly subscription: vscode.Disposable;

  constructor(
    private readonly files: RuleFiles,
    private readonly pattern: () => vscode.Uri,
    private readonly onFound: () => void,
  ) {
    this.subscription = files.onDidChange(() => void this.fetch());
  }

  /** Settles once `found` says whether there is such a file. */
  want(name: string | undefined): Promise<void> {
    if (name === undefined || this.names.includes(name)) return this.latest;
    this.names = [...this.names, name].slice(-MOST_NAMES);
    return this.fetch();
  }

  /** Call when the pattern has moved to another folder, too. */
  fetch(): Promise<void> {
    return (this.latest = this.latest.then(() => this.search()));
  }

  /** For another pattern. */
  clear(): void {
    this.names = [];
    this.found = {};
  }

  dispose(): void {
    this.isDisposed = true;
    this.subscription.dispose();
  }

  private async search(): Promise<void> {
    const { names } = this;
    const searches = await Promise.all(names.map((name) => this.files.search(this.pattern(), name)));
    const found = Object.fromEntries(names.map((name, index) => [name, searches[index]]));
    if (this.isDisposed || JSON.stringify(found) === JSON.stringify(this.found)) return;
    this.found = found;
    this.onFound();
  }
}
