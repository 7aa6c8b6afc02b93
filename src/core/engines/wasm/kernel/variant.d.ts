/** A kernel is compiled once with this off and once with it on (scripts/kernels.mjs), so two states pay nothing for more. */
declare const MANY_STATES: bool;
