/** Answers that draw each cell. The signs and the rows are found as in any printout, and the known size does the rest. */
import { haveSameSize, type SizedBoard } from '../../judging/shown';
import type { BoardSize } from '../../life/geometry';
import type { TwoStateRule } from '../../life/rules/twoState';
import { listed } from '../../messages/joining';
import { PRINTOUT_READINGS } from '../../messages/topics/printouts';
import { byWords } from '../cellSigns';
import { blocksOf, type FoundRows, type RowBlock } from '../cuts';
import { folded } from '../folding';
import { AS_PRINTED, withMargins } from '../margins';
import { nameOf } from '../propose';
import { alphabetsOf, type CellAlphabet, liveSignsOf, rowFinder } from '../rows';
import { sampleOf } from '../sample';
import { BLANK, partOfLine, type SignLine, Signs } from '../signs';
import { printedLines } from '../terminal';
import { type Transcript, transcriptsOf } from '../transcripts';
import type { AnswerContent, AnswerLayout, CellHints } from './layout';
import { likelyWindows, rowsInWindow } from './windows';

/** The input is piped, so no Enter ends a prompt's line. The blank after it may be the prompt's, or the first cell. */
const PROMPTS = [/^.*[:?>] /gm, /^.*[:?>]/gm];
/** We hand over 1 for alive, so a program that turns these round has made a mistake. Any other sign is its own choice. */
const MEANS_ALIVE = /^(?:1(?:\.0*)?|true|alive)$/i;
const MEANS_DEAD = /^(?:0(?:\.0*)?|false|dead)$/i;
const DIGIT = /^\d$/;
const FRAME_LINES = 2;

interface FoundLines {
  readonly lines: readonly SignLine[];
  readonly rows: FoundRows;
}

const sizeOfBlock = (block: RowBlock): BoardSize => ({ width: block[0].signs.length, height: block.length });

/** Boards with nothing between them make one tall block. */
function cutToHeight(block: RowBlock, { width, height }: BoardSize): RowBlock[] {
  if (sizeOfBlock(block).width !== width || block.length % height !== 0) return [block];
  return Array.from({ length: block.length / height }, (_, index) => block.slice(index * height, (index + 1) * height));
}

/** Takes off a ring of one sign, such as a frame that is drawn with the live one. */
function withoutRing(block: RowBlock, { width, height }: BoardSize): RowBlock {
  if (!haveSameSize(sizeOfBlock(block), { width: width + FRAME_LINES, height: height + FRAME_LINES })) return block;
  const sides = block.map(({ signs }) => signs[0] + signs[width + 1]).join('');
  const isRing = new Set(block[0].signs + block[height + 1].signs + sides).size === 1;
  return isRing ? block.slice(1, -1).map((row) => partOfLine(row, 1, width + 1)) : block;
}

/** The lines of one transcript that are made of one alphabet. */
class DrawnAnswers {
  private readonly findRow: (line: SignLine) => SignLine | undefined;
  private readonly found = new Map<string, FoundLines>();

  constructor(
    private readonly transcript: Transcript,
    private readonly alphabet: CellAlphabet,
    private readonly signs: Signs,
  ) {
    this.findRow = rowFinder(alphabet, transcript.sample, signs);
  }

  *layouts(hints: CellHints): Generator<AnswerLayout> {
    const { alphabet, transcript } = this;
    const hasBlanks = alphabet.includes(BLANK);
    const isPlain = alphabet.length === 2 && !transcript.seemsSpaced;
    for (const [index, alive] of this.liveSets(hints).entries()) {
      const common = { ...this.meaningOf(alive), isUnusual: index > 0, showsPlaces: false, showsSize: false };
      const cutBy = (cut: (rows: FoundRows, size: BoardSize) => readonly RowBlock[]): AnswerLayout => ({
        ...common,
        contentOf: (text, size) => this.contentOf(text, cut(this.foundIn(text).rows, size), alive),
      });
      yield { ...cutBy(evenBlocks), showsPlaces: isPlain, showsSize: isPlain && !hasBlanks };
      yield {
        ...cutBy((rows, size) => evenBlocks(rows, size).map((block) => withoutRing(block, size))),
        showsPlaces: isPlain,
      };
      if (!hasBlanks || alive.includes(BLANK)) continue;
      for (const window of likelyWindows()) yield cutBy((rows, size) => rowsInWindow(rows, size, window));
      const ragged = { isRagged: true };
      yield cutBy((rows) => withMargins(blocksOf(rows, ragged), AS_PRINTED, ragged, alive));
    }
  }

