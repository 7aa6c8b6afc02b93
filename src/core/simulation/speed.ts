/**
 * A **speed** is one number for two things: the **rate**, which is the steps in a second, and the generations in a
 * **step**. Going faster raises the rate until it is that of a screen, and from there on doubles the step.
 *
 *     speed   0   1   2    3    4    5    6    7    8    9   …
 *     rate    1   2   5   10   15   30   60   60   60   60
 *     step    1   1   1    1    1    1    1    2    4    8
 */
import { powerOfTwo } from '../life/geometry';
import { LIMITS } from '../life/limits';

export const RATES: readonly number[] = [1, 2, 5, 10, 15, 30, 60];
const SPEED_OF_TOP_RATE = RATES.length - 1;
export const FASTEST = SPEED_OF_TOP_RATE + LIMITS.stepExponent;

/** The fastest speed with single steps that is within that rate, or else the slowest of all. */
export function speedForRate(rate: number): number {
  const speed = RATES.findLastIndex((each) => each <= rate);
  return Math.max(0, speed);
}

/** The speed whose step is 2 to that power. */
export const speedForExponent = (exponent: number): number => SPEED_OF_TOP_RATE + exponent;
export const rateOf = (speed: number): number => RATES[Math.min(speed, SPEED_OF_TOP_RATE)];
export const stepOf = (speed: number): bigint => powerOfTwo(Math.max(0, speed - SPEED_OF_TOP_RATE));
