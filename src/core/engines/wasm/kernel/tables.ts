// Rule tables. A pattern shows few of all the neighbourhoods that there could be, so the rule is asked about each once,
// outside the kernel, and its answer is kept. A cell then costs the same under any table or tree, however large.

/** The next state of the cell at that address. ../byteRule.ts provides it. */
declare function askRule(cell: usize, stride: i32): i32;

const SLOT_BITS: i32 = 17;
/** A slot holds the three cells above and the three below, the middle three with `FILLED`, and the answer. */
const SLOT_BYTES: i32 = 16;
const MIDDLE: usize = 8;
const ANSWER: usize = 12;
const FILLED: u32 = 1 << 24;
// @lazy
const SLOTS: usize = memory.data(SLOT_BYTES << SLOT_BITS, 64);

/** For each of the three rows, a word with ones in the bytes of the cells that the rule looks at. */
// @lazy
export const INPUT_MASKS: usize = memory.data(12, 4);

let filledSlots: i32 = 0;

// @inline
function slotFor(outer: u64, middle: u32): usize {
  let index = u32(((outer + u64(middle) * 0x9e3779b97f4a7c15) * 0xd6e8feb86659fd93) >> (64 - SLOT_BITS));
  let slot = SLOTS + index * SLOT_BYTES;
  while ((load<u64>(slot) != outer || load<u32>(slot, MIDDLE) != middle) && load<u32>(slot, MIDDLE) != 0) {
    index = (index + 1) & ((1 << SLOT_BITS) - 1);
    slot = SLOTS + index * SLOT_BYTES;
  }
  return slot;
}

/** When the slots are half full, all answers are forgotten. */
function learn(outer: u64, middle: u32, answer: i32): usize {
  if (++filledSlots > 1 << (SLOT_BITS - 1)) {
    memory.fill(SLOTS, 0, SLOT_BYTES << SLOT_BITS);
    filledSlots = 1;
  }
  const slot = slotFor(outer, middle);
  store<u64>(slot, outer);
  store<u32>(slot, middle, MIDDLE);
  store<u8>(slot, answer, ANSWER);
  return slot;
}

/** Whether up to 14 cells from that one, and all their neighbours, are in state 0. */
// @inline
function isBlankAround(cell: usize, stride: i32): bool {
  const west = cell - 1;
  return !v128.any_true(v128.or(v128.or(v128.load(west - stride), v128.load(west)), v128.load(west + stride)));
}

/** The arguments are those of `stepBlock`. Returns how many times the rule had to be asked. */
export function stepByTable(from: usize, to: usize, width: i32, height: i32, stride: i32): i32 {
  const aboveMask = load<u32>(INPUT_MASKS);
  const middleMask = load<u32>(INPUT_MASKS, 4);
  const belowMask = load<u32>(INPUT_MASKS, 8);
  let questions = 0;
  for (let row = 0; row < height * stride; row += stride) {
    for (let first = row; first < row + width; first += 14) {
      if (isBlankAround(from + first, stride)) {
        v128.store(to + first, i8x16.splat(0));
        continue;
      }
      for (let at = first, end = min(first + 14, row + width); at < end; at++) {
        const west = from + at - 1;
        const outer = u64(load<u32>(west - stride) & aboveMask) | (u64(load<u32>(west + stride) & belowMask) << 32);
        const middle = (load<u32>(west) & middleMask) | FILLED;
        let slot = slotFor(outer, middle);
        if (load<u32>(slot, MIDDLE) == 0) {
          slot = learn(outer, middle, askRule(from + at, stride));
          questions++;
        }
        store<u8>(to + at, load<u8>(slot, ANSWER));
      }
    }
  }
  return questions;
}
