/** Makes the addresses below `end` usable, and says whether it could. */
export function reach(end: u64): bool {
  const missing = i32((end + 0xffff) >> 16) - memory.size();
  return missing <= 0 || memory.grow(missing) >= 0;
}

/** The first address after the static data, on a cache line. */
// @inline
export function heapStart(): usize {
  return (__heap_base + 63) & ~63;
}
