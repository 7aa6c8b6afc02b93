import { powerOfTwo } from '../life/geometry';
import { LIMITS } from '../life/limits';

/** A speed is a rung on one ladder: these generations a second, and above them steps of 2, 4, 8… at the top rate. */
export const RATES: readonly number[] = [1, 2, 5, 10, 15, 30, 60];
const TOP_RATE = RATES.length - 1;
export const FASTEST = TOP_RATE + LIMITS.stepExponent;

export const speedForRate = (rate: number): number =>
  Math.max(
    0,
    RATES.findLastIndex((each) => each <= rate),
  );
export const speedForExponent = (exponent: number): number => TOP_RATE + exponent;
export const rateOf = (speed: number): number => RATES[Math.min(speed, TOP_RATE)];
export const stepOf = (speed: number): bigint => powerOfTwo(Math.max(0, speed - TOP_RATE));
