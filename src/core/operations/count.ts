import { powerOfTwo } from '../life/geometry';
import { LIMITS } from '../life/limits';
import { Refusal } from '../messages/refusal';
import { COUNT_PROBLEMS } from '../messages/topics/operations';

/** The comma, underscore or blank before each group of three digits. */
const THOUSANDS_SEPARATOR = /(?<=\d)[,_ ](?=\d{3}(?!\d))/g;
/** `1000`, `1e6` or `2.5e3`. */
const DECIMAL = /^(\d+)(?:\.(\d+))?(?:e\+?(\d+))?$/i;
/** `2^40` or `2**40`. */
const POWER = /^(\d+) *(?:\^|\*\*) *(\d+)$/;

const tooLarge = (): Refusal => new Refusal(COUNT_PROBLEMS.tooLarge({ exponent: LIMITS.stepExponent }));

/** Exponents are checked first, since working out a huge power would take for ever. */
function valueOf(text: string): bigint | undefined {
  const power = POWER.exec(text);
  if (power) {
    const [, base, exponent] = power;
    if (Number(exponent) > LIMITS.stepExponent) throw tooLarge();
    return BigInt(base) ** BigInt(exponent);
  }
  const decimal = DECIMAL.exec(text);
  if (!decimal) return undefined;
  const [, whole, fraction = '', exponent = '0'] = decimal;
  const zeros = Number(exponent) - fraction.length;
  if (zeros > LIMITS.digits) throw tooLarge();
  return zeros < 0 ? undefined : BigInt(whole + fraction) * 10n ** BigInt(zeros);
}

/** Reads a whole number written as `1000`, `1,000`, `1e6`, `2.5e3`, `2^40` or `2**40`. */
export function parseCount(text: string): bigint {
  const plain = text.trim().replace(THOUSANDS_SEPARATOR, '');
  if (plain.length > LIMITS.digits) throw tooLarge();
  const value = valueOf(plain);
  if (value === undefined) throw new Refusal(COUNT_PROBLEMS.notWhole());
  if (value > powerOfTwo(LIMITS.stepExponent)) throw tooLarge();
  return value;
}
