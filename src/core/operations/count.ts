import { powerOfTwo } from '../life/geometry';
import { LIMITS } from '../life/limits';
import { COUNT_PROBLEMS } from '../messages/counts';
import { Refusal } from '../messages/refusal';

/** Reads a whole number written as `1000`, `1,000`, `1e6`, `2.5e3`, `2^40` or `2**40`. */
export function parseCount(text: string): bigint {
  const plain = text.trim().replace(/(?<=\d)[,_ ](?=\d{3}(?!\d))/g, '');
  const scientific = /^(\d+)(?:\.(\d+))?(?:e\+?(\d+))?$/i.exec(plain);
  const power = /^(\d+) *(?:\^|\*\*) *(\d+)$/.exec(plain);
  const tooLarge = new Refusal(COUNT_PROBLEMS.tooLarge({ exponent: LIMITS.stepExponent }));
  let value: bigint | undefined;
  if (plain.length > LIMITS.digits) throw tooLarge;
  if (power) {
    if (Number(power[2]) > LIMITS.stepExponent) throw tooLarge;
    value = BigInt(power[1]) ** BigInt(power[2]);
  } else if (scientific) {
    const [, whole, fraction = '', exponent = '0'] = scientific;
    const zeros = Number(exponent) - fraction.length;
    if (zeros > LIMITS.digits) throw tooLarge;
    if (zeros >= 0) value = BigInt(whole + fraction) * 10n ** BigInt(zeros);
  }
  if (value === undefined) throw new Refusal(COUNT_PROBLEMS.notWhole());
  if (value > powerOfTwo(LIMITS.stepExponent)) throw tooLarge;
  return value;
}
