import { lineAt, startOfLine } from '../text/lines';
import { COMMENT } from '../reading/reader';

/** Whether the line has words, or is largely made of characters that no item has. */
export function isProse(line: string): boolean {
  const foreign = line.replace(/[\d\sbo$.A-Xp-z]/g, '').length;
  return (foreign > 1 && foreign * 5 > line.length) || /(?:^|\s)(?![bo]+\b)[A-Za-z][a-z]+ \p{L}/u.test(line);
}

/** Where prose starts under data that has no "!" of its own. It searches up from the end, so long data costs nothing. */
export function startOfProse(text: string, dataStart: number): number | undefined {
  const mark = text.indexOf('!', dataStart);
  let prose: number | undefined;
  for (let end = mark < 0 ? text.length : mark; end > dataStart;) {
    const start = Math.max(dataStart, startOfLine(text, end));
    const line = lineAt(text.slice(start, Math.min(end, start + 200)), 0).text.trim();
    if (line !== '' && !COMMENT.test(line)) {
      if (!isProse(line)) return prose;
      prose = start;
    }
    end = start - 1;
  }
  return undefined;
}
