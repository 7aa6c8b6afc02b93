/** Watches a running program: shows its prompts, judges its output now and then, and says when and why to stop. */
import { setTimeout as delay } from 'node:timers/promises';
import { isatty } from 'node:tty';
import type { Reading } from '../../core/formats/types';
import { Refusal } from '../../core/messages/refusal';
import { RUNNING_OUTPUT } from '../../core/messages/topics/command';
import type { VerifiedRecording } from '../../core/operations/verify';
import { showPrompt } from '../terminal';
import { Sufficiency } from './enough';
import type { RunningProgram } from './runningProgram';

/** Time is counted in ticks, so the time that we take to judge, or are suspended, is not held against the program. */
const TICK_MS = 25;
/** After this long without output, the program may be waiting for an answer. */
const PAUSE_MS = 300;
const LONG_PAUSE_MS = 2000;
/** A short program gets this long to finish, so that all its boards are judged and a crash is seen. */
const LAST_CHANCE_MS = 400;
const FIRST_LOOK_BYTES = 32_000;
/** Each look reads from the start. Since they grow by this factor, all together cost a few times the last. */
const GROWTH = 1.5;
export const MOST_BOARDS = 1000;
const STANDARD_INPUT = 0;

/** `limit` is reached by printing boards, and `flood` by printing anything else. */
export type Ending = 'exited' | 'crashed' | 'enough' | 'timeout' | 'waiting' | 'limit' | 'flood';

export interface JudgedText {
  readonly reading: Reading;
  readonly verified: VerifiedRecording;
}

/** `isCutOff` says that the last board may be unfinished through no fault of its own. */
export type TextJudge = (text: string, isCutOff: boolean) => JudgedText;

export interface WatchOutcome {
  readonly ending: Ending;
  readonly result: JudgedText | Refusal;
  /** What it last asked, if it printed nothing after that. */
  readonly question?: string;
}

export class Watch {
  private readonly isAtTerminal = isatty(STANDARD_INPUT);
  private readonly sufficiency = new Sufficiency();
  private spentMs = 0;
  private quietMs = 0;
  private firstOutputMs?: number;
  private question?: string;
  /** The latest look, and how much of the output it covered. */
  private result?: JudgedText | Refusal;
  private judgedBytes = 0;
  private boards = 0;
  private bytesAtLastNewBoard = 0;

  constructor(
    private readonly program: RunningProgram,
    private readonly judge: TextJudge,
    private readonly timeoutMs: number,
  ) {}

  /** The program has been ended by the time that this settles. */
  async untilEnd(): Promise<WatchOutcome> {
    const { program } = this;
    const reason = await this.untilReasonToStop().finally(() => program.end());
    const isAlreadyJudged = reason === 'enough' || reason === 'limit';
    const result = (isAlreadyJudged && this.result) || this.look(program.outputBytes, reason !== 'exited');
    return { ending: reason, result, question: this.question ?? this.takeQuestion() };
  }

  private async untilReasonToStop(): Promise<Ending> {
    for (;;) {
      await this.tick();
      const ownEnding = this.ownEnding();
      if (ownEnding) return ownEnding;
      if (this.program.floodsErrors) return 'flood';
      if (this.hasEnough()) return (await this.lastChance()) ?? 'enough';
      if (this.boards >= MOST_BOARDS) return (await this.lastChance()) ?? 'limit';
      if (this.program.isOutputFull && this.judgedBytes === this.program.outputBytes)
        return this.bytesAtLastNewBoard > this.judgedBytes / 2 ? 'limit' : 'flood';
      if (this.spentMs >= this.timeoutMs) return this.seemsToWait() ? 'waiting' : 'timeout';
      this.tellUser();
    }
  }

  private async tick(): Promise<void> {
    const { program } = this;
    const before = program.outputBytes + program.errorBytes;
    await delay(TICK_MS);
    if (program.outputBytes + program.errorBytes > before) {
      this.quietMs = 0;
      this.question = undefined;
    } else this.quietMs += TICK_MS;
    const isUsersTurn = this.isAtTerminal && this.question !== undefined;
    if (!isUsersTurn) this.spentMs += TICK_MS;
    if (program.outputBytes > 0) this.firstOutputMs ??= this.spentMs;
  }

  private ownEnding(): Ending | undefined {
    const status = this.program.status();
    if (status === undefined) return undefined;
    return status === '0' ? 'exited' : 'crashed';
  }

  private async lastChance(): Promise<Ending | undefined> {
    for (let waitedMs = 0; waitedMs < LAST_CHANCE_MS && !this.ownEnding(); waitedMs += TICK_MS) await this.tick();
    return this.ownEnding();
  }

  /** Takes another look if one is due. A verdict counts only while it is fresh. */
  private hasEnough(): boolean {
    const { outputBytes, isOutputFull } = this.program;
    if (outputBytes > this.judgedBytes) {
      const isDue = outputBytes >= this.judgedBytes * GROWTH || isOutputFull || this.quietMs >= PAUSE_MS;
      if (!isDue) return false;
      this.look(Math.min(outputBytes, Math.max(FIRST_LOOK_BYTES, this.judgedBytes * 2)), true);
    }
    if (!this.result || this.result instanceof Refusal) return false;
    return this.sufficiency.isEnough(this.result.verified.verdict, this.spentMs - (this.firstOutputMs ?? 0));
  }

  private look(bytes: number, isCutOff: boolean): JudgedText | Refusal {
    this.judgedBytes = bytes;
    try {
      const text = this.program.text(bytes);
      this.result = this.judge(isCutOff ? text.slice(0, text.lastIndexOf('\n') + 1) : text, isCutOff);
      const { boards } = this.result.verified.verdict;
      if (boards > this.boards) this.bytesAtLastNewBoard = bytes;
      this.boards = boards;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.result = error;
    }
    return this.result;
  }

  /** Between boards, a short pause after a heading is no more than the program's pace. */
  private seemsToWait(): boolean {
    return this.question !== undefined && (this.boards === 0 || this.quietMs >= LONG_PAUSE_MS);
  }

  private takeQuestion(): string | undefined {
    const prompt = this.program.outputTail.takePrompt();
    return prompt?.isQuestion ? lastWordsOf(prompt.lines) : undefined;
  }

  private tellUser(): void {
    const { outputBytes, errorBytes } = this.program;
    if (this.isAtTerminal && outputBytes + errorBytes === 0 && this.quietMs === LONG_PAUSE_MS)
      showPrompt([RUNNING_OUTPUT.silentSoFar(), '']);
    if (this.quietMs !== PAUSE_MS) return;
    const prompt = this.program.takePrompt();
    if (prompt?.isQuestion) this.question = lastWordsOf(prompt.lines);
    if (prompt && (prompt.isQuestion || this.boards === 0)) showPrompt(prompt.lines);
  }
}

function lastWordsOf(lines: readonly string[]): string | undefined {
  return lines
    .map((line) => line.trim())
    .filter(Boolean)
    .at(-1);
}
