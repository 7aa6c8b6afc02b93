import { applyEdits, linesOf, narrowed } from '../../core/formats/text/lines';
import type { TextEdit, TextRange } from '../../core/formats/types';
import { EDITING } from '../../core/messages/editing';
import { Refusal } from '../../core/messages/refusal';
import { type Fence, findFences } from './fences';

/**
 * The part of a document that holds a pattern. Inside a Markdown block, the quote marks and the indentation that lead
 * each line are no part of it: they are left out for reading, and put before every line that is written.
 */
export class Passage {
  readonly text: string;
  /** The stretches of the document that make up the text. */
  private readonly pieces: readonly TextRange[];
  private readonly fence?: Fence;

  constructor(
    private readonly document: string,
    private readonly range: TextRange = { start: 0, end: document.length },
    isMarkdown = false,
  ) {
    const { start, end } = range;
    this.fence = isMarkdown ? findFences(document).find((each) => each.start <= start && end <= each.end) : undefined;
    this.pieces = (this.fence?.lines ?? [range])
      .map((line) => ({ start: Math.max(start, line.start), end: Math.min(end, line.end) }))
      .filter((piece) => piece.start < piece.end);
    this.text = this.pieces.map((piece) => document.slice(piece.start, piece.end)).join('');
  }

  offsetInDocument(offset: number): number {
    let rest = offset;
    for (const { start, end } of this.pieces) {
      if (rest < end - start) return start + rest;
      rest -= end - start;
    }
    return this.range.end;
  }

  offsetInText(offset: number): number {
    return this.pieces.reduce((sum, { start, end }) => sum + Math.max(0, Math.min(offset, end) - start), 0);
  }

  rangeInDocument({ start, end }: TextRange): TextRange {
    const first = this.offsetInDocument(start);
    return { start: first, end: end > start ? this.offsetInDocument(end - 1) + 1 : first };
  }

  /** The same edits, as edits of the document. */
  editsInDocument(edits: readonly TextEdit[]): TextEdit[] {
    const { document, range, fence } = this;
    if (!fence)
      return edits.map(({ start, end, text }) => ({ start: range.start + start, end: range.start + end, text }));
    const wanted = applyEdits(this.text, edits);
    const startsMidLine = !/[\r\n]/.test(document[range.start - 1]);
    const lines = Array.from(linesOf(wanted), ({ text, start, next }, index) => {
      const prefix = text === '' ? fence.prefix.trimEnd() : fence.prefix;
      const lead = index === 0 && startsMidLine ? document.slice(range.start, this.offsetInDocument(0)) : prefix;
      return lead + wanted.slice(start, next);
    });
    // Without its line end, the last line would take the closing fence with it.
    const lineEnd = range.end === fence.end && !/[\r\n]$|^$/.test(wanted) ? /\r?\n$/.exec(this.text)?.[0] : undefined;
    const edit = { start: range.start, end: range.end, text: lines.join('') + (lineEnd ?? '') };
    const after = new Passage(applyEdits(document, [edit]), { ...range, end: range.start + edit.text.length }, true);
    if (!after.fence || after.text.trimEnd() !== wanted.trimEnd()) throw new Refusal(EDITING.breaksFence());
    return [narrowed(document, edit)];
  }
}
