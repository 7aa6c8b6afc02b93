/** Puts a later generation into the text that it came from, and keeps all of that text that is not the pattern. */
import { gridSuffix } from '../life/edges/topologyText';
import { keyOf, ORIGIN } from '../life/geometry';
import type { Pattern } from '../life/pattern';
import { sameRule } from '../life/rules/rule';
import type { Message } from '../messages/catalogue';
import { APGCODE } from '../messages/formats';
import { FILE_PROBLEMS, STATE_PROBLEMS, WRITE_WARNINGS } from '../messages/reading';
import { Refusal } from '../messages/refusal';
import { changeRule, editable, firstThatReadsBack, holdsMore, replaceCells, type TextChange } from './edit';
import { FORMATS } from './formats';
import { readPattern } from './read';
import { applyEdits, lineEndOf } from './text/lines';
import type { FormatName, Reading, WriteOptions } from './types';
import { needsItsGeneration, writePattern } from './write';

/** Past this many cells, spelling them all anew is much faster than changing them one by one. */
const MANY_CELLS = 20_000n;

export interface Updated {
  readonly text: string;
  /** What the new text lacks, of the old one or of the pattern. */
  readonly losses: readonly Message[];
  /** False if the text was written anew. */
  readonly isEdited: boolean;
}

const after = (reading: Reading, { edits }: Pick<TextChange, 'edits'>): Reading =>
  edits.length === 0 ? reading : readPattern(applyEdits(reading.text, edits), reading.options);

/** Refuses if the text cannot be changed so. */
function edited(old: Reading, pattern: Pattern, apgcode: string | undefined): Updated {
  const reading = sameRule(editable(old).pattern.rule, pattern.rule) ? old : after(old, changeRule(old, pattern.rule));
  const { pattern: own, body } = editable(reading);
  if (body.replacement) {
    const { edits, shift } = firstThatReadsBack(reading, pattern, [body.replacement(pattern)]);
    return {
      text: applyEdits(reading.text, edits),
      losses: lossesOf(reading, pattern, shift, apgcode),
      isEdited: true,
    };
  }
  const change = replaceCells(reading, pattern.cells, { classify: () => apgcode?.split('_')[0] });
  let text = applyEdits(reading.text, change.edits);
  if (body.generationEdits && own.generation !== pattern.generation)
    text = applyEdits(text, after(reading, change).body?.generationEdits?.(pattern.generation) ?? []);
  return { text, losses: lossesOf(reading, pattern, change.shift, apgcode), isEdited: true };
}

function lossesOf(
  { body, format }: Reading,
  pattern: Pattern,
  shift: TextChange['shift'],
  apgcode?: string,
): Message[] {
  const ownLoss = body?.lossOfEdit?.(pattern.cells);
  const losesParity = !body?.generationEdits && needsItsGeneration(pattern);
  return [
    ...(keyOf(shift) === keyOf(ORIGIN) ? [] : [WRITE_WARNINGS.moves()]),
    ...(ownLoss ? [ownLoss] : []),
    ...(losesParity ? [WRITE_WARNINGS.oddGeneration({ rule: pattern.rule.text })] : []),
    ...(format === 'apgcode' && !apgcode && pattern.cells.root !== 0 ? [APGCODE.notPeriodic()] : []),
  ];
}

function writtenAnew(old: Reading, pattern: Pattern, format: FormatName, options: WriteOptions): Updated {
  const { text, warnings } = writePattern(pattern, format, options);
  // The rule is written all the same, on a line of our own.
  const ruleLine = FORMATS[format].texts.losesRule?.({ rule: '' }).code;
  const losses = warnings.filter(({ code }) => code !== ruleLine);
  const losesList = old.body?.isList && format === old.format && !old.body.drawnSize;
  const hasNewEdges = format === old.format && gridSuffix(old.pattern?.grid) !== gridSuffix(pattern.grid);
  if (!old.recording && (!old.pattern || holdsMore(old) || losesList))
    losses.push(hasNewEdges ? WRITE_WARNINGS.losesRestForEdges() : WRITE_WARNINGS.losesRest());
  return { text: text.replaceAll('\n', lineEndOf(old.text)), losses, isEdited: false };
}

function canBeEdited(
  { pattern: own, recording, format: ownFormat }: Reading,
  { grid }: Pattern,
  format: FormatName,
): boolean {
  return (
    own !== undefined &&
    !recording &&
    format === ownFormat &&
    gridSuffix(own.grid) === gridSuffix(grid) &&
    own.grid?.left === grid?.left
  );
}

function rewritten(old: Reading, pattern: Pattern, format: FormatName, options: WriteOptions): Updated {
  // Such a text has only its layout to lose, and editing it would take several times as long.
  const isLargeAndPlain = (): boolean =>
    pattern.cells.population > MANY_CELLS && !old.body?.isList && old.pattern?.comments.length === 0 && !holdsMore(old);
  if (canBeEdited(old, pattern, format) && !isLargeAndPlain()) {
    try {
      return edited(old, pattern, options.apgcode);
    } catch (error) {
      // Writing it anew tells what stands in the way.
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return writtenAnew(old, pattern, format, options);
}

/** What the text has and its pattern has not: marks that the rule does not keep, and cells beyond its grid. */
function lostInReading({ problems }: Reading): Message[] {
  const codes = [STATE_PROBLEMS.marksLost({ rule: '' }).code, FILE_PROBLEMS.cutOff({ count: 0 }).code];
  return problems
    .filter(({ code }) => codes.includes(code))
    .map(({ code, args, message }) => ({ code, args, text: message }));
}

/** `old` is the text as it reads by itself, without the user's rule or edges. */
export function updated(old: Reading, pattern: Pattern, format: FormatName, options: WriteOptions): Updated {
  const result = rewritten(old, pattern, format, options);
  return { ...result, losses: [...lostInReading(options.like ?? old), ...result.losses] };
}
