import type { CellsBuilder } from '../../life/cellsBuilder';

const WORDS = 256;
const LONGEST_RUN = 16;
const REACH = 2 ** 28;
const DEAD = 16;
const ALIVE = 48;
const LINE_END = 64;
const OTHER = 128;

/** A digit stands for its value. */
const KINDS = new Uint8Array(128).map((_, code) => {
  const character = String.fromCharCode(code);
  return /\d/.test(character)
    ? Number(character)
    : character === 'b'
      ? DEAD
      : character === 'o'
        ? ALIVE
        : /[\r\n]/.test(character)
          ? LINE_END
          : OTHER;
});

/**
 * Reads the short runs of "b" and "o" that make up nearly all of a large file, and leaves the rest to `Items`. In a soup
 * nothing tells what comes next, so it works with masks instead of branches, which is several times faster.
 */
export class PlainItems {
  /** After the last item read. */
  end = 0;
  x = 0;
  /** Sixteen cells each. A run spills into the upper half. */
  private readonly words = new Int32Array(WORDS + 2);

  constructor(
    private readonly text: string,
    private readonly builder: CellsBuilder,
  ) {}

  /** Says whether it read anything. */
  read(from: number, x: number, y: number): boolean {
    if (x > REACH || y > REACH) return false;
    const { words } = this;
    const left = x & ~15;
    const column = this.scan(from, x - left);
    for (let index = 0, spilled = 0; index <= column >> 4; index++) {
      const cells = (words[index] & 0xffff) | spilled;
      spilled = words[index] >>> 16;
      words[index] = 0;
      if (cells !== 0) this.builder.addWord(left + index * 16, y, cells);
    }
    this.x = left + column;
    return this.end > from;
  }

  private scan(from: number, start: number): number {
    const { text, words } = this;
    let column = start;
    let end = from;
    let count = 0;
    for (let at = from; at < text.length && column < WORDS * 16; at++) {
      const code = text.charCodeAt(at);
      const kind = code < 128 ? KINDS[code] : OTHER;
      if (kind >= LINE_END) {
        if (kind === OTHER || count > 0) break;
        continue;
      }
      const isSymbol = -((kind >> 4) & 1);
      const length = (count | ((count - 1) >>> 31)) & isSymbol;
      count = (count * 10 + kind) & ~isSymbol;
      if (count > LONGEST_RUN || (count | kind) === 0) break;
      words[column >> 4] |= (((1 << length) - 1) & -(kind >> 5)) << (column & 15);
      column += length;
      end += (at + 1 - end) & isSymbol;
    }
    this.end = end;
    return column;
  }
}
