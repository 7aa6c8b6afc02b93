import type { TextEdit, TextRange } from '../../core/formats/types';
import type { Landmarks } from '../../preview/protocol/host';
import { fingerprintOf, growthOf, type DocumentPart } from './part';

/** The range after an edit. Undefined if the edit replaced text on both sides of one of its ends. */
function rangeAfter({ start, end }: TextRange, edit: TextEdit): TextRange | undefined {
  const growth = growthOf(edit);
  if (edit.start >= start && edit.end <= end) return { start, end: end + growth };
  if (edit.end <= start) return { start: start + growth, end: end + growth };
  if (edit.start >= end) return { start, end };
  if (edit.text !== '') return undefined;
  return { start: Math.min(start, edit.start), end: Math.max(edit.start, end + growth) };
}

function placesOf(piece: string, text: string): number[] {
  const places: number[] = [];
  if (piece !== '')
    for (let at = text.indexOf(piece); at >= 0; at = text.indexOf(piece, at + piece.length)) places.push(at);
  return places;
}

/** A stretch of text that the user selected. It has no marks of its own, so it is followed through the edits. */
export class SelectedPart implements DocumentPart {
  isLost: boolean;
  private content: string;
  /** What it held at first, which Revert File brings back. */
  private readonly original: string;
  private own: number;

  constructor(
    private text: string,
    public range: TextRange,
    stored?: Landmarks,
  ) {
    const content = text.slice(range.start, range.end);
    this.own = stored?.own ?? fingerprintOf(content);
    this.isLost = this.own !== fingerprintOf(content);
    this.content = this.original = this.isLost ? '' : content;
  }

  get landmarks(): Landmarks {
    return { own: this.own };
  }

  follow(text: string, edits?: readonly TextEdit[]): void {
    if (text === this.text) return;
    let tracked = this.isLost || !edits ? undefined : this.range;
    for (const edit of edits ?? []) tracked &&= rangeAfter(tracked, edit);
    const range = tracked && tracked.end > tracked.start ? tracked : this.search(text);
    this.text = text;
    this.isLost = !range;
    if (!range) return;
    this.range = range;
    this.content = text.slice(range.start, range.end);
    this.own = fingerprintOf(this.content);
  }

  /** The nearest copy of what it held. A copy that was there beside it all along is another one. */
  private search(text: string): TextRange | undefined {
    for (const content of [this.content, this.original]) {
      const places = placesOf(content, text);
      const others = placesOf(content, this.text).length - Number(!this.isLost && content === this.content);
      if (places.length <= others) continue;
      const distanceOf = (place: number): number => Math.abs(place - this.range.start);
      const start = places.reduce((best, place) => (distanceOf(place) < distanceOf(best) ? place : best));
      return { start, end: start + content.length };
    }
    return undefined;
  }
}
