import type { Cells } from '../life/cells/cells';
import { bestWechsler, betterCode, fitsApgcode } from '../life/cells/wechsler';

const MOST_CELLS = 2_000_000n;
const LONGEST_SIDE = 1_000_000n;

/** Finds an object's apgcode, which is that of its best phase. One too large to encode gets a code such as `ov_p30`. */
export class ApgcodeFinder {
  isTooLarge: boolean;
  private readonly prefix: string;
  private best?: string;

  constructor(population: bigint, period: bigint, moves: boolean) {
    this.prefix = moves ? `q${period}` : period > 1n ? `p${period}` : `s${population}`;
    this.isTooLarge = population * period > MOST_CELLS;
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
