/** Joining texts in any language. Chinese has its own comma for lists, and puts no space between sentences. */
import { labels } from './catalogue';

const JOINTS = labels({ list: '{list}, {item}' });

/** These marks are as wide as a Chinese character, so the gap after them is built in. */
const ENDS_IN_WIDE_STOP = /[。？！：]$/;

/** One item or more, as "a, b, c". */
export function listed(items: readonly string[]): string {
  return items.reduce((list, item) => JOINTS.list({ list, item }));
}

/** Whole sentences in a row. */
export function paragraph(sentences: readonly string[]): string {
  let text = '';
  for (const sentence of sentences) {
    const needsSpace = text !== '' && !ENDS_IN_WIDE_STOP.test(text);
    text += needsSpace ? ` ${sentence}` : sentence;
  }
  return text;
}
