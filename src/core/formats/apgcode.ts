/** A code such as `xq4_153`. It names a shape, with no place, rule or orientation. */
import { CellsBuilder } from '../life/cells/cellsBuilder';
import { wechsler } from '../life/cells/wechsler';
import type { Pattern } from '../life/pattern';
import { APGCODE } from '../messages/formats';
import { APGCODE_PROBLEMS } from '../messages/reading';
import { characterAt, COMMENT, type Reader } from './reading/reader';
import { type Line, linesInsertion, trimmedLines } from './text/lines';
import type { Output } from './text/output';
import { needsRuleLine } from './reading/ruleComments';
import { mapOfSpans, type Span } from './text/spans';
import type { Body, PatternChange, TextEdit, WriteOptions } from './types';

export const APG_PREFIX = /^x[spq]\d+_/i;
const BAND = 5;

/** Visits each column of five cells. Returns the offset of the first character that does not belong. */
function walkCode(line: Line, visit: (x: number, y: number, bits: number, offset: number) => void): number | undefined {
  const digitAt = (at: number): number => (/[\da-z]/i.test(line.text[at] ?? '') ? parseInt(line.text[at], 36) : -1);
  for (let at = line.text.indexOf('_') + 1, x = 0, y = 0; at < line.text.length; at++) {
    const digit = digitAt(at);
    if (digit < 0 || (digit === 34 && digitAt(at + 1) < 0)) return line.start + at;
    if (digit < 32) visit(x++, y, digit, line.start + at);
    else if (digit < 34) x += digit - 30;
    else if (digit === 34) x += 4 + digitAt(++at);
    else [x, y] = [0, y + BAND];
  }
  return undefined;
}

export function readApgcode(reader: Reader): Body {
  const { text } = reader;
  const builder = new CellsBuilder();
  let code: Line | undefined;
  for (const line of trimmedLines(text)) {
    if (COMMENT.test(line.text)) reader.commentLine(line);
    else if (code) reader.stray(line, '#C');
    else if (APG_PREFIX.test(line.text)) code = line;
    else reader.error(line, APGCODE_PROBLEMS.noCode());
  }
  const stray =
    code &&
    walkCode(code, (x, y, bits) => {
      for (let row = 0; row < BAND; row++) if ((bits >> row) & 1) builder.addRun(x, y + row, 1);
    });
  if (stray !== undefined) {
    const found = characterAt(text, stray);
    reader.error(found, found.text === 'y' ? APGCODE_PROBLEMS.loneY() : APGCODE_PROBLEMS.stray({ found: found.text }));
  }
  return {
    cells: builder.build(),

    isDrawn: true,
    map: mapOfSpans((): Span[] => {
      const spans: Span[] = [];
      if (code && code.text.length < 1e6)
        walkCode(code, (x, y, _, start) =>
          spans.push({
            start,
            end: start + 1,
            rect: { left: BigInt(x), top: BigInt(y), width: 1n, height: BigInt(BAND) },
          }),
        );
      return spans;
    }),
    edits: ({ after: { cells }, apgPrefix = `xs${cells.population}` }: PatternChange): TextEdit[][] => {
      const spelled = `${apgPrefix}_${wechsler(cells)}`;
      return [
        [code ? { start: code.start, end: code.end, text: spelled } : linesInsertion(text, text.length, [spelled])],
      ];
    },
  };
}

export function writeApgcode(pattern: Pattern, out: Output, { apgcode }: WriteOptions): void {
  const { cells, rule } = pattern;
  const asItLies = wechsler(cells);
  const { left = 0n, top = 0n } = cells.bounds ?? {};
  if (left !== 0n || top !== 0n) out.warn(APGCODE.losesPosition());
  if (apgcode === undefined && cells.root !== 0) out.falsify(APGCODE.notPeriodic());
  if (apgcode !== undefined && !apgcode.endsWith(`_${asItLies}`)) out.warn(APGCODE.losesPhase());
  out.taggedNotes(pattern);
  if (needsRuleLine(pattern)) out.line(`#R ${rule.text}`);
  out.line(apgcode ?? `xs${cells.population}_${asItLies}`);
}
