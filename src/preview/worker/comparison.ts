import { textOf } from '../../core/formats/bytes';
import { firstError, readPattern } from '../../core/formats/read';
import type { Reading } from '../../core/formats/types';
import { combined, countOtherStates } from '../../core/life/cells/cellOps';
import type { Cells } from '../../core/life/cells/cells';
import { difference as between, ORIGIN, type Point } from '../../core/life/geometry';
import type { Pattern } from '../../core/life/pattern';
import { Refusal } from '../../core/messages/refusal';
import { RUN } from '../../core/messages/topics/run';
import { alignedWith, slidByGrowth } from '../../core/view/alignment';
import type { Base, Difference } from '../protocol/run';
import type { Loaded } from '../reports/facts';

/** A drawn file does not say where its cells lie. */
const hasPosition = ({ body }: Reading): boolean => !body?.isDrawn;

/** The other pattern's cells where they lie under the board's, and how the two differ. */
export interface Overlay {
  readonly placed: Cells;
  readonly difference: Difference;
}

/** Another pattern, laid over the board to show where the two differ. */
export class ComparedPattern {
  private readonly reading: Reading;
  private readonly other: Pattern;
  private last?: Overlay & { readonly cells: Cells };

  constructor(readonly base: Base) {
    const { content, name, fileName, format } = base;
    this.reading = readPattern(typeof content === 'string' ? content : textOf(content), { fileName, format });
    if (!this.reading.pattern)
      throw new Refusal(RUN.baseUnreadable({ name, reason: firstError(this.reading)?.message ?? '' }));
    this.other = this.reading.pattern;
  }

  /** `cells` are a generation of the pattern that is `shown`, whose text has that origin. */
  against(cells: Cells, shown: Loaded, origin: Point): Overlay {
    if (this.last?.cells === cells) return this.last;
    const placed = this.base.isEarlierSeed ? this.placedUnderLater(cells, shown, origin) : this.placedOn(cells, shown);
    const difference = {
      name: this.base.name,
      isEarlierSeed: this.base.isEarlierSeed,
      added: combined(cells, 'minus', placed).population,
      removed: combined(placed, 'minus', cells).population,
      changed: countOtherStates(cells, placed),
    };
    this.last = { cells, placed, difference };
    return this.last;
  }

  /** A drawn file counts from its first row and column, so all its cells move when it grows up or to the left. */
  private placedUnderLater(cells: Cells, shown: Loaded, origin: Point): Cells {
    const now = shown.reading?.body;
    const before = this.reading.body;
    if (!now?.isDrawn && !before?.isDrawn) return this.other.cells;
    if (!now?.drawnSize || !before?.drawnSize) return this.placedOn(cells, shown);
    const drawn = this.base.origin ? between(origin, this.base.origin) : ORIGIN;
    const growth = {
      x: BigInt(now.drawnSize.width - before.drawnSize.width),
      y: BigInt(now.drawnSize.height - before.drawnSize.height),
    };
    return slidByGrowth(cells, this.other.cells.moved(drawn), between(growth, drawn));
  }

  /** Boards of one size lie on each other. A later generation with a place stays there. Any other is aligned. */
  private placedOn(cells: Cells, { reading, pattern }: Loaded): Cells {
    const { other } = this;
    const ours = pattern?.grid;
    const theirs = other.grid;
    if (ours && theirs && ours.width === theirs.width && ours.height === theirs.height)
      return other.cells.moved({ x: BigInt(ours.left - theirs.left), y: BigInt(ours.top - theirs.top) });
    const isPlaced = reading && hasPosition(reading) && hasPosition(this.reading);
    return isPlaced && other.generation !== 0n ? other.cells : alignedWith(cells, other.cells);
  }
}
