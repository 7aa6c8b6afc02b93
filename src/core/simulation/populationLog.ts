import { ratio } from '../life/geometry';

const BUCKETS = 512n;

/** The populations seen so far, at most one for each of 512 equal stretches of the run. */
export class PopulationLog {
  private samples = new Map<bigint, { offset: bigint; population: number }>();
  private stride = 1n;

  /** `offset` counts generations from the seed. */
  add(offset: bigint, population: bigint): void {
    if (offset >= this.stride * BUCKETS) {
      while (offset >= this.stride * BUCKETS) this.stride *= 2n;
      this.samples = new Map(
        [...this.samples.values()].reverse().map((sample) => [sample.offset / this.stride, sample]),
      );
    }
    if (!this.samples.has(offset / this.stride))
      this.samples.set(offset / this.stride, { offset, population: Number(population) });
  }

  /** Pairs of a place from 0 to 1 along `length` generations, and the population there. */
  points(length: bigint): [number, number][] {
    return Array.from(this.samples.values(), ({ offset, population }): [number, number] => [
      ratio(offset, length),
      population,
    ]).sort(([a], [b]) => a - b);
  }
}
