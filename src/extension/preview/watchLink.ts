/** What a preview knows of a watch in the user's debugger. The watch itself is in the folder `watching`. */
import type * as vscode from 'vscode';
import { WATCH } from '../../core/messages/topics/watching';
import type { WatchNote } from '../../preview/protocol/host';
import type { Channel } from './channel';

/** Watched boards are a read-only document of this scheme. */
export const WATCH_SCHEME = 'life-watch';

/** A longer text is not stored for a reload, since it would be written again at every stop. */
export const LONGEST_STORED_WATCH = 250_000;

export const isWatchUri = ({ scheme }: vscode.Uri): boolean => scheme === WATCH_SCHEME;

/** Keeps the page's line about the watch up to date. */
export class WatchLink {
  private note?: WatchNote;

  constructor(
    private readonly channel: Pick<Channel, 'isOpen' | 'send'>,
    private readonly uri: () => vscode.Uri,
  ) {}

  show(note: WatchNote): void {
    this.note = note;
    this.repeat();
  }

  /** Watched boards that have had no note are those of an earlier window. */
  repeat(): void {
    if (!this.channel.isOpen || !isWatchUri(this.uri())) return;
    const text = WATCH.reloaded({ count: LONGEST_STORED_WATCH });
    this.channel.send({
      type: 'watch',
      note: this.note ?? { text, isWarning: false, commands: ['saveWatchedBoards'] },
    });
  }
}
