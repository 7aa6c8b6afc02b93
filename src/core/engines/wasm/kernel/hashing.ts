// Odd numbers with well-mixed bits, for the kernels' hash tables. In a product with one of them, the top bits depend on
// all the bits of the other factor, so the top bits pick the bucket.

/** 2^64 divided by the golden ratio. */
export const GOLDEN_MULTIPLIER: u64 = 0x9e3779b97f4a7c15;
export const MIXING_MULTIPLIER: u64 = 0xd6e8feb86659fd93;
export const PRIME_MULTIPLIER: u64 = 0xc2b2ae3d27d4eb4f;
