/** Watches a running program: shows its prompts, judges its output now and then, and says when and why to stop. */
import { setTimeout as delay, setImmediate as nextTurn } from 'node:timers/promises';
import { isatty } from 'node:tty';
import type { Task } from '../../core/life/task';
import { Refusal } from '../../core/messages/refusal';
import { RUNNING_OUTPUT } from '../../core/messages/topics/command';
import { showPrompt } from '../terminal';
import { Sufficiency } from './enough';
import type { RunningProgram } from './runningProgram';
import { type JudgedText, judgeUnfinished, type TextJudge } from './unfinished';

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
/** Looking for boards in noise is slow, so a flood is not searched to its end. */
const LONGEST_SEARCH_MS = 3000;
export const MOST_BOARDS = 1000;
const STANDARD_INPUT = 0;

/** `limit` is reached by printing boards, and `flood` by printing anything else. */
export type Ending = 'exited' | 'crashed' | 'enough' | 'timeout' | 'waiting' | 'limit' | 'flood';

export interface WatchOutcome {
  readonly ending: Ending;
  readonly result: JudgedText | Refusal;
  /** What it last asked, if it printed nothing after that. */
  readonly question?: string;
}

/** Signals are heard only between turns of the event loop. */
async function finishInTurns<Result>(task: Task<Result>): Promise<Result> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    await nextTurn();
  }
}

export class Watch {
  private readonly isAtTerminal = isatty(STANDARD_INPUT);
  private readonly sufficiency = new Sufficiency();
  private spentMs = 0;
  private heardBytes = 0;
  private quietMs = 0;
  private firstOutputMs?: number;
  private question?: string;
  /** The latest look, and how much of the output it covered. */
  private result?: JudgedText | Refusal;
  private judgedBytes = 0;
  private judgingMs = 0;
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
    const isOutputFlood = reason === 'flood' && program.isOutputFull;
    const isAlreadyJudged = reason === 'enough' || reason === 'limit' || isOutputFlood;
    const result = (isAlreadyJudged && this.result) || (await this.look(program.outputBytes, reason !== 'exited'));
    return { ending: reason, result, question: this.question ?? this.takeQuestion() };
  }

  private async untilReasonToStop(): Promise<Ending> {
    for (;;) {
      await this.tick();
      const ownEnding = this.ownEnding();
      if (ownEnding) return ownEnding;
      if (this.program.floodsErrors) return 'flood';
      if (await this.hasEnough()) return (await this.lastChance()) ?? 'enough';
      if (this.boards >= MOST_BOARDS) return (await this.lastChance()) ?? 'limit';
      if (this.program.isOutputFull && this.judgedBytes === this.program.outputBytes)
        return this.bytesAtLastNewBoard > this.judgedBytes / 2 ? 'limit' : 'flood';
      if (this.isSearchHopeless()) return 'flood';
      if (this.spentMs >= this.timeoutMs) return this.seemsToWait() ? 'waiting' : 'timeout';
      this.tellUser();
    }
  }

  private async tick(): Promise<void> {
    const { program } = this;
    await delay(TICK_MS);
    const heardBytes = program.outputBytes + program.errorBytes;
    if (heardBytes > this.heardBytes) {
      this.heardBytes = heardBytes;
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
  private async hasEnough(): Promise<boolean> {
    const { outputBytes, isOutputFull } = this.program;
    if (outputBytes > this.judgedBytes) {
      const isDue = outputBytes >= this.judgedBytes * GROWTH || isOutputFull || this.quietMs >= PAUSE_MS;
      if (!isDue) return false;
      await this.look(Math.min(outputBytes, Math.max(FIRST_LOOK_BYTES, this.judgedBytes * 2)), true);
    }
    if (!this.result || this.result instanceof Refusal) return false;
    return this.sufficiency.isEnough(this.result.verified.verdict, this.spentMs - (this.firstOutputMs ?? 0));
  }

  private async look(bytes: number, isCutOff: boolean): Promise<JudgedText | Refusal> {
    const start = performance.now();
    this.judgedBytes = bytes;
    try {
      const text = this.program.text(bytes);
      this.result = await finishInTurns(isCutOff ? judgeUnfinished(text, this.judge) : this.judge(text));
      const { boards } = this.result.verified.verdict;
      if (boards > this.boards) this.bytesAtLastNewBoard = bytes;
      this.boards = boards;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.result = error;
    }
    this.judgingMs += performance.now() - start;
    return this.result;
  }

  /** Large boards also take long to find, but their rows are no words. */
  private isSearchHopeless(): boolean {
    const { isOutputFull, outputTail } = this.program;
    return isOutputFull && this.boards === 0 && this.judgingMs > LONGEST_SEARCH_MS && outputTail.isMostlyWords;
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
