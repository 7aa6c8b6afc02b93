/** The first half of a reading: from the text to lines that have one sign for each cell. */
import type { BoardSize } from '../life/geometry';
import type { TwoStateRule } from '../life/rules/twoState';
import type { Message } from '../messages/catalogue';
import { PRINTOUT_READINGS as READINGS } from '../messages/topics/printouts';
import { atPitch, byColumns, byWords, mixedLines, packingsIn, unpacked, widePitchesOf, wideSignsIn } from './cellSigns';
import { folded, widthOfFoldedBoards } from './folding';
import { hasLists, listsAsRows, stringsAsRows } from './lists';
import { hasRowLabels, isProse, withoutRowLabel, withoutWordsBesideRows } from './prose';
import { type SignLine, Signs } from './signs';
import { hasEscapes, paintedLines, paintsCells, printedLines } from './terminal';

/** A way to get lines that was found on the start of a text, and can be applied to all of it. */
export interface Transcript {
  /** The lines of the start. */
  readonly sample: readonly SignLine[];
  linesOf(text: string): readonly SignLine[];
  /** What the user should know about it. */
  readonly notes: readonly Message[];
  /** Whether its lines still have spacing between the cells, as a wider pitch shows. */
  readonly seemsSpaced?: boolean;
  /** Whether its rows were cut out of longer lines, at a width that only Life told. */
  readonly isFolded?: boolean;
}

/** Such as a row, the top and the bottom of a frame, and an empty line. */
const MOST_KINDS_OF_FRAME_LINE = 4;
const LABEL_AT_START = /^\s*\d+\s/;

function followedBy(
  earlier: Transcript,
  change: (lines: readonly SignLine[]) => readonly SignLine[],
  ...notes: Message[]
): Transcript {
  const linesOf = (text: string): readonly SignLine[] => change(earlier.linesOf(text));
  return { sample: change(earlier.sample), linesOf, notes: [...earlier.notes, ...notes] };
}

function lineByLine(
  earlier: Transcript,
  change: (line: SignLine) => SignLine | SignLine[],
  ...notes: Message[]
): Transcript {
  return followedBy(earlier, (lines) => lines.flatMap(change), ...notes);
}

function transcriptOf(sample: string, linesOf: Transcript['linesOf']): Transcript {
  return { sample: linesOf(sample), linesOf, notes: [] };
}

function countKindsOfRow({ sample }: Transcript): number {
  const rows = withoutWordsBesideRows(sample).filter(({ signs }) => !isProse(signs));
  return new Set(rows.map(({ signs }) => signs.replace(LABEL_AT_START, ''))).size;
}

/** What a terminal would show. Colours may tell cells apart or only adorn them, and clears may be misplaced. */
function* screens(sample: string, signs: Signs): Generator<Transcript> {
  const printed = (seesColours: boolean, obeysClears: boolean): Transcript =>
    transcriptOf(sample, (text) => printedLines(text, signs, { seesColours, obeysClears }));
  const plain = printed(false, true);
  if (!hasEscapes(sample)) {
    yield plain;
    return;
  }
  const kinds = countKindsOfRow(plain);
  const coloured = kinds <= MOST_KINDS_OF_FRAME_LINE ? printed(true, true) : undefined;
  // Rows that differ by their colours, and hardly at all without them, are not worth reading without.
  if (!coloured || countKindsOfRow(coloured) <= kinds) {
    yield plain;
    yield printed(false, false);
  }
  yield coloured ?? printed(true, true);
  yield printed(true, false);
  if (paintsCells(sample)) yield transcriptOf(sample, (text) => paintedLines(text, signs));
}

function* splitIntoCells(rows: Transcript, sample: string, signs: Signs): Generator<Transcript> {
  const wide = wideSignsIn(rows.sample, signs);
  const layouts = wide.size > 0 ? [rows, lineByLine(rows, (line) => byColumns(line, wide))] : [rows];
  const pitched = layouts.flatMap((lines) =>
    widePitchesOf(lines.sample).map((pitch) =>
      lineByLine(lines, (line) => atPitch(line, pitch), READINGS.pitch({ count: pitch.width })),
    ),
  );
  yield* pitched;
  yield { ...rows, seemsSpaced: pitched.length > 0 };
  for (const packing of packingsIn(sample, signs))
    yield lineByLine(rows, (line) => unpacked(line, packing), READINGS.packed({ count: packing.rows }));
  yield lineByLine(rows, (line) => byWords(line, signs));
}

function* allTranscripts(sample: string, signs: Signs): Generator<Transcript> {
  for (const screen of distinct(screens(sample, signs))) {
    const rows = followedBy(screen, withoutWordsBesideRows);
    if (hasRowLabels(rows.sample))
      yield* splitIntoCells(lineByLine(rows, withoutRowLabel, READINGS.rowLabels()), sample, signs);
    yield* splitIntoCells(rows, sample, signs);
  }
  if (!hasLists(sample)) return;
  yield transcriptOf(sample, (text) => listsAsRows(text, signs));
  yield transcriptOf(sample, stringsAsRows);
}

function* distinct(transcripts: Iterable<Transcript>): Generator<Transcript> {
  const seen = new Set<string>();
  for (const transcript of transcripts) {
    const shown = transcript.sample.map(({ signs, startsScreen }) => (startsScreen ? `\f${signs}` : signs)).join('\n');
    if (!seen.has(shown)) yield transcript;
    seen.add(shown);
  }
}

/** The likeliest come first. `size` is that of a board, if the user has named it. */
export function* transcriptsOf(
  sample: string,
  signs: Signs,
  rule: TwoStateRule,
  size?: BoardSize,
): Generator<Transcript> {
  for (const transcript of distinct(allTranscripts(sample, signs))) {
    if (mixedLines(transcript.sample).length === 0) continue;
    yield transcript;
    const fold = transcript.seemsSpaced ? undefined : widthOfFoldedBoards(transcript.sample, rule, size);
    if (fold) yield { ...lineByLine(transcript, (line) => folded(line, fold), READINGS.folded()), isFolded: true };
  }
}
