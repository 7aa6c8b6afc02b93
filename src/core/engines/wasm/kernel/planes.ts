// Turns a 16×16 square of bytes into a leaf of life/cells, and back.
//
// Such a leaf is up to nine planes, each of 16 rows of 16 bits. Plane 0 marks the cells that are not in state 0, and
// planes 1 to 8 hold the bits of their states, lowest first. So a cell in state 6 is set in the planes 0, 2 and 3.

export const SQUARE_LEVEL = 4;
export const SQUARE_SIZE = 1 << SQUARE_LEVEL;
export const SQUARE_ROW_BYTES = 2;
export const SQUARE_PLANE_BYTES = SQUARE_SIZE * SQUARE_ROW_BYTES;
export const BITS_PER_STATE = 8;
export const SQUARE_PLANES = 1 + BITS_PER_STATE;

/** Eight bytes, of which byte n has only bit n set. */
export const BIT_OF_EACH_BYTE: i64 = 0x8040201008040201;

/** The leaf that `packSquare` writes and `unpackSquare` reads. */
// @lazy
export const PLANES: usize = memory.data(SQUARE_PLANES * SQUARE_PLANE_BYTES, 16);

/** The rows of the square at `cells` are `stride` bytes apart. */
export function packSquare(cells: usize, stride: i32): void {
  for (let row = 0; row < SQUARE_SIZE; row++) {
    let states = v128.load(cells + row * stride);
    store<u16>(PLANES + row * SQUARE_ROW_BYTES, i8x16.bitmask(i8x16.ne(states, i8x16.splat(0))));
    // `bitmask` collects the top bit of every byte, and doubling moves the next bit to the top.
    for (let plane = BITS_PER_STATE; plane > 0; plane--) {
      store<u16>(PLANES + plane * SQUARE_PLANE_BYTES + row * SQUARE_ROW_BYTES, i8x16.bitmask(states));
      states = i8x16.add(states, states);
    }
  }
}

/** Without `manyStates` there is only plane 0, and its cells get state 1. */
export function unpackSquare(cells: usize, stride: i32, manyStates: bool): void {
  const bitOfCell = i64x2.splat(BIT_OF_EACH_BYTE);
  for (let row = 0; row < SQUARE_SIZE; row++) {
    let states = i8x16.splat(0);
    // The planes from 8 down to 1, or else plane 0 alone.
    for (let plane = manyStates ? BITS_PER_STATE : 0; plane >= i32(manyStates); plane--) {
      const word = v128.load16_splat(PLANES + plane * SQUARE_PLANE_BYTES + row * SQUARE_ROW_BYTES);
      // Each cell gets a copy of the byte that its bit is in.
      const spread = i8x16.shuffle(word, word, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
      // Double each state and append that bit. Subtracting a mask adds 1 where it is set.
      states = i8x16.sub(i8x16.add(states, states), i8x16.eq(v128.and(spread, bitOfCell), bitOfCell));
    }
    v128.store(cells + row * stride, states);
  }
}
