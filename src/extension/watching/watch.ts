import type * as vscode from 'vscode';
import { writeWatchLog } from '../../core/judging/watching/logText';
import type { BoardSize } from '../../core/life/geometry';
import { LIMITS } from '../../core/life/limits';
import { paragraph } from '../../core/messages/joining';
import { Refusal } from '../../core/messages/refusal';
import { WATCH, WATCH_REFUSALS } from '../../core/messages/topics/watching';
import { printable } from '../../core/messages/values';
import type { ValueReading } from '../../core/values/readings';
import type { WatchCommand, WatchNote } from '../../preview/protocol/host';
import type { WatchHistory } from './history';
import { uncover } from './inSight';
import type { StoppedThread } from './readStop';
import { type CallFrame, lineOfFrame, placeOfStack } from './stack';
import { type SeenStop, StopFollower } from './stopFollower';

/** Where a watch shows what it has. */
export interface WatchDisplay {
  readonly panel: vscode.WebviewPanel;
  showBoards(text: string): void;
  showNote(note: WatchNote): void;
}

/** The stops that the user has asked for. */
interface StopsWanted {
  readonly count: number;
  done: number;
}

/**
 * One expression in one program. The follower reads it at each stop, the history makes boards of that, and the preview
 * shows and judges them.
 */
export class BoardWatch implements vscode.Disposable {
  /** There is none once the user has stopped watching. */
  private follower?: StopFollower;
  private wanted?: StopsWanted;
  private line: string;
  /** Why the last stop gave no board. */
  private trouble?: string;
  private isFull = false;
  private wasInSight = true;

  /** The history has the first stop already. */
  constructor(
    readonly history: WatchHistory,
    first: StoppedThread,
    home: CallFrame,
    private readonly display: WatchDisplay,
  ) {
    this.line = lineOfFrame(first.frames[0]);
    this.follower = new StopFollower(history.expression, first, home, {
      stopped: (stop) => this.onStop(stop),
      progressed: (count) => this.say(WATCH.reading({ expression: this.name, count })),
      ended: () => this.cancelContinuing(),
      restarted: () => history.noteRestart(),
    });
    this.showNote();
  }

  /** Whether the program may stop again. */
  get isLive(): boolean {
    return this.follower?.hasEnded === false;
  }

  isOf(expression: string, session: vscode.DebugSession): boolean {
    return expression === this.history.expression && this.follower?.isIn(session) === true;
  }

  catchUp(): void {
    this.follower?.catchUp();
  }

  /** Each stop is read before the program goes on to the next. */
  async continueFor(count: number): Promise<void> {
    if (!this.isLive) throw new Refusal(WATCH_REFUSALS.cannotContinue());
    const isUnderWay = this.wanted !== undefined;
    this.wanted = { count, done: 0 };
    this.wasInSight = this.display.panel.visible;
    this.showNote();
    if (!isUnderWay) await this.resume();
  }

  /** The program is left to reach its next stop. */
  cancelContinuing(): void {
    this.wanted = undefined;
    this.showNote();
  }

  readAs(reading: ValueReading | undefined, size?: BoardSize): void {
    this.history.readAs(reading, size);
    this.show();
  }

  clear(): void {
    this.history.clear();
    this.show();
    if (!this.isFull) return;
    this.isFull = false;
    this.showNote();
    this.catchUp();
  }

  stop(): void {
    this.dispose();
    this.showNote();
  }

  dispose(): void {
    this.follower?.dispose();
    this.follower = undefined;
    this.wanted = undefined;
  }

  private get name(): string {
    return printable(this.history.expression);
  }

  private async resume(): Promise<void> {
    try {
      await this.follower?.resume();
    } catch (error) {
      this.cancelContinuing();
      throw error;
    }
  }

  private onStop({ frames, result, mayBeClick }: SeenStop): void {
    const { history } = this;
    if (result === 'ranOn') {
      history.noteMissedStop();
      return this.showNote();
    }
    const hasBoard = !(result instanceof Refusal);
    if (mayBeClick && (!hasBoard || history.isSameAsLast(result))) return this.showNote();
    this.line = lineOfFrame(frames[0]);
    this.trouble = hasBoard ? undefined : result.message;
    if (hasBoard) this.isFull = !history.add(result, placeOfStack(frames));
    if (this.isFull) history.noteMissedStop();
    else if (hasBoard && !history.hasBoardOfLastStop) this.trouble = WATCH.otherValues();
    this.countStop();
    this.show();
    void this.keepInSight(frames).then(() => this.goOn());
  }

  private countStop(): void {
    const { wanted } = this;
    if (wanted && (++wanted.done >= wanted.count || this.isFull)) this.wanted = undefined;
  }

  private async goOn(): Promise<void> {
    // If the user has continued by hand meanwhile, there is nothing to resume.
    if (this.wanted) await this.resume().catch(() => undefined);
  }

  /** A board that the user has put out of sight stays there. */
  private async keepInSight(frames: readonly CallFrame[]): Promise<void> {
    const { panel } = this.display;
    if (this.wasInSight) await uncover(panel, frames);
    if (this.follower) this.wasInSight = panel.visible;
  }

  private show(): void {
    this.display.showBoards(writeWatchLog(this.history.log));
    this.showNote();
  }

  private showNote(): void {
    const { follower, history, wanted, trouble, name: expression, line: place } = this;
    const readAs = history.reading?.isObvious ? [] : (history.reading?.description.map(({ text }) => text) ?? []);
    if (!follower) return this.say(WATCH.stopped({ expression }));
    if (follower.hasEnded) return this.say(WATCH.ended({ expression }));
    if (wanted) return this.say(WATCH.continuing({ number: wanted.done + 1, count: wanted.count }));
    if (this.isFull) return this.warn(WATCH.full({ boards: LIMITS.watchedBoards, count: LIMITS.watchedCells }));
    if (trouble) return this.warn(paragraph([WATCH.noBoardHere({ place }), trouble]));
    if (history.isUnsure) return this.warn(paragraph([WATCH.unsure({ expression }), ...readAs]));
    this.say(paragraph([WATCH.watching({ expression, place }), ...readAs]));
  }

  private say(text: string): void {
    this.display.showNote({ text, isWarning: false, commands: this.commands() });
  }

  private warn(text: string): void {
    this.display.showNote({ text, isWarning: true, commands: this.commands() });
  }

  private commands(): WatchCommand[] {
    if (this.wanted) return ['cancelContinuing'];
    const always: WatchCommand[] = ['readWatchedAs', 'saveWatchedBoards'];
    if (!this.follower) return always;
    return [...(this.isLive ? (['continueWatched'] as const) : []), ...always, 'clearWatchedBoards', 'stopWatching'];
  }
}
