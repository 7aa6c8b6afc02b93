// WebAssembly has no prefetch. But in a loop that does nothing except read, a dozen waits for main memory overlap.

/** Only written, so that the reads are not optimised away. */
const SINK: usize = memory.data(4, 4);

/** Reads from each of the four addresses that stand there. */
// @inline
function readFour(addresses: usize): u32 {
  return (
    load<u32>(load<u32>(addresses)) ^
    load<u32>(load<u32>(addresses, 4)) ^
    load<u32>(load<u32>(addresses, 8)) ^
    load<u32>(load<u32>(addresses, 12))
  );
}

/** Brings what a list of addresses points to into the cache. Up to three stale ones after its end are read too. */
// @inline
export function touchAll(list: usize, end: usize): void {
  let sum: u32 = 0;
  for (let at = list; at < end; at += 16) sum ^= readFour(at);
  store<u32>(SINK, sum);
}

/** Brings the children of a list of branches into the cache. */
export function touchChildren(list: usize, end: usize): void {
  let sum: u32 = 0;
  for (let at = list; at < end; at += 4) sum ^= readFour(load<u32>(at));
  store<u32>(SINK, sum);
}