  private liveSets(hints: CellHints): (readonly string[])[] {
    const { alphabet, signs, transcript } = this;
    const named = (hint: string): string[] => {
      const words = alphabet.filter((sign) => signs.textOf(sign) === hint);
      return words.length > 0 ? words : alphabet.filter((sign) => [...hint].includes(signs.textOf(sign)));
    };
    const allBut = (some: readonly string[]): string[] => alphabet.filter((sign) => !some.includes(sign));
    const hasBothStates = (alive: readonly string[]): boolean => alive.length > 0 && alive.length < alphabet.length;
    if (hints.alive !== undefined) return [named(hints.alive)].filter(hasBothStates);
    if (hints.dead !== undefined) return [allBut(named(hints.dead))].filter(hasBothStates);
    const hasAny = (some: readonly string[], text: RegExp): boolean =>
      some.some((sign) => text.test(signs.textOf(sign)));
    // A third digit may be an age, or a marker that the program forgot to take off.
    if (alphabet.filter((sign) => DIGIT.test(sign)).length > 2) return [];
    const rows = transcript.sample.flatMap((line) => this.findRow(line) ?? []);
    const isTurnedRound = (alive: readonly string[]): boolean =>
      hasAny(alive, MEANS_DEAD) && hasAny(allBut(alive), MEANS_ALIVE);
    return [...liveSignsOf(alphabet, rows, signs)].filter((alive) => !isTurnedRound(alive));
  }

  private meaningOf(alive: readonly string[]): Pick<AnswerLayout, 'description' | 'cellTexts'> {
    const { alphabet, signs, transcript } = this;
    const dead = alphabet.filter((sign) => !alive.includes(sign));
    const names = (some: readonly string[]): string => listed(some.map((sign) => nameOf(sign, signs)));
    return {
      description: [PRINTOUT_READINGS.signs({ alive: names(alive), dead: names(dead) }), ...transcript.notes],
      cellTexts: alphabet.length === 2 ? { dead: signs.textOf(dead[0]), alive: signs.textOf(alive[0]) } : undefined,
    };
  }

  private foundIn(text: string): FoundLines {
    let found = this.found.get(text);
    if (!found) {
      const lines = this.transcript.linesOf(text);
      found = { lines, rows: lines.map(this.findRow) };
      this.found.set(text, found);
    }
    return found;
  }

  private contentOf(text: string, blocks: readonly RowBlock[], alive: readonly string[]): AnswerContent | undefined {
    if (blocks.length === 0) return undefined;
    const boardOf = (block: RowBlock): SizedBoard => ({
      ...sizeOfBlock(block),
      states: Uint8Array.from(block.map(({ signs }) => signs).join(''), (sign) => Number(alive.includes(sign))),
    });
    const usedLines = new Set(blocks.flat().map(({ start }) => start));
    const unused = this.foundIn(text).lines.filter(({ start }) => !usedLines.has(start));
    const leftOver = unused.reduce((sum, { signs }) => sum + signs.length, 0);
    return { boards: blocks.map((block) => ({ got: boardOf(block) })), leftOver };
  }
}

/** A line with as many signs as the board has cells holds all of it. */
function evenBlocks(rows: FoundRows, size: BoardSize): RowBlock[] {
  const fold = { length: size.width * size.height, width: size.width };
  const unfolded = rows.flatMap((row) => (row ? folded(row, fold) : [undefined]));
  return blocksOf(unfolded, { isRagged: false }).flatMap((block) => cutToHeight(block, size));
}

/** The usual transcripts look for prose beside the rows, and can take a row such as `dead alive alive` for some. */
function wordByWord(sample: string, signs: Signs): Transcript {
  const linesOf = (text: string): SignLine[] =>
    printedLines(text, signs, { seesColours: false, obeysClears: true }).map((line) => byWords(line, signs));
  return { sample: linesOf(sample), linesOf, notes: [] };
}

function* layoutsOfText(text: string, rule: TwoStateRule, hints: CellHints): Generator<AnswerLayout> {
  const signs = new Signs();
  const sample = sampleOf(text, 1);
  for (const transcript of [wordByWord(sample, signs), ...transcriptsOf(sample, signs, rule)]) {
    if (transcript.isFolded) continue;
    for (const alphabet of alphabetsOf(transcript.sample))
      yield* new DrawnAnswers(transcript, alphabet, signs).layouts(hints);
  }
}

/** The ways to read answers like that one. */
export function* drawnLayouts(example: string, rule: TwoStateRule, hints: CellHints): Generator<AnswerLayout> {
  // A transcript finds a prompt's end by the row below, which may be empty. So the sure way comes first.
  for (const prompt of PROMPTS) {
    const parted = (text: string): string => text.replace(prompt, '$&\n');
    if (parted(example) === example) continue;
    for (const layout of layoutsOfText(parted(example), rule, hints))
      yield { ...layout, contentOf: (text, size) => layout.contentOf(parted(text), size) };
  }
  yield* layoutsOfText(example, rule, hints);
}
