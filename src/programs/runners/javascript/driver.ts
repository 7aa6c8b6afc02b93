/** The driver: resumes the learner's generators and answers them from a board. */
import { types } from 'node:util';
import type {
  CallEnding,
  SeenTurn,
  GeneratorFrame,
  RunnerBoard,
  RunnerResults,
  SeenEvent,
  SeenValue,
} from '../../wire';
import { faultOf, textOf } from './describing';
import { FrameWatcher } from './frameWatcher';
import type { Guard } from './guard';

export type LearnersFunction = (...args: unknown[]) => unknown;
type IsAlive = (row: number, column: number) => boolean;

/** Brings a coordinate into the range of a torus. */
function wrapped(value: number, start: number, size: number): number {
  const remainder = (value - start) % size;
  return start + (remainder < 0 ? remainder + size : remainder);
}

function lookUp({ live, torus }: RunnerBoard): IsAlive {
  const columnsByRow = new Map<number, Set<number>>();
  for (let at = 0; at < live.length; at += 2) {
    const row = live[at];
    const columns = columnsByRow.get(row) ?? new Set<number>();
    columns.add(live[at + 1]);
    columnsByRow.set(row, columns);
  }
  const isAlive: IsAlive = (row, column) => columnsByRow.get(row)?.has(column) ?? false;
  if (!torus) return isAlive;
  return (row, column) => isAlive(wrapped(row, torus.top, torus.height), wrapped(column, torus.left, torus.width));
}

/**
 * An event's row, its column and, of a transition, the state. Learners make their own events, so fields with other names
 * than ours are taken in their order: `{ y: 1, x: 2 }` and `[1, 2]` are both queries.
 */
function fieldsOf(event: unknown): readonly unknown[] {
  if (typeof event !== 'object' || event === null) return [];
  const { kind, row, column, state } = event as Record<string, unknown>;
  const isNamed = row !== undefined && column !== undefined;
  if (isNamed && kind === 'query') return [row, column];
  if (isNamed && 'state' in event) return [row, column, state];
  const fields = Object.entries(event)
    .filter(([name]) => name !== 'kind' && name !== 'type')
    .map(([, value]): unknown => value);
  // A transition that lacks its state must not pass for a query.
  return kind === 'transition' && fields.length === 2 ? [...fields, undefined] : fields;
}

export class BoardDriver {
  private watcher?: FrameWatcher;

  constructor(
    private readonly file: string,
    readonly guard: Guard,
    readonly states: readonly [dead: unknown, alive: unknown],
    private readonly mostEvents: number,
  ) {}

  /** A whole generation. Only the cells that live are reported. */
  step(stepCell: LearnersFunction, board: RunnerBoard): RunnerResults['step'] {
    const { places } = board;
    const isAlive = lookUp(board);
    const live: number[] = [];
    for (let at = 0; at < places.length; at += 2) {
      const row = places[at];
      const column = places[at + 1];
      const { events, ending } = this.turn(stepCell, row, column, isAlive);
      const transitions = events.filter(([kind]) => kind === 'transition');
      const setsOnlyItself = transitions.every(([, setRow, setColumn]) => setRow === row && setColumn === column);
      const hasDecided = ending.how === 'returned' && transitions.length > 0 && setsOnlyItself;
      if (!hasDecided) return { live, stuck: [row, column] };
      const [, , , state] = transitions[transitions.length - 1];
      if (state) live.push(row, column);
    }
    return { live };
  }

  turns(generator: LearnersFunction, boards: readonly RunnerBoard[], isWatched: boolean): SeenTurn[] {
    const turns: SeenTurn[] = [];
    for (const board of boards) {
      const isAlive = lookUp(board);
      for (let at = 0; at < board.places.length; at += 2) {
        const row = board.places[at];
        const column = board.places[at + 1];
        const turn = isWatched
          ? this.watchedTurn(generator, row, column, isAlive)
          : this.turn(generator, row, column, isAlive);
        turns.push(turn);
        if (turn.ending.how !== 'returned') return turns;
      }
    }
    return turns;
  }

  /** Runs some of the program's code under the guard. */
  endingOf(work: () => CallEnding): CallEnding {
    this.guard.begin();
    try {
      return work();
    } catch (error) {
      return { how: 'failed', fault: faultOf(this.file, error) };
    }
  }

  describe(value: unknown): SeenValue {
    if (value === undefined) return { text: 'undefined', type: 'nothing' };
    const event = this.eventOf(value);
    return {
      text: textOf(value),
      type: types.isGeneratorObject(value) ? 'generator' : 'other',
      number: Number.isFinite(value) ? (value as number) : undefined,
      state: this.stateOf(value),
      event: typeof event === 'string' ? undefined : event,
    };
  }

  /** If the program's states are 0 and 1, it may also give `false` and `true`. */
  private stateOf(value: unknown): number | undefined {
    const state = this.states.findIndex(
      (own) => own === value || (typeof value === 'boolean' && own === Number(value)),
    );
    return state < 0 ? undefined : state;
  }

  private eventOf(value: unknown, isAlive?: IsAlive): SeenEvent | 'noEvent' | 'noState' {
    const fields = fieldsOf(value);
    const [row, column] = fields as number[];
    if (fields.length > 3 || !Number.isInteger(row) || !Number.isInteger(column)) return 'noEvent';
    if (fields.length === 2) return ['query', row, column, isAlive?.(row, column) ? 1 : 0];
    const state = this.stateOf(fields[2]);
    return state === undefined ? 'noState' : ['transition', row, column, state];
  }

  private watchedTurn(start: LearnersFunction, row: number, column: number, isAlive: IsAlive): SeenTurn {
    this.watcher ??= new FrameWatcher(this.file);
    const { watcher } = this;
    const chains: GeneratorFrame[][] = [];
    const noteChain = (): void => {
      chains.push(watcher.chain());
    };
    const turn = watcher.watch(() => this.turn(start, row, column, isAlive, noteChain));
    return { ...turn, chains, printed: this.guard.printed };
  }

  private turn(start: LearnersFunction, row: number, column: number, isAlive: IsAlive, onYield?: () => void): SeenTurn {
    const events: SeenEvent[] = [];
    const ending = this.endingOf(() => {
      const generator = start(row, column);
      if (!types.isGeneratorObject(generator)) return { how: 'returned', value: this.describe(generator) };
      let reply: unknown;
      for (;;) {
        const step: IteratorResult<unknown, unknown> = generator.next(reply);
        if (step.done) return { how: 'returned', value: this.describe(step.value) };
        onYield?.();
        const event = this.eventOf(step.value, isAlive);
        if (event === 'noEvent') return { how: event, value: this.describe(step.value) };
        if (event === 'noState') return { how: event, value: this.describe(fieldsOf(step.value)[2]) };
        if (events.length === this.mostEvents) return { how: 'endless' };
        events.push(event);
        reply = event[0] === 'query' ? this.states[event[3]] : undefined;
      }
    });
    return { events, ending };
  }
}
