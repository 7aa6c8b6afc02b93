// Turns a 16×16 square of bytes into the nine planes of bits that a leaf of life/cells has, and back.

/** A word for each row. The first plane marks the occupied cells, and the others spell their states. */
// @lazy
export const PLANES: usize = memory.data(9 * 32, 16);

export function packSquare(cells: usize, stride: i32): void {
  for (let row = 0; row < 16; row++) {
    let states = v128.load(cells + row * stride);
    store<u16>(PLANES + row * 2, i8x16.bitmask(i8x16.ne(states, i8x16.splat(0))));
    for (let plane = 8; plane > 0; plane--) {
      store<u16>(PLANES + plane * 32 + row * 2, i8x16.bitmask(states));
      states = i8x16.add(states, states);
    }
  }
}

/** Without `manyStates` there is only the first plane. */
export function unpackSquare(cells: usize, stride: i32, manyStates: bool): void {
  const bitOfCell = i64x2.splat(0x8040201008040201);
  for (let row = 0; row < 16; row++) {
    let states = i8x16.splat(0);
    for (let plane = manyStates ? 8 : 0; plane >= i32(manyStates); plane--) {
      const word = v128.load16_splat(PLANES + plane * 32 + row * 2);
      const spread = i8x16.shuffle(word, word, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
      states = i8x16.sub(i8x16.add(states, states), i8x16.eq(v128.and(spread, bitOfCell), bitOfCell));
    }
    v128.store(cells + row * stride, states);
  }
}
