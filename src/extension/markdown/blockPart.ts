import type { TextEdit, TextRange } from '../../core/formats/types';
import type { Landmarks } from '../../preview/protocol/host';
import { fingerprintOf, growthOf, type DocumentPart } from '../preview/part';
import { type Fence, findPatternBlocks } from './fences';

const fingerprintsOf = (text: string, blocks: readonly Fence[]): number[] =>
  blocks.map(({ lines }) => fingerprintOf(lines.map(({ start, end }) => text.slice(start, end)).join('')));

const indicesOf = (wanted: number, fingerprints: readonly number[]): number[] =>
  [...fingerprints.keys()].filter((index) => fingerprints[index] === wanted);

/** Where a character is after the edits, unless one of them replaced it. */
function offsetAfter(offset: number, edits: readonly TextEdit[]): number | undefined {
  let now = offset;
  for (const edit of edits) {
    if (edit.end <= now) now += growthOf(edit);
    else if (edit.start <= now) return undefined;
  }
  return now;
}

/**
 * A fenced block of a Markdown page. Edits alone cannot follow it: Revert File, or a change on disk, comes as one edit
 * that may span many blocks, and all fences look alike. So it is known by its content and by that of the others too.
 */
export class BlockPart implements DocumentPart {
  /** Of all the page's pattern blocks, in order. */
  private fingerprints: readonly number[];
  /** Its place among them. Undefined while it is lost. */
  private index?: number;
  private lastIndex: number;
  private own: number;
  /** All that it has held. */
  private readonly earlier = new Set<number>();
  /** Where its opening line starts. */
  private opening?: number;
  private text?: string;

  /** Without landmarks, it is the block that is nearest to the range. */
  constructor(
    text: string,
    public range: TextRange,
    stored?: Landmarks,
  ) {
    const { own, blocks = [], index } = stored ?? BlockPart.landmarksNear(text, range);
    this.fingerprints = blocks;
    this.index = index;
    this.lastIndex = index ?? 0;
    this.own = own;
    this.follow(text);
  }

  private static landmarksNear(text: string, { start }: TextRange): Landmarks {
    const fences = findPatternBlocks(text);
    const blocks = fingerprintsOf(text, fences);
    const distances = fences.map((fence) => Math.abs(fence.start - start));
    const index = distances.indexOf(Math.min(...distances));
    return index < 0 ? { own: 0, blocks } : { own: blocks[index], blocks, index };
  }

  get isLost(): boolean {
    return this.index === undefined;
  }

  get blockNumber(): number | undefined {
    return this.index === undefined ? undefined : this.index + 1;
  }

  get landmarks(): Landmarks {
    return { own: this.own, blocks: this.fingerprints, index: this.index };
  }

  follow(text: string, edits?: readonly TextEdit[]): void {
    if (text === this.text) return;
    const blocks = findPatternBlocks(text);
    const fingerprints = fingerprintsOf(text, blocks);
    const opening = edits && this.opening !== undefined ? offsetAfter(this.opening, edits) : undefined;
    const atFence = blocks.findIndex(
      (block) => opening !== undefined && block.opening <= opening && opening < block.start,
    );
    this.index = this.find(fingerprints, atFence < 0 ? undefined : atFence);
    this.text = text;
    this.fingerprints = fingerprints;
    this.opening = undefined;
    if (this.index === undefined) return;
    const { start, end, opening: fence } = blocks[this.index];
    this.range = { start, end };
    this.opening = fence;
    this.lastIndex = this.index;
    this.own = fingerprints[this.index];
    this.earlier.add(this.own);
  }

  /** `atFence` is the block that its opening line now leads, if that line is still there. */
  private find(now: readonly number[], atFence: number | undefined): number | undefined {
    const { own, index, fingerprints: before } = this;
    const others = before.filter((_, at) => at !== index);
    /** Whether more blocks hold that than the other blocks account for. */
    const isSpare = (content: number): boolean => indicesOf(content, now).length > indicesOf(content, others).length;

    if (atFence !== undefined && now[atFence] === own) return atFence;
    if (isSpare(own)) return this.blockWith(own, now);
    if (index === undefined) return this.withEarlierContent(now, isSpare);
    if (atFence !== undefined && isSpare(now[atFence])) return atFence;
    const areOthersKept = now.length === before.length && before.every((each, at) => at === index || each === now[at]);
    return areOthersKept ? index : this.withEarlierContent(now, isSpare);
  }

  private withEarlierContent(now: readonly number[], isSpare: (content: number) => boolean): number | undefined {
    const content = [...this.earlier].find(isSpare);
    return content === undefined ? undefined : this.blockWith(content, now);
  }

  /** Among blocks that hold the same, it keeps its rank. */
  private blockWith(content: number, now: readonly number[]): number {
    const rank = indicesOf(content, this.fingerprints.slice(0, this.lastIndex)).length;
    const candidates = indicesOf(content, now);
    return candidates[Math.min(rank, candidates.length - 1)];
  }
}
