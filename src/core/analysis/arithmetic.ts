/** The greatest common divisor. */
export const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
/** The least common multiple. */
export const lcm = (a: number, b: number): number => (a / gcd(a, b)) * b;

/**
 * A binary search: how many items of a sorted list are below something, which is the index of the first that is not.
 */
export function countBelow(length: number, isBelow: (index: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBelow(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
