/** Where Markdown's fenced blocks lie. The parser is the one that VS Code's own preview uses. */
import markdownIt, { type MarkdownIt } from 'markdown-it';
import { linesOf } from '../../core/formats/text/lines';
import type { TextRange } from '../../core/formats/types';

const LANGUAGE = /^(life|rle)(?:\s|$)/i;

/** The range is that of the block's content, in whole lines. */
export interface Fence extends TextRange {
  /** Where the opening line starts. */
  readonly opening: number;
  readonly info: string;
  /** Each line of the content, without the quote marks and the indentation that lead it. */
  readonly lines: readonly TextRange[];
  /** What must lead a new line for it to stay in the block. */
  readonly prefix: string;
}

let parser: MarkdownIt | undefined;

/** The pattern language that a fence's info names, if any. */
export const languageOf = (info: string): string | undefined => LANGUAGE.exec(info.trim())?.[1].toLowerCase();

export function findFences(markdown: string): Fence[] {
  parser ??= markdownIt({ html: true }).disable('inline');
  const all = [...linesOf(markdown)];
  return parser.parse(markdown, {}).flatMap(({ type, map, info, markup, content }): Fence[] => {
    if (type !== 'fence' || !map) return [];
    const opening = all[map[0]];
    const lines = Array.from(linesOf(content), ({ text }, index) => {
      const line = all[map[0] + 1 + index];
      // The parser turns what is left of a tab into blanks.
      const kept = line.text.endsWith(text) ? text : text.trimStart();
      return { start: line.end - kept.length, end: line.next };
    });
    // A list's mark becomes blanks, and a quote's mark swallows one blank.
    const lead = opening.text.slice(0, opening.text.indexOf(markup));
    const prefix = lead.replace(/[^>\s]/g, ' ').replace(/>$/, '> ');
    return [
      { opening: opening.start, info, lines, prefix, start: opening.next, end: lines.at(-1)?.end ?? opening.next },
    ];
  });
}

export const findPatternBlocks = (markdown: string): Fence[] =>
  findFences(markdown).filter(({ info }) => languageOf(info));
