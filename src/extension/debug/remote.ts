/** A remote control of a preview's run. It keeps no position of its own, only what it last announced. */
import type * as vscode from 'vscode';
import { LESSON } from '../../core/engines/generator/ownPrograms';
import type { ProgramSource } from '../../core/engines/generator/program';
import type { RunCommand, Status } from '../../preview/protocol/run';
import { toWire } from '../../preview/protocol/wire';
import type { Preview } from '../preview/preview';
import { openCode } from './codeEditor';

export type MoveReason = 'entry' | 'step' | 'pause';

export interface Stop {
  readonly reason: MoveReason | 'breakpoint';
  readonly description?: string;
  /** Whether one of the debugger's own controls led here, and not the preview or an edit. */
  readonly isOwn: boolean;
}

export interface RemoteListener {
  continued(): void;
  stopped(stop: Stop, previous: Stop | undefined): void;
}

/** Equal for two statuses that the debugger would show alike. */
function appearanceOf({ generation, population, stopReason, inspection }: Status): string {
  const walk = typeof inspection === 'object' ? { ...inspection, source: inspection.source.name } : inspection;
  return JSON.stringify(toWire([generation, population, stopReason, walk]));
}

export class Remote implements vscode.Disposable {
  /** The source of the program that was last seen running. */
  source: ProgramSource = LESSON.source;
  private announced?: { readonly stop: Stop; readonly appearance: string };
  private unanswered = 0;
  private isFollowing = false;
  private readonly subscription: vscode.Disposable;

  constructor(
    private readonly preview: Preview,
    private readonly listener: RemoteListener,
  ) {
    this.subscription = preview.onDidChange((change) => {
      if (change === 'restart') preview.view({ type: 'showCode', isOn: false });
      if (change === 'status') this.follow();
    });
  }

  /** The code moves from the inspector to an editor, where it is marked as in any debugger. */
  async start(): Promise<void> {
    this.isFollowing = true;
    this.preview.view({ type: 'showCode', isOn: false });
    await this.move({ type: 'reset' }, 'entry');
  }

  async move(command: RunCommand, reason: MoveReason): Promise<void> {
    const { preview } = this;
    this.announced = undefined;
    this.unanswered++;
    void preview.run({ type: 'inspect', isOn: true });
    const answer = await preview.run(command);
    try {
      if (this.isFollowing && (this.noteSource() || reason === 'entry'))
        await openCode(this.source, preview.source.uri);
    } finally {
      this.unanswered--;
      if (answer.outcome === 'replaced') this.follow();
      else
        this.follow({ reason, isOwn: true, description: answer.outcome === 'failed' ? answer.reason.text : undefined });
    }
  }

  dispose(): void {
    this.isFollowing = false;
    this.subscription.dispose();
    this.preview.view({ type: 'showCode', isOn: true });
    void this.preview.run({ type: 'pause' });
  }

  /** Says whether the program has changed, as it does with the rule. */
  private noteSource(): boolean {
    const inspection = this.preview.report?.status.inspection;
    if (typeof inspection !== 'object' || inspection.source.name === this.source.name) return false;
    this.source = inspection.source;
    return true;
  }

  private follow(cause: Stop = { reason: 'step', isOwn: false }): void {
    const { announced, preview } = this;
    const status = preview.report?.status;
    if (!this.isFollowing || this.unanswered > 0 || !status || status.motion === 'seeking') return;
    if (status.motion !== 'paused') {
      this.announced = undefined;
      return announced && this.listener.continued();
    }
    const appearance = appearanceOf(status);
    if (appearance === announced?.appearance) return;
    if (this.noteSource()) void openCode(this.source, preview.source.uri);
    const stop: Stop = status.stopReason
      ? { ...cause, reason: 'breakpoint', description: status.stopReason.text }
      : cause;
    this.announced = { stop, appearance };
    this.listener.stopped(stop, announced?.stop);
  }
}
