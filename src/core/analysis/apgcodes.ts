/**
 * An **apgcode** names an object whatever its phase and orientation. A glider's is `xq4_153`: `q4` says that it is a
 * spaceship of period 4, and `153` is the shortest way to write the cells of any of its phases
 * (life/cells/wechsler.ts).
 */
import type { Cells } from '../life/cells/cells';
import { bestWechsler, betterCode, fitsApgcode } from '../life/cells/wechsler';

const MOST_CELLS_IN_ALL_PHASES = 2_000_000n;
const LONGEST_SIDE = 1_000_000n;

function prefixFor(population: bigint, period: bigint, moves: boolean): string {
  if (moves) return `q${period}`;
  return period > 1n ? `p${period}` : `s${population}`;
}

/**
 * Is shown each phase of an object, and keeps the best code. An object too large to encode gets one such as `ov_p30`.
 */
export class ApgcodeFinder {
  /** Once this is true, there is no need to show it more phases. */
  isTooLarge: boolean;
  private readonly prefix: string;
  private best?: string;

  constructor(population: bigint, period: bigint, moves: boolean) {
    this.prefix = prefixFor(population, period, moves);
    this.isTooLarge = population * period > MOST_CELLS_IN_ALL_PHASES;
  }

  get apgcode(): string {
    return this.isTooLarge ? `ov_${this.prefix}` : `x${this.prefix}_${this.best}`;
  }

  see(phase: Cells): void {
    const { width = 0n, height = 0n } = phase.bounds ?? {};
    this.isTooLarge ||= !fitsApgcode(phase) || width > LONGEST_SIDE || height > LONGEST_SIDE;
    if (this.isTooLarge) return;
    const code = bestWechsler(phase);
    this.best = betterCode(this.best ?? code, code);
  }
}
