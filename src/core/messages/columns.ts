/** Laying text out in a font of fixed width, where a Chinese character takes two columns. */

/** The bundler provides this in every runtime. Unlike `import()`, it loads a module late without making us wait. */
declare const require: (name: 'string-width') => typeof import('string-width');

const PRINTABLE_ASCII = /^[ -~]*$/;

export function columnsOf(text: string): number {
  if (PRINTABLE_ASCII.test(text)) return text.length;
  // Loading the library builds a segmenter and a pattern of all emoji, which would slow the start of every command.
  return require('string-width').default(text);
}

export function padded(text: string, columns: number): string {
  return text + ' '.repeat(Math.max(0, columns - columnsOf(text)));
}

/**
 * The pieces that must stay on one line. A line may end after a space or a Chinese character, but not after an opening
 * bracket, nor before punctuation that closes. `wrap-ansi` does not know this, and starts lines with "，" or "。".
 */
function unbreakablePieces(text: string): string[] {
  const afterSpace = /(?<= )/u.source;
  const afterChinese = /(?<=[\u2E80-\uFFEF])/u.source;
  const notAfterOpening = /(?<!\p{Open_Punctuation})/u.source;
  const notBeforeClosing = /(?![\p{Other_Punctuation}\p{Close_Punctuation}\p{Final_Punctuation} ])/u.source;
  return text.split(new RegExp(`${afterSpace}|${afterChinese}${notAfterOpening}${notBeforeClosing}`, 'u'));
}

/** The text in lines of at most so many columns. A word that is longer than that is not broken. */
export function wrapped(text: string, columns: number): string[] {
  const lines: string[] = [];
  let line = '';
  let usedColumns = 0;
  for (const piece of unbreakablePieces(text)) {
    if (usedColumns + columnsOf(piece.trimEnd()) > columns) {
      lines.push(line.trimEnd());
      line = '';
      usedColumns = 0;
    }
    line += piece;
    usedColumns += columnsOf(piece);
  }
  return [...lines, line.trimEnd()];
}
