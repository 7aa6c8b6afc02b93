/**
 * The simd and hashlife kernels are compiled twice, with this off and with it on (scripts/kernels.mjs). Every test of
 * it is decided at compile time, so rules of two states pay nothing for the others.
 */
declare const MANY_STATES: bool;
