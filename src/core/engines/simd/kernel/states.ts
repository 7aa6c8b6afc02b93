// Generations and History. A tile's two generations hold the live cells, as under two states, and further planes of 64
// rows follow its fields. This file has their layout, and turns them into states and back.
import { TILE_BYTES, TILE_SPARE_BYTES } from '../../wasm/constants';

const PLANE_BYTES: usize = 512;
export const FIRST_PLANE: usize = TILE_BYTES - TILE_SPARE_BYTES;
/** Those of Generations with 256 states. */
export const MOST_PLANES: i32 = 18;

// History's planes, for both generations: the cells that are not in state 0, those in 3 to 5, and those in 5.
// They are brought up to date when a generation is stepped from, so they may lack what the current one adds.
export const TRAIL: usize = FIRST_PLANE;
const MARKED: usize = FIRST_PLANE + PLANE_BYTES;
const NEVER_DEAD: usize = FIRST_PLANE + 2 * PLANE_BYTES;

export let isHistory: bool = false;
/** Under Generations each generation has a plane of the dying cells, then the bits of how many states each has left. */
export let countdownBits: i32 = 0;
export let lastState: i32 = 0;
let planes: i32 = 0;

export function useHistory(): void {
  isHistory = true;
  planes = 3;
}

export function useGenerations(states: i32): void {
  lastState = states - 1;
  countdownBits = 32 - clz(states - 3);
  planes = 2 * (1 + countdownBits);
}

// @inline
export function tileBytes(): usize {
  return MANY_STATES ? TILE_BYTES + usize(planes) * PLANE_BYTES : TILE_BYTES;
}

// @inline
export function dyingPlane(parity: usize): usize {
  return FIRST_PLANE + parity * usize(1 + countdownBits) * PLANE_BYTES;
}

/** Notes the live cells at `cells` in the bytes `from` to `to` of a tile's History planes. */
// @inline
export function leaveTrail(tile: usize, cells: usize, from: usize, to: usize): void {
  for (let at = from; at < to; at += 16) {
    const alive = v128.load(cells + at);
    v128.store(tile + at, v128.or(v128.load(tile + at, TRAIL), alive), TRAIL);
    v128.store(tile + at, v128.and(v128.load(tile + at, NEVER_DEAD), alive), NEVER_DEAD);
  }
}

/** One row of cells: for each of the eight bits of a state, the cells that have it. */
// @lazy
const STATE_BITS: usize = memory.data(8 * 8, 8);

// @inline
export function stateBit(bit: i32): u64 {
  return load<u64>(STATE_BITS + (bit << 3));
}

// @inline
export function setStateBit(bit: i32, cells: u64): void {
  store<u64>(STATE_BITS + (bit << 3), cells);
}

/** Takes each cell's number from the last state. That makes a countdown of a state, and a state of a countdown. */
function subtractFromLastState(cells: u64): void {
  let borrow: u64 = 0;
  for (let bit = 0; bit < 8; bit++) {
    const last = -u64((lastState >> bit) & 1);
    const number = stateBit(bit);
    setStateBit(bit, (last ^ number ^ borrow) & cells);
    borrow = (~last & (number | borrow)) | (number & borrow);
  }
}

// @inline
function addCells(at: usize, cells: u64): void {
  store<u64>(at, load<u64>(at) | cells);
}

/** Adds the state bits to the planes, in the row that is at `row` in a tile's first plane. Returns the live cells. */
export function storeStates(row: usize, parity: usize): u64 {
  const odd = stateBit(0);
  let pastOne: u64 = 0;
  for (let bit = 1; bit < 8; bit++) pastOne |= stateBit(bit);
  if (isHistory) {
    addCells(row + TRAIL, odd | pastOne);
    addCells(row + MARKED, (odd & stateBit(1)) | stateBit(2));
    addCells(row + NEVER_DEAD, odd & stateBit(2));
    return odd;
  }
  const dying = row + dyingPlane(parity);
  addCells(dying, pastOne);
  subtractFromLastState(pastOne);
  for (let bit = 0; bit < countdownBits; bit++) addCells(dying + usize(bit + 1) * PLANE_BYTES, stateBit(bit));
  return odd & ~pastOne;
}

/** The reverse: sets the state bits from the planes and the live cells. */
export function loadStates(row: usize, parity: usize, alive: u64): void {
  for (let bit = 0; bit < 8; bit++) setStateBit(bit, 0);
  if (isHistory) {
    const marked = load<u64>(row, MARKED);
    const five = alive & load<u64>(row, NEVER_DEAD);
    setStateBit(1, (load<u64>(row, TRAIL) & ~alive & ~marked) | (alive & marked & ~five));
    setStateBit(2, (marked & ~alive) | five);
  } else {
    const dying = row + dyingPlane(parity);
    for (let bit = 0; bit < countdownBits; bit++) setStateBit(bit, load<u64>(dying + usize(bit + 1) * PLANE_BYTES));
    subtractFromLastState(load<u64>(dying));
  }
  setStateBit(0, stateBit(0) | alive);
}
