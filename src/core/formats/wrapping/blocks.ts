/** Finds where a post, a mail or a program sets a pattern apart from the text around it. */
import { lineAt, linesOf } from '../text/lines';
import type { TextRange } from '../types';
import { InnerText } from './innerText';

/** A block that opens later than this is part of the pattern's own notes. */
const SEARCHED_CHARACTERS = 200_000;
const MOST_BLOCKS = 500;
const QUOTE_MARKS = /^[ \t]*>(?: ?>)* ?/;
const FENCE = /(?:^|\uFEFF)[ \t]*(?:(?<fence>```+)(?:[\w-][^`\r\n]*| *)|(?<tildes>~~~+)(?:life|rle))(?:\r\n?|\n)/;
const TAG =
  /(?:\[(?<tag>code|rle|pre)(?:=[^\]\r\n]{0,40})?\]|<(?<element>pre|code)(?: [^<>\r\n]{0,200})?>(?:<code>)?)(?:[ \t]*(?:\r\n?|\n))?/;
const STRING = /(?<mark>["'`])(?=(?:x ?=[^"'`\r\n]{0,100} )?[\dbo$]+!\k<mark>|x[spq]\d+_\w+\k<mark>)/;
/** RLE with its header, in a string of several lines. */
const LONG_STRING = /(?<longMark>`|"""|''')(?=(?:\s*#[^`"'\n]*\n){0,30}\s*x ?= ?\d[^`"']{0,20000}!\s*\k<longMark>)/;
const QUOTATION = /(?:^|(?<=\uFEFF))[ \t]*>/;
const OPENING = [FENCE, TAG, LONG_STRING, STRING, QUOTATION].map(({ source }) => source).join('|');

/** The range includes the fences, tags or quotation marks. */
export interface Block extends TextRange {
  readonly inner: InnerText;
  /** Set for a fence with a label: whether that names a format of patterns. */
  readonly language?: 'ours' | 'other';
}

function quotedLines(text: string, start: number): Block {
  const inner = new InnerText(text, QUOTE_MARKS.exec(lineAt(text, start).text.slice(0, 200))?.[0]);
  let end = start;
  for (const line of linesOf(text, start)) {
    const marks = QUOTE_MARKS.exec(line.text.slice(0, 200))?.[0];
    if (marks === undefined) break;
    // The last line end is left out, so that lines added at the end get their marks too.
    inner.add(end, line.start).add(line.start + marks.length, line.end);
    end = line.end;
  }
  return { start, end, inner };
}

function languageOf(opening: string): Block['language'] {
  const label = /[`~]{3,}([\w-]+)/.exec(opening)?.[1];
  if (label === undefined || /^(?:te?xt|plain)/i.test(label)) return undefined;
  return /^(?:life|rle|cells)$/i.test(label) ? 'ours' : 'other';
}

export function blocksIn(text: string): Block[] {
  const blocks: Block[] = [];
  const head = text.slice(0, SEARCHED_CHARACTERS);
  const opening = new RegExp(OPENING, 'gim');
  for (let count = 0, match; count < MOST_BLOCKS && (match = opening.exec(head)); count++) {
    const { fence, tildes, tag, element, mark, longMark } = match.groups as Partial<Record<string, string>>;
    const closing =
      fence ?? tildes ?? mark ?? longMark ?? (tag ? `\\[/${tag}\\]` : element && `(?:</code>)?</${element}>`);
    const from = opening.lastIndex;
    let block: Block;
    if (closing === undefined) block = quotedLines(text, match.index);
    else {
      const close = new RegExp(closing, 'i').exec(text.slice(from));
      const to = close ? from + close.index : text.length;
      block = { start: match.index, end: to + (close?.[0].length ?? 0), inner: new InnerText(text).add(from, to) };
    }
    // A backtick can also be a dead cell.
    if (block.inner.text !== '' && !(fence && /^[^\p{L}\n]*`/mu.test(block.inner.text)))
      blocks.push({ ...block, language: languageOf(match[0]) });
    opening.lastIndex = Math.max(from, block.end);
  }
  return blocks;
}
