/** The verdicts of identify.ts, as data and in words. */
import { abs, max, min, type Point } from '../life/geometry';
import type { Message } from '../messages/catalogue';
import { listed } from '../messages/joining';
import { translated } from '../messages/language';
import { IDENTITY_LABELS, IDENTITY_VERDICTS } from '../messages/topics/identity';
import { formatCount } from '../messages/values';
import { gcd } from './arithmetic';
import type { Census, CensusRow } from './census/census';

/** A longer apgcode is left out of a verdict's line. */
const LONGEST_APGCODE_SHOWN = 80;
/** In a list of objects, a longer apgcode is cut short. */
const LONGEST_APGCODE_LISTED = 24;

/** How a spaceship or a puffer moves: by `dx` and `dy` cells in each period. */
interface Travel {
  readonly period: bigint;
  readonly dx: bigint;
  readonly dy: bigint;
  /** Such as `c/4 diagonal`. */
  readonly speed: string;
}

/** From `generation` on, the population repeats with that period. The cells need not: gliders may be flying away. */
export interface Settled {
  readonly kind: 'settles';
  readonly generation: bigint;
  /** In that generation. */
  readonly population: bigint;
  readonly period: bigint;
  /** These four are as in a `Census`, in a rule that has one. */
  readonly census?: readonly CensusRow[];
  readonly unsettled?: bigint;
  readonly inLargeGroups?: bigint;
  readonly leftOut?: bigint;
}

/** The keys are those of `life identify --json`. An object of more than two states has no apgcode. */
export type Identity =
  | { readonly kind: 'still life'; readonly apgcode?: string }
  | { readonly kind: 'oscillator'; readonly period: bigint; readonly apgcode?: string }
  | (Travel & { readonly kind: 'spaceship'; readonly apgcode?: string })
  | { readonly kind: 'gun'; readonly period: bigint; readonly emits: readonly CensusRow[] }
  // In each period a puffer leaves objects that stay. One that also emits spaceships is a rake.
  | (Travel & { readonly kind: 'puffer'; readonly emits?: readonly CensusRow[]; readonly leaves: readonly CensusRow[] })
  | { readonly kind: 'dies'; readonly generation: bigint }
  | Settled
  | { readonly kind: 'unknown'; readonly generation: bigint };

/** With the name that the object has among the classic patterns, if it is one. */
export type NamedIdentity = Identity & { readonly name?: string };

/**
 * A speed as Life's users write it, where `c` is one cell a generation. A straight or diagonal one is in lowest terms,
 * as in `c/2` or `2c/5`. Any other gives both distances and the period, as in `(2,1)c/6`.
 */
function speedAndDirection(
  { x, y }: Point,
  period: bigint,
): { speed: string; direction: 'orthogonal' | 'diagonal' | 'oblique' } {
  const longer = max(abs(x), abs(y));
  const shorter = min(abs(x), abs(y));
  if (shorter !== 0n && shorter !== longer) return { speed: `(${longer},${shorter})c/${period}`, direction: 'oblique' };
  const common = BigInt(gcd(Number(longer), Number(period)));
  const cells = longer / common;
  const generations = period / common;
  const numerator = cells === 1n ? 'c' : `${cells}c`;
  return {
    speed: generations === 1n ? numerator : `${numerator}/${generations}`,
    direction: shorter === 0n ? 'orthogonal' : 'diagonal',
  };
}

/** The speed with its direction. This goes into JSON, so it is the same in every language. */
export function speedOf(shift: Point, period: bigint): string {
  const { speed, direction } = speedAndDirection(shift, period);
  return `${speed} ${direction}`;
}

/** An object too large to encode has a placeholder such as `ov_p30`, which is no apgcode. */
export function apgcodeOf(identity: Identity): string | undefined {
  return 'apgcode' in identity && identity.apgcode?.startsWith('x') ? identity.apgcode : undefined;
}

/** The objects that a pattern settles into, or makes in a period. */
export function censusIn(identity: Identity): Partial<Census> {
  switch (identity.kind) {
    case 'settles':
      return identity;
    case 'gun':
      return { census: identity.emits };
    case 'puffer':
      return { census: [...(identity.emits ?? []), ...identity.leaves] };
    default:
      return {};
  }
}

function wordsFor({ period, dx, dy }: Travel): { period: string; speed: string } {
  const { speed, direction } = speedAndDirection({ x: dx, y: dy }, period);
  return { period: formatCount(period), speed: IDENTITY_LABELS[direction]({ speed }) };
}

/** Such as `2 × Glider`. */
function listOf(rows: readonly CensusRow[]): string {
  const short = (apgcode: string): string =>
    apgcode.length > LONGEST_APGCODE_LISTED ? `${apgcode.slice(0, LONGEST_APGCODE_LISTED)}…` : apgcode;
  return listed(
    rows.map(({ count, name, apgcode }) =>
      IDENTITY_LABELS.counted({ count, object: name ? translated(name) : short(apgcode) }),
    ),
  );
}

function verdictOf(identity: NamedIdentity): Message {
  const name = identity.name && translated(identity.name);
  switch (identity.kind) {
    case 'still life':
      return name ? IDENTITY_VERDICTS.namedStillLife({ name }) : IDENTITY_VERDICTS.stillLife();
    case 'oscillator': {
      const period = formatCount(identity.period);
      return name ? IDENTITY_VERDICTS.namedOscillator({ name, period }) : IDENTITY_VERDICTS.oscillator({ period });
    }
    case 'spaceship': {
      const travel = wordsFor(identity);
      return name ? IDENTITY_VERDICTS.namedSpaceship({ name, ...travel }) : IDENTITY_VERDICTS.spaceship(travel);
    }
    case 'gun':
      return IDENTITY_VERDICTS.gun({ period: formatCount(identity.period), output: listOf(identity.emits) });
    case 'puffer':
      return identity.emits
        ? IDENTITY_VERDICTS.rake({ ...wordsFor(identity), output: listOf(identity.emits) })
        : IDENTITY_VERDICTS.puffer(wordsFor(identity));
    case 'settles':
      return IDENTITY_VERDICTS.settles({ generation: formatCount(identity.generation), count: identity.population });
    case 'dies':
    case 'unknown':
      return IDENTITY_VERDICTS[identity.kind]({ generation: formatCount(identity.generation) });
  }
}

/** One line for people. */
export function describeIdentity(identity: NamedIdentity): string {
  const verdict = verdictOf(identity).text;
  const apgcode = apgcodeOf(identity);
  return apgcode && apgcode.length <= LONGEST_APGCODE_SHOWN
    ? IDENTITY_LABELS.withApgcode({ verdict, apgcode })
    : verdict;
}
