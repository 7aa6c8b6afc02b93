/**
 * Sees the `yield*` chain of our own generators, with no tracing in them. A generator object inherits from its
 * function's `prototype`, and `yield*` resumes the inner one by calling its `next`. So we put a `next` of our own on
 * each prototype. It notes every generator that is resumed, and crosses it off if it returns.
 *
 * After a query about a neighbour, that leaves `eventLoop, stepCell, countAliveNeighbours, query`. Each name with the
 * one after it tells at which `yield` of the source that generator stands.
 */
import type { LifeEvent, State } from './events';
import type { ChainLink, EventLoop, WatchedLoop } from './program';
import { findYieldSites, type YieldSite } from './yieldSites';

/** A generator's `next`. */
type NextMethod = (this: Generator, reply?: unknown) => IteratorResult<unknown>;

/** Our `next`, and the prototype that it goes on. */
interface NextHook {
  readonly prototype: { next?: NextMethod };
  readonly next: NextMethod;
}

export class OwnWatchedLoop implements WatchedLoop {
  /** The suspended generators, outermost first, and then the kind of event that the innermost yielded. */
  private readonly names: string[] = [];
  private readonly sites: readonly YieldSite[];
  private readonly hooks: readonly NextHook[];

  /** `functions` are the exports of the module whose text is `source`. */
  constructor(
    private readonly loop: EventLoop,
    functions: Readonly<Record<string, { readonly prototype: unknown }>>,
    source: string,
  ) {
    this.sites = findYieldSites(source);
    const generatorNames = new Set(this.sites.map(({ name }) => name));
    this.hooks = [...generatorNames].map((name) =>
      this.hookFor(name, functions[name].prototype as NextHook['prototype']),
    );
  }

  next(...reply: [] | [State]): { readonly value: LifeEvent } {
    this.names.length = 0;
    const step = this.loop.next(...reply);
    this.names.push(step.value.kind);
    return step;
  }

  watch<Result>(work: () => Result): Result {
    for (const { prototype, next } of this.hooks) prototype.next = next;
    try {
      return work();
    } finally {
      for (const { prototype } of this.hooks) delete prototype.next;
    }
  }

  chain(): ChainLink[] {
    return this.names.slice(0, -1).map((name, depth) => {
      const target = this.names[depth + 1];
      const site = this.sites.find((candidate) => candidate.name === name && candidate.target === target);
      if (!site) throw new Error(`The program has no yield of ${target} in ${name}.`);
      return { name, line: site.line, column: site.column, length: site.length };
    });
  }

  private hookFor(name: string, prototype: NextHook['prototype']): NextHook {
    const { names } = this;
    const realNext = (Object.getPrototypeOf(prototype) as { next: NextMethod }).next;
    const next: NextMethod = function (reply) {
      const depth = names.length;
      names.push(name);
      const result = realNext.call(this, reply);
      if (result.done) names.length = depth;
      return result;
    };
    return { prototype, next };
  }
}
