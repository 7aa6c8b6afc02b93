/**
 * Sees the `yield*` chain of our own generators, with no tracing in them. A generator object inherits from its
 * function's `prototype`, and `yield*` resumes the inner one by calling its `next`. So we put a `next` of our own on
 * each prototype. It notes every generator that is resumed, and crosses it off if it returns.
 */
import type { LifeEvent, State } from './events';
import type { ChainLink, EventLoop, WatchedLoop } from './program';
import { findYieldSites, type YieldSite } from './yieldSites';

type Resume = (this: Generator, reply?: unknown) => IteratorResult<unknown>;

export class ChainWatcher implements WatchedLoop {
  /** The suspended generators, outermost first, and then the kind of event that the innermost yielded. */
  private readonly names: string[] = [];
  private readonly sites: readonly YieldSite[];
  private readonly hooks: readonly { readonly prototype: { next?: Resume }; readonly next: Resume }[];

  constructor(
    private readonly loop: EventLoop,
    functions: Readonly<Record<string, { readonly prototype: unknown }>>,
    source: string,
  ) {
    const { names } = this;
    this.sites = findYieldSites(source);
    this.hooks = [...new Set(this.sites.map(({ name }) => name))].map((name) => {
      const prototype = functions[name].prototype as { next?: Resume };
      const resume = (Object.getPrototypeOf(prototype) as { next: Resume }).next;
      const next: Resume = function (reply) {
        const depth = names.push(name) - 1;
        const result = resume.call(this, reply);
        if (result.done) names.length = depth;
        return result;
      };
      return { prototype, next };
    });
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
}
