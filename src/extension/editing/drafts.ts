import type * as vscode from 'vscode';
import { fromWire, toWire } from '../../preview/protocol/wire';
import type { Selection } from '../../core/editing/selection';
import type { PatternSource } from '../preview/source';
import { uriKey } from '../uris';
import { Draft } from '../../core/editing/draft';
import type { Sheet } from '../../core/editing/sheet';

const MOST_CELLS_STORED = 10_000;

const keyOf = ({ uri }: PatternSource): string => `floating 1 ${uriKey(uri)}`;

/**
 * The drafts of the open documents. One outlives its previews, so closing them drops nothing and forgets no undo.
 * Cells under floating ones are the only thing that the text does not hold, so they are stored across a reload.
 */
export class Drafts {
  private readonly ofDocument = new WeakMap<vscode.TextDocument, Draft>();

  /** Stores a draft's floating cells under the name that its source has now. */
  private readonly keepers = new WeakMap<Draft, (source: PatternSource) => void>();

  constructor(private readonly store: vscode.Memento) {}

  /** `former` is the source's draft so far. It goes with the text through a rename. */
  of(source: PatternSource, sheet: Sheet, former: Draft | undefined): Draft {
    const whole = source.range ? undefined : source.document;
    const draft = (whole && this.ofDocument.get(whole)) ?? former ?? this.create(source, sheet);
    if (whole) this.ofDocument.set(whole, draft);
    this.noteName(draft, source);
    return draft;
  }

  noteName(draft: Draft, source: PatternSource): void {
    this.keepers.get(draft)?.(source);
  }

  private create(first: PatternSource, sheet: Sheet): Draft {
    const { store } = this;
    let source = first;
    let key = keyOf(source);
    const draft = new Draft(sheet, fromWire(store.get(key)) as Selection | undefined);
    const keep = (): void => {
      const { selection } = draft.present;
      const cells = selection?.floating ?? [];
      if (store.get(key) !== undefined) void store.update(key, undefined);
      key = keyOf(source);
      if (cells.length <= MOST_CELLS_STORED && cells.some(({ covers }) => covers > 0))
        void store.update(key, toWire(selection));
    };
    draft.listen(keep);
    this.keepers.set(draft, (latest) => {
      source = latest;
      if (keyOf(source) !== key) keep();
    });
    return draft;
  }
}
