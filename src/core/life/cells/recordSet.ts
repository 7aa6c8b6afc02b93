type Words = Uint8Array | Uint16Array | Int32Array | Float64Array;

/** A copy with twice the room. */
export function grown<T extends Words>(array: T): T {
  const larger = new (array.constructor as new (length: number) => T)(array.length * 2);
  larger.set(array);
  return larger;
}

/** Up to this many records the table grows in larger strides, since filling it again costs more than its memory. */
const FEW = 2 ** 14;

/** Numbers records of a fixed width from 1, each distinct one once. A Map would need a string or an object for each. */
export class RecordSet {
  size = 0;
  words: Int32Array;
  private slots = new Int32Array(32);

  constructor(readonly width: number) {
    this.words = new Int32Array(width * 16);
  }

  get byteSize(): number {
    return this.words.byteLength + this.slots.byteLength;
  }

  add(record: Int32Array): number {
    const { width, words, slots } = this;
    // There is always room for one more, so the record is compared where it would stay.
    const index = this.size + 1;
    for (let i = 0; i < width; i++) words[index * width + i] = record[i];
    const slot = this.slotFor(index);
    if (slots[slot] !== 0) return slots[slot];
    slots[slot] = this.size = index;
    if ((index + 1) * width === words.length) this.grow();
    return index;
  }

  private slotFor(index: number): number {
    const { width, words, slots } = this;
    const offset = index * width;
    let hash = 0;
    for (let i = 0; i < width; i++) {
      hash = Math.imul(hash ^ words[offset + i], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const mask = slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const start = slots[slot] * width;
      if (start === 0) return slot;
      let same = 0;
      while (same < width && words[start + same] === words[offset + same]) same++;
      if (same === width) return slot;
    }
  }

  private grow(): void {
    const room = (this.size + 1) * (this.size < FEW ? 8 : 2);
    const words = new Int32Array(room * this.width);
    words.set(this.words);
    this.words = words;
    this.slots = new Int32Array(room * 2);
    for (let index = 1; index <= this.size; index++) this.slots[this.slotFor(index)] = index;
  }
}
