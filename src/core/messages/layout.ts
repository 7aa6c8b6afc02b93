/** Putting texts together in any language. Chinese has no spaces, and its characters take two columns of a terminal. */
import { labels } from './catalogue';

const JOINTS = labels({ list: '{list}, {item}' });
const WIDE = /[\u2E80-\uD7A3\uFF01-\uFF60]/g;

export const columnsOf = (text: string): number => text.replace(WIDE, '..').length;

export const padded = (text: string, columns: number): string =>
  text + ' '.repeat(Math.max(0, columns - columnsOf(text)));

export const listed = (items: readonly string[]): string => items.reduce((list, item) => JOINTS.list({ list, item }));

/** Whole sentences in a row. A wide full stop brings its own gap. */
export function paragraph(sentences: readonly string[]): string {
  return sentences.reduce(
    (text, next) => (text === '' || /[。？！：]$/.test(text) ? text + next : `${text} ${next}`),
    '',
  );
}

/** A line may end at a space, or after a wide character, but never so as to part punctuation from its word. */
export function wrapped(text: string, columns: number): string[] {
  const lines = [''];
  for (const word of text.split(/(?<= )|(?<=[\u2E80-\uFFEF])(?<!\p{Ps})(?![\p{Po}\p{Pe}\p{Pf} ])/u)) {
    const longer = lines[lines.length - 1] + word;
    if (columnsOf(longer.trimEnd()) > columns) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines.map((line) => line.trimEnd());
}
