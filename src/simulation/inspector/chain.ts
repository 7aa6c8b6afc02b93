/**
 * Sees the `yield*` chain of the lesson's own generators, with no tracing in them. A generator object inherits from its
 * function's `prototype`, and `yield*` resumes the inner one through its `next`. So while a `next` of ours stands
 * there, every resumption passes through it, and those that do not finish are the ones left suspended.
 */
import { countAliveNeighbours, eventLoop, readNeighbourShape, stepCell } from '../../engines/generator/lesson';

const GENERATORS = { eventLoop, stepCell, countAliveNeighbours, readNeighbourShape };

export type GeneratorName = keyof typeof GENERATORS;
type Resume = (this: Generator, reply?: unknown) => IteratorResult<unknown>;

export class ChainWatcher {
  /** The generators suspended since the last `reset`, outermost first. */
  readonly chain: GeneratorName[] = [];
  private readonly hooks = (Object.keys(GENERATORS) as GeneratorName[]).map((name) => {
    const prototype = GENERATORS[name].prototype as { next?: Resume };
    const resume = (Object.getPrototypeOf(prototype) as { next: Resume }).next;
    const { chain } = this;
    const next: Resume = function (reply) {
      const depth = chain.push(name) - 1;
      const result = resume.call(this, reply);
      if (result.done) chain.length = depth;
      return result;
    };
    return { prototype, next };
  });

  reset(): void {
    this.chain.length = 0;
  }

  during<Result>(work: () => Result): Result {
    for (const { prototype, next } of this.hooks) prototype.next = next;
    try {
      return work();
    } finally {
      for (const { prototype } of this.hooks) delete prototype.next;
    }
  }
}
