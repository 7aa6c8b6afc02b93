type Words = Uint16Array | Int32Array | Float64Array;

/** A copy with twice the room. */
export function grown<T extends Words>(array: T): T {
  const larger = new (array.constructor as new (length: number) => T)(array.length * 2);
  larger.set(array);
  return larger;
}

/** Up to this many records the table grows in larger strides, since filling it again costs more than its memory. */
const FEW = 2 ** 14;

/** Numbers records of a fixed width from 1, each distinct one once. A Map would need a string or an object for each. */
export class RecordSet<T extends Uint16Array | Int32Array> {
  size = 0;
  private slots = new Int32Array(16);

  constructor(
    readonly width: number,
    public words: T,
  ) {}

  get byteSize(): number {
    return this.words.byteLength + this.slots.byteLength;
  }

  /** The number of the record that stands at `offset` of `source`. */
  add(source: T, offset: number): number {
    const { width } = this;
    const slot = this.slotFor(source, offset);
    if (this.slots[slot] !== 0) return this.slots[slot];
    const index = ++this.size;
    while ((index + 1) * width > this.words.length) this.words = grown(this.words);
    const { words } = this;
    for (let i = 0; i < width; i++) words[index * width + i] = source[offset + i];
    this.slots[slot] = index;
    if (index * 2 > this.slots.length) {
      this.slots = new Int32Array(this.slots.length * (index < FEW ? 8 : 2));
      for (let other = 1; other <= index; other++) this.slots[this.slotFor(this.words, other * width)] = other;
    }
    return index;
  }

  private slotFor(source: T, offset: number): number {
    const { width, words, slots } = this;
    let hash = 0;
    for (let i = 0; i < width; i++) {
      hash = Math.imul(hash ^ source[offset + i], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const mask = slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const start = slots[slot] * width;
      if (start === 0) return slot;
      let same = 0;
      while (same < width && words[start + same] === source[offset + same]) same++;
      if (same === width) return slot;
    }
  }
}
