import { abs, max, min, type Point } from '../life/geometry';
import type { Message } from '../messages/catalogue';
import { IDENTITY_LABELS, IDENTITY_VERDICTS } from '../messages/identity';
import { translated } from '../messages/language';
import { listed } from '../messages/layout';
import { formatCount } from '../messages/numbers';
import { gcd } from './arithmetic';
import type { Census, CensusRow } from './census/census';

const LONGEST_APGCODE_SHOWN = 80;
const LONGEST_APGCODE_LISTED = 24;

interface Motion {
  readonly period: bigint;
  readonly dx: bigint;
  readonly dy: bigint;
  readonly speed: string;
}

export interface Settled {
  readonly kind: 'settles';
  readonly generation: bigint;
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
  | (Motion & { readonly kind: 'spaceship'; readonly apgcode?: string })
  | { readonly kind: 'gun'; readonly period: bigint; readonly emits: readonly CensusRow[] }
  // In one period it leaves objects that stay. A rake also emits spaceships.
  | (Motion & { readonly kind: 'puffer'; readonly emits?: readonly CensusRow[]; readonly leaves: readonly CensusRow[] })
  | { readonly kind: 'dies'; readonly generation: bigint }
  | Settled
  | { readonly kind: 'unknown'; readonly generation: bigint };

/** With the name that the object has among the classic patterns, if it is one. */
export type NamedIdentity = Identity & { readonly name?: string };

function speedAndDirection(
  { x, y }: Point,
  period: bigint,
): { speed: string; direction: 'orthogonal' | 'diagonal' | 'oblique' } {
  const [far, near] = [max(abs(x), abs(y)), min(abs(x), abs(y))];
  if (near !== 0n && near !== far) return { speed: `(${far},${near})c/${period}`, direction: 'oblique' };
  const common = BigInt(gcd(Number(far), Number(period)));
  return {
    speed: `${far === common ? '' : far / common}c${period === common ? '' : `/${period / common}`}`,
    direction: near === 0n ? 'orthogonal' : 'diagonal',
  };
}

/** For JSON, so it is the same in every language. */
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

function wordsFor({ period, dx, dy }: Motion): { period: string; speed: string } {
  const { speed, direction } = speedAndDirection({ x: dx, y: dy }, period);
  return { period: formatCount(period), speed: IDENTITY_LABELS[direction]({ speed }) };
}

/** Such as `2 × Glider`.  */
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
      const motion = wordsFor(identity);
      return name ? IDENTITY_VERDICTS.namedSpaceship({ name, ...motion }) : IDENTITY_VERDICTS.spaceship(motion);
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
