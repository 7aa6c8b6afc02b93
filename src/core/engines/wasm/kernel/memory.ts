// The `kernel` folders are AssemblyScript, which looks like TypeScript and compiles to WebAssembly. This folder holds
// what the kernels share. They use no objects and no garbage collector, only numbers and one flat memory:
//
//   usize                    an address, 32 bits wide
//   load<u32>(tile, DUE)     reads at `tile + DUE`. The second argument is a constant, so it serves as a field
//   store<u32>(tile, 0, DUE) writes there. The value comes before the field
//   memory.data(size, align) sets aside static memory at compile time, and gives its address
//   v128                     a vector of 16 bytes. `i8x16`, `i32x4` and the like say into which lanes it is cut
//   a mask                   what comparing vectors gives: all ones, which is -1, in each lane where it holds
//
// Two comments are decorators, which scripts/kernels.mjs uncovers. `@inline` copies a function into its callers, where
// any test of a constant argument disappears. `@lazy` sets memory aside only in the kernels that use it.

export const VECTOR_BYTES = 16;
/** A word holds an address or a 32-bit number. */
export const WORD_BYTES = 4;
export const CACHE_LINE_BYTES = 64;

/** WebAssembly counts its memory in pages of 2^16 bytes. */
const PAGE_BITS = 16;
const PAGE_BYTES = 1 << PAGE_BITS;

/** The first address that is not usable yet. */
// @inline
export function memoryEnd(): usize {
  return usize(memory.size()) << PAGE_BITS;
}

/** Makes the addresses below `end` usable, and says whether it could. */
export function reach(end: u64): bool {
  const missingPages = i32((end + (PAGE_BYTES - 1)) >> PAGE_BITS) - memory.size();
  return missingPages <= 0 || memory.grow(missingPages) >= 0;
}

/** The first address after the static data, on a cache line. */
// @inline
export function heapStart(): usize {
  return (__heap_base + (CACHE_LINE_BYTES - 1)) & ~(CACHE_LINE_BYTES - 1);
}
