import type { CellsBuilder } from '../../life/cells/cellsBuilder';

const WORDS = 4096;
const LONGEST_RUN = 16;
const REACH = 2 ** 28;
const CODES = 128;
const LENGTH_BITS = 31;
const COUNT_BITS = 31 * CODES;
const STOP = -1;

/**
 * What a character does after a count, found at count × 128 + its code. From the top down: the cells of the run that it
 * ends, the count that it leaves (× 128), and the run's length.
 */
const EFFECTS = new Int32Array((LONGEST_RUN + 1) * CODES).fill(STOP);
for (let count = 0; count <= LONGEST_RUN; count++) {
  const length = Math.max(count, 1);
  EFFECTS[count * CODES + 'b'.charCodeAt(0)] = length;
  EFFECTS[count * CODES + 'o'.charCodeAt(0)] = (((1 << length) - 1) << 12) | length;
  if (count > 0) EFFECTS[Math.floor(count / 10) * CODES + '0'.charCodeAt(0) + (count % 10)] = count * CODES;
}
EFFECTS['\r'.charCodeAt(0)] = EFFECTS['\n'.charCodeAt(0)] = 0;

/** What the last scan read, sixteen cells a word. */
const scanned = new Uint16Array(WORDS + 1);

/**
 * Reads the short runs of "b" and "o" that make up nearly all of a large file, and leaves the rest to `Items`. In a soup
 * nothing tells what comes next, so it works with a table instead of branches, which is several times faster.
 */
export class PlainItems {
  /** After the last item read. */
  end = 0;
  x = 0;

  constructor(
    private readonly text: string,
    private readonly builder: CellsBuilder,
  ) {}

  /** Says whether it read anything. */
  read(from: number, x: number, y: number): boolean {
    if (x > REACH || y > REACH) return false;
    const left = x & ~15;
    const column = this.scan(from, x - left);
    this.builder.addWords(left, y, scanned, (column >> 4) + 1);
    this.x = left + column;
    return this.end > from;
  }

  private scan(from: number, start: number): number {
    const { text } = this;
    // No character gives more than a longest run, so this many cannot overflow the words.
    const limit = Math.min(text.length, from + (WORDS * 16) / LONGEST_RUN - 1);
    let column = start;
    let at = from;
    // The word being filled. A run may spill into its upper half.
    let cells = 0;
    for (let effect = 0; at < limit; at++) {
      const code = text.charCodeAt(at);
      if (code >= CODES) break;
      effect = EFFECTS[(effect & COUNT_BITS) | code];
      if (effect === STOP) break;
      cells |= (effect >> 12) << (column & 15);
      scanned[column >> 4] = cells;
      const next = (column + (effect & LENGTH_BITS)) | 0;
      cells >>= (next ^ column) & 16;
      column = next;
    }
    scanned[column >> 4] = cells;
    while (at > from && text[at - 1] !== 'b' && text[at - 1] !== 'o') at--;
    this.end = at;
    return column;
  }
}
