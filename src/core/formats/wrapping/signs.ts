/** Undoes what terminals, word processors and input methods do to the characters of a pattern. */
import ansiRegex from 'ansi-regex';
import { linesOf } from '../text/lines';
import { InnerText } from './innerText';

const ESCAPE = '\x1b';
const NO_BREAK_SPACE = '\u00A0';
/**
 * Special blanks, curly quotes, `…`, the minus sign, full-width forms such as `＃`, and a dash that stands for a minus,
 * as in `–3`.
 */
const TYPOGRAPHIC_SIGN =
  /[\u2000-\u200B\u2018-\u201D\u2026\u202F\u2212\u3000\uFF01-\uFF5E]|(?<!\w)[\u2010-\u2014](?=\d)/;
const DASH = /[\u2010-\u2014\u2212]/;
/** Unicode's normalisation knows the ASCII for all the others. */
const PLAIN_SIGNS: Readonly<Record<string, string>> = { '\u200B': '', '‘': "'", '’': "'", '“': '"', '”': '"' };
/** What stands in plain quotes is matched only to be left alone. */
const IN_PLAIN_QUOTES = String.raw`(?<!\\)"(?:[^"\\${ESCAPE}]|\\.){0,2000}"`;
const SIGN = new RegExp([IN_PLAIN_QUOTES, ansiRegex().source, NO_BREAK_SPACE, TYPOGRAPHIC_SIGN.source].join('|'), 'g');

/** `#C …` or `# a “title”`, but neither a row that starts with "#" nor a directive such as `#P –1 –1`. */
const COMMENT_WITH_WORDS = /^\s*(?:!|\/\/|#(?![RPG]\s|CXRLE|Life)(?:[A-Z]\s|\P{Cc}*\p{L}{2}))/iu;
/** Two words, or a letter that is not Latin. */
const PROSE = /\p{L}{2} \p{L}{2}|[^\P{L}\p{Script=Latin}]/u;
const SEARCHED_FOR_WORDS = 200;

// These are what follows the escape character.
/** `[31m`, but not `[0m`, which only ends a colour. */
const COLOUR = /\[[\d;]{0,20}[1-9][\d;]{0,20}m/;
/** Erasing the screen (`[2J`), moving up (`[5A`) or to the top (`[H`), or resetting the terminal (`c`). */
const STARTS_SCREEN = /^(?:\[\d*[JAF]|\[[01]?(?:;\d*)?[Hf]|c)$/;
/** Moving to another row (`[3;1H`) or to the next (`[E`). */
const STARTS_LINE = /^\[(?:[\d;]+[Hf]|\d*E)$/;

export const hasColours = (text: string): boolean => text.includes(`${ESCAPE}[`) && COLOUR.test(text);

/**
 * The text without escape codes, and with ASCII for full-width and typographic signs. Comments and prose keep their
 * signs. Undefined if nothing changes.
 */
export function withPlainSigns(text: string): InnerText | undefined {
  if (!text.includes(ESCAPE) && !text.includes(NO_BREAK_SPACE) && !TYPOGRAPHIC_SIGN.test(text)) return undefined;
  const inner = new InnerText(text);
  let copied = 0;
  for (const line of linesOf(text)) {
    const head = line.text.slice(0, SEARCHED_FOR_WORDS);
    if (COMMENT_WITH_WORDS.test(head)) continue;
    const isProse = PROSE.test(head);
    for (const { 0: sign, index } of line.text.matchAll(SIGN)) {
      const isQuotedString = sign.startsWith('"');
      const isEscape = !isQuotedString && sign.length > 1;
      if (isQuotedString || (isProse && !isEscape)) continue;
      const start = line.start + index;
      const end = start + sign.length;
      inner.add(copied, start);
      inner.add(start, end, isEscape ? meaningOfEscape(sign, inner.isAtLineStart) : plainSign(sign));
      copied = end;
    }
  }
  const hasChanged = copied > 0;
  return hasChanged ? inner.add(copied, text.length) : undefined;
}

/** A new screen becomes a line that holds a form feed, which parts two boards. Colours and the like become nothing. */
function meaningOfEscape(code: string, isAtLineStart: boolean): string {
  const lineEnd = isAtLineStart ? '' : '\n';
  const command = code.slice(ESCAPE.length);
  if (STARTS_SCREEN.test(command)) return `${lineEnd}\f\n`;
  return STARTS_LINE.test(command) ? lineEnd : '';
}

function plainSign(sign: string): string {
  return PLAIN_SIGNS[sign] ?? (DASH.test(sign) ? '-' : sign.normalize('NFKC'));
}
