import { FORMAT_NAMES } from '../core/formats/formats';
import { formatThatHolds, type Written } from '../core/formats/write';
import { areaOf } from '../core/life/edges/topology';
import { livingCells } from '../core/life/marks';
import { fullRuleText } from '../core/life/pattern';
import { finish } from '../core/life/task';
import { Refusal } from '../core/messages/refusal';
import { API_PROBLEMS } from '../core/messages/topics/operations';
import type { OpenedPattern } from '../core/operations/open';
import { reopen } from '../core/operations/reopen';
import { step } from '../core/operations/step';
import { write } from '../core/operations/write';
import { countOf, engineOptions, isContent, openOptions, openSource } from './arguments';
import { guarded, oneOf, publicProblems } from './errors';
import type * as Api from './types';

const LARGEST_MATRIX = 25_000_000n;

/** A pattern as programs get it: frozen, and with the core's own types hidden. */
export class PublicPattern implements Api.Pattern {
  readonly name;
  readonly author;
  readonly comments;
  readonly format;
  readonly problems;
  readonly rule;
  readonly generation;
  readonly population;
  readonly bounds;
  readonly #opened: OpenedPattern;

  constructor(opened: OpenedPattern) {
    this.#opened = opened;
    const { pattern, reading, problems } = opened;
    this.name = pattern.name;
    this.author = pattern.author;
    this.comments = Object.freeze([...pattern.comments]);
    this.format = reading.format;
    this.problems = publicProblems(problems);
    this.rule = fullRuleText(pattern);
    this.generation = pattern.generation;
    const { population, bounds } = livingCells(pattern);
    this.population = population;
    this.bounds = bounds && Object.freeze({ ...bounds });
    Object.freeze(this);
  }

  /** What is behind a pattern. A source is opened first. */
  static unwrap(given: Api.Pattern | Api.Source, options: Api.ParseOptions = {}): OpenedPattern {
    if (given instanceof PublicPattern) return reopen(given.#opened, openOptions(options));
    return openSource(isContent(given) ? given : [given], options);
  }

  step(generations: Api.Count = 1, options?: Api.EngineOptions): Api.Pattern {
    return guarded(() => {
      const pattern = finish(step(this.#opened.pattern, countOf(generations), engineOptions(options)));
      return new PublicPattern({ ...this.#opened, pattern });
    });
  }

  cells(): Generator<Api.Cell, void> {
    return this.#opened.pattern.cells[Symbol.iterator]();
  }

  toMatrix(): number[][] {
    return guarded(() => {
      const area = areaOf(this.#opened.pattern.grid) ?? this.#opened.pattern.cells.bounds;
      if (!area) return [];
      if (area.width * area.height > LARGEST_MATRIX)
        throw new Refusal(API_PROBLEMS.matrixTooLarge({ count: LARGEST_MATRIX }));
      const matrix = Array.from({ length: Number(area.height) }, () => Array<number>(Number(area.width)).fill(0));
      for (const { x, y, state } of this.cells()) matrix[Number(y - area.top)][Number(x - area.left)] = state;
      return matrix;
    });
  }

  toString(format?: Api.Format, { lossy }: Api.TextOptions = {}): string {
    return guarded(() => {
      const { text, falsehoods } = written(this.#opened, format);
      const first = falsehoods.at(0);
      if (first && !lossy)
        throw new Refusal(API_PROBLEMS.lossy({ reason: first.text, format: formatThatHolds(first) }));
      return text;
    });
  }
}

export function written({ pattern, reading }: OpenedPattern, format: Api.Format = reading.format): Written {
  const style = { like: reading, isGenerationKnown: reading.pattern?.generation === 0n };
  return finish(write(pattern, oneOf(format, FORMAT_NAMES), engineOptions(), style));
}
