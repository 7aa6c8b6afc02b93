import { ratio } from '../life/geometry';

const BUCKETS = 512n;

interface PopulationSample {
  /** The generations since the seed. */
  readonly steps: bigint;
  readonly population: number;
}

/**
 * The populations seen so far, for the graph on the timeline. The run is divided into equal **buckets**, and each keeps
 * one sample. When the run outgrows them they become twice as wide, so a run of any length takes the same room.
 */
export class PopulationLog {
  private samplesByBucket = new Map<bigint, PopulationSample>();
  /** In generations. */
  private bucketWidth = 1n;

  /** `steps` counts generations from the seed. */
  add(steps: bigint, population: bigint): void {
    if (steps >= this.bucketWidth * BUCKETS) this.widenToHold(steps);
    const bucket = steps / this.bucketWidth;
    if (!this.samplesByBucket.has(bucket)) this.samplesByBucket.set(bucket, { steps, population: Number(population) });
  }

  /** From left to right, pairs of a place from 0 to 1 along `length` generations, and the population there. */
  points(length: bigint): [number, number][] {
    const pointOf = ({ steps, population }: PopulationSample): [number, number] => [ratio(steps, length), population];
    return Array.from(this.samplesByBucket.values(), pointOf).sort(([a], [b]) => a - b);
  }

  private widenToHold(steps: bigint): void {
    while (steps >= this.bucketWidth * BUCKETS) this.bucketWidth *= 2n;
    // Of the samples that now share a bucket, a Map keeps the one that it is given last.
    const samples = [...this.samplesByBucket.values()].reverse();
    this.samplesByBucket = new Map(samples.map((sample) => [sample.steps / this.bucketWidth, sample]));
  }
}
