/** Format Document: makes a text neat, with every cell and comment as it was. */
import { sameCells } from '../life/cells/cellOps';
import { fullRuleText } from '../life/pattern';
import { readPattern } from './read';
import { applyEdits, lineEndOf, linesOf } from './text/lines';
import type { Reading, TextEdit } from './types';

type TidyingStep = (reading: Reading) => readonly TextEdit[];

const applyHarmlessFixes: TidyingStep = ({ problems }) =>
  problems.flatMap(({ fix }) => (fix?.isTidying ? fix.edits : []));

const tidyAsTheFormatDoes: TidyingStep = ({ body }) => body?.tidy?.() ?? [];

const trimLineEnds: TidyingStep = ({ text }) =>
  Array.from(linesOf(text), (line) => ({
    start: line.start + line.text.trimEnd().length,
    end: line.end,
    text: '',
  })).filter(({ start, end }) => end > start);

const endWithOneLineEnd: TidyingStep = ({ text }) =>
  text.trim() === '' ? [] : [{ start: text.trimEnd().length, end: text.length, text: lineEndOf(text) }];

function hasSamePattern({ pattern: a }: Reading, { pattern: b }: Reading): boolean {
  return a !== undefined && b !== undefined && sameCells(a.cells, b.cells) && fullRuleText(a) === fullRuleText(b);
}

/** A step that would change a cell is left out. */
export function tidied(reading: Reading): string {
  if (!reading.pattern) return reading.text;
  let current = reading;
  for (const step of [applyHarmlessFixes, tidyAsTheFormatDoes, trimLineEnds, endWithOneLineEnd]) {
    const next = readPattern(applyEdits(current.text, step(current)), current.options);
    if (hasSamePattern(current, next)) current = next;
  }
  return current.text;
}
