/** Finds where a post, a mail or a program sets a pattern apart from the text around it. */
import { lineAt, linesOf } from '../text/lines';
import type { TextRange } from '../types';
import { InnerText } from './innerText';

/** A block that opens later than this is part of the pattern's own notes. */
const SEARCHED_CHARACTERS = 200_000;
const MOST_BLOCKS = 500;
const SEARCHED_FOR_QUOTE_MARKS = 200;

/** Markdown's three backticks, or `~~~life`. Tildes need our label, because they can also be dead cells. */
const FENCE = /(?:^|\uFEFF)[ \t]*(?:(?<fence>```+)(?:[\w-][^`\r\n]*| *)|(?<tildes>~~~+)(?:life|rle))(?:\r\n?|\n)/;
/** A forum's `[code]`. */
const FORUM_TAG = /\[(?<tag>code|rle|pre)(?:=[^\]\r\n]{0,40})?\](?:[ \t]*(?:\r\n?|\n))?/;
/** `<pre>`, `<code>` or both. */
const HTML_TAG = /<(?<element>pre|code)(?: [^<>\r\n]{0,200})?>(?:<code>)?(?:[ \t]*(?:\r\n?|\n))?/;
/** RLE with its header, in a string of several lines. */
const LONG_STRING = /(?<longMark>`|"""|''')(?=(?:\s*#[^`"'\n]*\n){0,30}\s*x ?= ?\d[^`"']{0,20000}!\s*\k<longMark>)/;
/** `"bo$2bo$3o!"` or `'xq4_153'` */
const STRING = /(?<mark>["'`])(?=(?:x ?=[^"'`\r\n]{0,100} )?[\dbo$]+!\k<mark>|x[spq]\d+_\w+\k<mark>)/;
/** The `>` before a quoted line of a mail. */
const QUOTATION = /(?:^|(?<=\uFEFF))[ \t]*>/;
const OPENING = [FENCE, FORUM_TAG, HTML_TAG, LONG_STRING, STRING, QUOTATION].map(({ source }) => source).join('|');

/** `> ` or `> > ` */
const QUOTE_MARKS = /^[ \t]*>(?: ?>)* ?/;
const LABEL_OF_FENCE = /[`~]{3,}([\w-]+)/;
/** Such a label says nothing of the content. */
const LABEL_OF_PLAIN_TEXT = /^(?:te?xt|plain)/i;
const OUR_LABEL = /^(?:life|rle|cells)$/i;
/** A backtick with no letter before it on its line. The "fence" above it was then a row of dead cells. */
const BACKTICK_AS_CELL = /^[^\p{L}\n]*`/mu;

/** The range includes the fences, tags or quotation marks. */
export interface Block extends TextRange {
  readonly inner: InnerText;
  /** Set for a fence with a label: whether that names a format of patterns. */
  readonly language?: 'ours' | 'other';
}

/** What the named groups of `OPENING` matched. */
type OpeningMarks = Partial<Record<'fence' | 'tildes' | 'tag' | 'element' | 'mark' | 'longMark', string>>;

export function blocksIn(text: string): Block[] {
  const blocks: Block[] = [];
  const head = text.slice(0, SEARCHED_CHARACTERS);
  const opening = new RegExp(OPENING, 'gim');
  for (let count = 0; count < MOST_BLOCKS; count++) {
    const match = opening.exec(head);
    if (!match) break;
    const marks = match.groups as OpeningMarks;
    const closing = closingOf(marks);
    const block = closing ? enclosed(text, match.index, opening.lastIndex, closing) : quotedLines(text, match.index);
    const isDrawnWithBackticks = marks.fence !== undefined && BACKTICK_AS_CELL.test(block.inner.text);
    if (block.inner.text !== '' && !isDrawnWithBackticks) blocks.push({ ...block, language: languageOf(match[0]) });
    opening.lastIndex = Math.max(opening.lastIndex, block.end);
  }
  return blocks;
}

/** A quotation has none: it ends with its last quoted line. */
function closingOf({ fence, tildes, tag, element, mark, longMark }: OpeningMarks): RegExp | undefined {
  if (tag) return new RegExp(String.raw`\[/${tag}\]`, 'i');
  if (element) return new RegExp(`(?:</code>)?</${element}>`, 'i');
  const sameAgain = fence ?? tildes ?? mark ?? longMark;
  return sameAgain === undefined ? undefined : new RegExp(sameAgain);
}

/** A block that is never closed reaches to the end of the text. */
function enclosed(text: string, start: number, innerStart: number, closing: RegExp): Block {
  const close = closing.exec(text.slice(innerStart));
  const innerEnd = close ? innerStart + close.index : text.length;
  return { start, end: innerEnd + (close?.[0].length ?? 0), inner: new InnerText(text).add(innerStart, innerEnd) };
}

function quoteMarksOf(line: string): string | undefined {
  return QUOTE_MARKS.exec(line.slice(0, SEARCHED_FOR_QUOTE_MARKS))?.[0];
}

function quotedLines(text: string, start: number): Block {
  const inner = new InnerText(text, quoteMarksOf(lineAt(text, start).text));
  let end = start;
  for (const line of linesOf(text, start)) {
    const marks = quoteMarksOf(line.text);
    if (marks === undefined) break;
    // The last line end is left out, so that lines added at the end get their marks too.
    inner.add(end, line.start).add(line.start + marks.length, line.end);
    end = line.end;
  }
  return { start, end, inner };
}

function languageOf(opening: string): Block['language'] {
  const label = LABEL_OF_FENCE.exec(opening)?.[1];
  if (label === undefined || LABEL_OF_PLAIN_TEXT.test(label)) return undefined;
  return OUR_LABEL.test(label) ? 'ours' : 'other';
}
