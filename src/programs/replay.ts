/**
 * Lets the inspector walk through a program that runs elsewhere. Its events are fetched for many cells at a time and
 * handed out again one by one. Lines and variables are costly, so they are fetched only for the cell that is shown.
 */
import { type LifeEvent, query, tick, transition } from '../core/engines/generator/events';
import type { ChainLink, Local, Need, Program, ProgramSource, WatchedLoop } from '../core/engines/generator/program';
import { yieldSpanIn } from '../core/engines/generator/yieldSites';
import { Mistaken } from './mistake';
import type { ProgramStepper } from './stepping';
import type { Frame, Turn } from './wire';

const TURNS_AT_ONCE = 256;

/** The events that are shown, by their index: the queries, and then the transition that counts. */
function shownEvents({ events }: Turn): number[] {
  const queries = events.flatMap(([kind], at) => (kind === 'query' ? [at] : []));
  return [...queries, events.findLastIndex(([kind]) => kind === 'transition')];
}

/** What has been fetched of one generation. Going back replays it, and need not ask again. */
export class FetchedTurns {
  readonly turns: Turn[] = [];
  watched?: { readonly cell: number; readonly turn: Turn };
  /** The cell that sets no state. Its queries can still be watched, up to the mistake. */
  stuck?: { readonly cell: number; readonly error: Mistaken };

  constructor(readonly stepper: ProgramStepper) {}

  async fetch(cell: number): Promise<void> {
    try {
      for (const [at, turn] of (await this.stepper.turns(cell, TURNS_AT_ONCE)).entries()) this.turns[cell + at] = turn;
    } catch (error) {
      if (!(error instanceof Mistaken)) throw error;
      this.turns[cell] = await this.watch(cell);
      this.stuck = { cell, error };
    }
  }

  async watch(cell: number): Promise<Turn> {
    const turn = await this.stepper.watchedTurn(cell);
    this.watched = { cell, turn };
    return turn;
  }
}

/** One walk through one generation. `fetched` is called only once there is a step to take. */
export class Replay implements Program, WatchedLoop {
  private cell = 0;
  /** How many events of that cell have been handed out. */
  private handedOut = 0;
  private last?: { readonly cell: number; readonly event: number };
  private turns?: FetchedTurns;

  constructor(
    readonly source: ProgramSource,
    readonly states: Program['states'],
    private readonly fetched: () => FetchedTurns,
    private readonly guarded: (work: () => Promise<unknown>) => Promise<unknown>,
  ) {}

  start(): this {
    return this;
  }

  startWatched(): this {
    return this;
  }

  watch<Result>(work: () => Result): Result {
    return work();
  }

  lacks(need: Need): boolean {
    const { turns, cell, last } = this;
    if (!turns) return true;
    if (need === 'chain') return last !== undefined && turns.watched?.cell !== last.cell;
    if (cell === turns.stepper.cellCount) return false;
    const isAtMistake = turns.stuck?.cell === cell && this.handedOut === shownEvents(turns.turns[cell]).length - 1;
    return !(cell in turns.turns) || isAtMistake;
  }

  fetch(need: Need): Promise<unknown> {
    return this.guarded(async () => {
      const turns = (this.turns ??= this.fetched());
      if (!this.lacks(need)) return;
      if (need === 'chain') return this.last && turns.watch(this.last.cell);
      if (turns.stuck?.cell === this.cell) throw turns.stuck.error;
      return turns.fetch(this.cell);
    });
  }

  next(): { readonly value: LifeEvent } {
    const { turns, stepper } = this.turns as FetchedTurns;
    const { cell } = this;
    this.last = undefined;
    if (cell === stepper.cellCount) return { value: tick(stepper.generation + 1n) };
    this.last = { cell, event: shownEvents(turns[cell])[this.handedOut++] };
    const [kind, row, column, state] = turns[cell].events[this.last.event];
    if (kind === 'query') return { value: query(row, column) };
    [this.cell, this.handedOut] = [cell + 1, 0];
    return { value: transition(row, column, state) };
  }

  chain(): ChainLink[] {
    const lines = this.source.text.split('\n');
    // The file may have changed between its being read and its being run.
    return this.frames()
      .filter(({ line }) => lines[line - 1]?.trim())
      .map(({ name, line }) => ({ name, line: line - 1, ...yieldSpanIn(lines[line - 1]) }));
  }

  locals(generator: string): Local[] {
    const frame = this.frames().findLast(({ name }) => name === generator);
    return frame?.locals.map(([name, value]) => ({ name, value })) ?? [];
  }

  private frames(): readonly Frame[] {
    const { last } = this;
    const watched = this.turns?.watched;
    return (last && watched?.cell === last.cell && watched.turn.chains?.[last.event]) || [];
  }
}
