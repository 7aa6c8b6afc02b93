/** The limits of a census. docs/limits.md lists them. */
export const MOST_CELLS = 2_000_000n;
/** A larger group of cells that affect each other is followed only as far as this period. */
export const LARGE_GROUP = { cells: 50_000, period: 2 } as const;
export const LONGEST_PERIOD = 1024;

/** The cells that a census may step, over all generations. It grows with the board, so the cost stays linear. */
export const allowanceFor = (population: number, base = 1_500_000): number => base + 16 * population;
