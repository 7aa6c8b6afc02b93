/** Numbers as sets of 32 bits. */

/** How many bits are set. It adds neighbouring bits, then pairs, then nibbles, and a product adds up the four bytes. */
export function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The index of the highest bit that is set, or -1 if there is none. */
export const highestBit = (word: number): number => 31 - Math.clz32(word);

/** The same for the lowest. `word & -word` keeps that bit alone. */
export const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);
