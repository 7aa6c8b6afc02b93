/** Larger than Life: birth and survival by the count of cells in state 1 within a range. More states decay. */
import { Refusal } from '../../messages/refusal';
import { RULE_PROBLEMS } from '../../messages/rules';
import type { Offset } from '../geometry';
import { LIMITS } from '../limits';
import { decayed } from './generations';
import type { RuleTraits } from './rule';
import { parseWideNeighbourhood } from './wideNeighbourhoods';

/** The counts from one to another, both included. */
export type CountSpan = readonly [from: number, to: number];

interface Settings {
  readonly reach: number;
  readonly states: number;
  /** What follows the `N`. */
  readonly shape: string;
  /** The `M` of the spelling with ranges. Undefined in the spelling with lists, where a cell never counts itself. */
  readonly countsItself?: boolean;
  readonly survival: readonly CountSpan[];
  readonly birth: readonly CountSpan[];
}

const WITH_COUNTS = /^R(\d+),C(\d+),(?:M([01]),)?S([-.,\d]*?),?B([-.,\d]*?)(?:,N(.+))?$/;
const FIVE_NUMBERS = /^(\d+),(\d+),(\d+),(\d+),(\d+)$|^R(\d+)B(\d+)T(\d+)S(\d+)T(\d+)$/;

const includes = (spans: readonly CountSpan[], count: number): boolean =>
  spans.some(([from, to]) => count >= from && count <= to);

export class LargerThanLifeRule implements RuleTraits {
  readonly family = 'largerThanLife';
  readonly text: string;
  readonly states: number;
  readonly reach: number;
  /** Such as `M` for the square, `N` for the diamond and `C` for the disc. wideNeighbourhoods.ts has them all. */
  readonly shape: string;
  readonly isHexagonal: boolean;
  /** In rising order, and apart. No cell is born with a count of 0. */
  readonly survival: readonly CountSpan[];
  readonly birth: readonly CountSpan[];
  /** What a cell in state 1 adds to its own count. */
  readonly ownWeight: number;
  readonly #weightAround: (dx: number, dy: number) => number;
  /** Listed when first needed: at the largest range there are a million. */
  #listed?: { readonly offsets: Offset[]; readonly weights: number[] };

  /** `written` is for messages. */
  constructor(settings: Settings, written: string) {
    const { reach, states, countsItself, survival, birth } = settings;
    if (reach < 1 || reach > LIMITS.reach)
      throw new Refusal(RULE_PROBLEMS.range({ rule: written, most: LIMITS.reach }));
    if (states > LIMITS.states) throw new Refusal(RULE_PROBLEMS.stateCount({ rule: written, most: LIMITS.states }));
    if (includes(birth, 0)) throw new Refusal(RULE_PROBLEMS.bornFromNothing({ rule: written }));
    if (/^L$|^[@W].*L$/.test(settings.shape)) throw new Refusal(RULE_PROBLEMS.triangular({ rule: written }));
    const neighbourhood = parseWideNeighbourhood(settings.shape, reach);
    if (!neighbourhood) throw new Refusal(RULE_PROBLEMS.neighbourhood({ rule: written, range: reach }));
    this.reach = reach;
    this.states = Math.max(2, states);
    this.survival = survival;
    this.birth = birth;
    this.shape = neighbourhood.text;
    this.isHexagonal = /^[A3]$|H$/.test(this.shape);
    this.ownWeight = neighbourhood.weighsCentre ? neighbourhood.weightAt(0, 0) : Number(countsItself === true);
    this.#weightAround = neighbourhood.weightAt;
    const start = `R${reach},C${states > 2 ? states : 0}`;
    const [s, b] = [survival, birth].map((spans) =>
      spans
        .map(([from, to]) => (countsItself !== undefined ? `${from}..${to}` : from === to ? from : `${from}-${to}`))
        .join(),
    );
    this.text =
      countsItself === undefined
        ? `${start},S${s},B${b}${this.shape === 'M' ? '' : `,N${this.shape}`}`
        : `${start},M${Number(countsItself)},S${s},B${b},N${this.shape}`;
  }

  get neighbours(): readonly Offset[] {
    return this.list().offsets;
  }

  isAlive(state: number): boolean {
    return state !== 0;
  }

  /** What a cell in state 1 at that offset, within the range, adds to the count. */
  weightAt(dx: number, dy: number): number {
    return dx === 0 && dy === 0 ? this.ownWeight : this.#weightAround(dx, dy);
  }

  count(state: number, neighbours: readonly number[]): number {
    const { weights } = this.list();
    return neighbours.reduce(
      (sum, other, at) => (other === 1 ? sum + weights[at] : sum),
      state === 1 ? this.ownWeight : 0,
    );
  }

  nextForCount(state: number, count: number): number {
    return decayed(state, includes(state === 0 ? this.birth : this.survival, count), this.states);
  }

  next(state: number, neighbours: readonly number[]): number {
    return this.nextForCount(state, this.count(state, neighbours));
  }

  private list(): { readonly offsets: Offset[]; readonly weights: number[] } {
    if (this.#listed) return this.#listed;
    const span = Array.from({ length: 2 * this.reach + 1 }, (_, at) => at - this.reach);
    const offsets = span
      .flatMap((dy) => span.map((dx): Offset => [dx, dy]))
      .filter(([dx, dy]) => (dx !== 0 || dy !== 0) && this.weightAt(dx, dy) !== 0);
    return (this.#listed = { offsets, weights: offsets.map(([dx, dy]) => this.weightAt(dx, dy)) });
  }
}

/** Reads `5,7-9,12` or `34..58`, and joins the spans that touch. */
function parseSpans(list: string, rule: string): CountSpan[] {
  const spans = list
    .split(',')
    .filter(Boolean)
    .map((item): CountSpan => {
      const [, from, to = from] = /^(\d{1,15})(?:(?:-|\.\.)(\d{1,15}))?$/.exec(item) ?? [];
      if (!(Number(from) <= Number(to))) throw new Refusal(RULE_PROBLEMS.countSpan({ rule, span: item }));
      return [Number(from), Number(to)];
    });
  const joined: [number, number][] = [];
  for (const [from, to] of spans.sort(([a], [b]) => a - b)) {
    const last = joined.at(-1);
    if (last && from <= last[1] + 1) last[1] = Math.max(last[1], to);
    else joined.push([from, to]);
  }
  return joined;
}

export function parseLargerThanLife(rule: string): LargerThanLifeRule | undefined {
  const capitals = rule.toUpperCase();
  const [range, ...counts] = FIVE_NUMBERS.exec(capitals)?.slice(1).filter(Boolean) ?? [];
  const spelling = range ? `R${range},C0,M1,S${counts[2]}..${counts[3]},B${counts[0]}..${counts[1]}` : capitals;
  const match = WITH_COUNTS.exec(spelling);
  if (!match) {
    if (/^R\d+,/.test(capitals)) throw new Refusal(RULE_PROBLEMS.largerThanLife({ rule }));
    return undefined;
  }
  const [, reach, states, middle, survival, birth, shape = 'M'] = match;
  return new LargerThanLifeRule(
    {
      reach: Number(reach),
      states: Number(states),
      shape,
      countsItself: middle ? middle === '1' : undefined,
      survival: parseSpans(survival, rule),
      birth: parseSpans(birth, rule),
    },
    rule,
  );
}
