/** Undoes what terminals, word processors and input methods do to the characters of a pattern. */
import ansiRegex from 'ansi-regex';
import { linesOf } from '../text/lines';
import { InnerText } from './innerText';

const ESCAPE = '\x1b';
const WIDE_SIGNS = /[\u2000-\u200B\u2018-\u201D\u2026\u202F\u2212\u3000\uFF01-\uFF5E]|(?<!\w)[\u2010-\u2014](?=\d)/;
/** What stands in plain quotes is matched only to be left alone. */
const SIGNS = new RegExp(
  `(?<!\\\\)"(?:[^"\\\\${ESCAPE}]|\\\\.){0,2000}"|${ansiRegex().source}|\u00A0|${WIDE_SIGNS.source}`,
  'g',
);
const PLAIN_SIGNS: Readonly<Record<string, string>> = { '\u200B': '', '‘': "'", '’': "'", '“': '"', '”': '"' };
/** Comments and prose keep their signs. */
const COMMENT_WITH_WORDS = /^\s*(?:!|\/\/|#(?![RPG]\s|CXRLE|Life)(?:[A-Z]\s|\P{Cc}*\p{L}{2}))/iu;
const PROSE = /\p{L}{2} \p{L}{2}|[^\P{L}\p{Script=Latin}]/u;

export const hasColours = (text: string): boolean =>
  text.includes(`${ESCAPE}[`) && /\[[\d;]{0,20}[1-9][\d;]{0,20}m/.test(text);

/** A cleared screen, or a cursor sent back up, becomes a line that holds a form feed. */
function meaningOfEscape(code: string, isAtLineStart: boolean): string {
  const lineEnd = isAtLineStart ? '' : '\n';
  const command = code.slice(1);
  if (/^(?:\[\d*[JAF]|\[[01]?(?:;\d*)?[Hf]|c)$/.test(command)) return `${lineEnd}\f\n`;
  return /^\[(?:[\d;]+[Hf]|\d*E)$/.test(command) ? lineEnd : '';
}

function plainSign(sign: string): string {
  return PLAIN_SIGNS[sign] ?? (/[\u2010-\u2014\u2212]/.test(sign) ? '-' : sign.normalize('NFKC'));
}

/** The text without escape codes, and with ASCII for full-width and typographic signs. Undefined if it has none. */
export function withPlainSigns(text: string): InnerText | undefined {
  if (!text.includes(ESCAPE) && !text.includes('\u00A0') && !WIDE_SIGNS.test(text)) return undefined;
  const inner = new InnerText(text);
  let copied = 0;
  for (const line of linesOf(text)) {
    const head = line.text.slice(0, 200);
    if (COMMENT_WITH_WORDS.test(head)) continue;
    const isProse = PROSE.test(head);
    for (const { 0: sign, index } of line.text.matchAll(SIGNS)) {
      const isEscape = sign.length > 1;
      if (sign.startsWith('"') || (isProse && !isEscape)) continue;
      inner.add(copied, line.start + index);
      copied = line.start + index + sign.length;
      inner.add(line.start + index, copied, isEscape ? meaningOfEscape(sign, inner.isAtLineStart) : plainSign(sign));
    }
  }
  return copied === 0 ? undefined : inner.add(copied, text.length);
}
