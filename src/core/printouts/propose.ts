/**
 * The ways in which a program's output can be read. None of them is chosen here: Life does that, in choose.ts.
 *
 *     text ─▶ transcript ─▶ rows ─▶ blocks ─▶ margins ─▶ printout
 *             one sign     which    where     what is    with the live
 *             a cell       lines    they end  no cell    signs
 */
import { placedOnPlane } from '../judging/cropped';
import type { BoardSize } from '../life/geometry';
import type { TwoStateRule } from '../life/rules/twoState';
import type { Message } from '../messages/catalogue';
import { listed } from '../messages/joining';
import { PRINTOUT_READINGS as READINGS, SIGN_NAMES } from '../messages/topics/printouts';
import { printable } from '../messages/values';
import { blocksOf, type Cut, type FoundRows, mayBeRagged, streamOf } from './cuts';
import { AS_PRINTED, type Margins, withMargins } from './margins';
import { hasPairs, PAIR_GROUNDS, printoutOfPairs } from './pairs';
import { likelyPeriods } from './periods';
import { type Printout, printoutOfBlocks } from './printout';
import { looksLikeRow } from './prose';
import { alphabetsOf, type CellAlphabet, liveSignsOf, rowFinder } from './rows';
import { BLANK, type SignLine, Signs } from './signs';
import { type Transcript, transcriptsOf } from './transcripts';

/** What the user says where the evidence cannot. */
export interface PrintoutHints {
  readonly size?: BoardSize;
  /** The characters of live cells, or one word. */
  readonly alive?: string;
}

/** One way to read. */
export interface Proposal {
  /** Without a text, it reads the sample that it was made for. Undefined if it does not apply. */
  read(text?: string): Printout | undefined;
  /** Whether the text itself shows the cells and the boards' ends, so that little was guessed. */
  readonly isPlain: boolean;
  /** Whether several signs are taken for one state. */
  readonly mergesSigns?: boolean;
  /** Whether cells are blanks, so that the size of a board is uncertain. */
  readonly hasBlankCells?: boolean;
  /** Whether nothing in the text parts the boards. */
  readonly isCutByGuess?: boolean;
  /** The same reading with other margins, or on the plane. They are tried only if this one looks like Life. */
  variants(): Proposal[];
}

/** The rows that are counted to find the commonest sign. */
const ROWS_COUNTED = 60;
/** Periods are sought with the two likeliest sets of live signs. */
const LIVE_SETS_FOR_PERIODS = 2;
const MOST_SIGNS_NAMED = 6;

const OTHER_MARGINS: readonly Margins[] = [
  { rows: 'off', columns: 'kept' },
  { rows: 'kept', columns: 'off' },
  { rows: 'off', columns: 'off' },
  { rows: 'kept', columns: 'wider' },
  { rows: 'off', columns: 'wider' },
];

export function nameOf(sign: string, signs: Signs): string {
  const text = signs.textOf(sign);
  const shape = text === BLANK ? SIGN_NAMES.blank() : SIGN_NAMES.quoted({ text: printable(text) });
  const { ink, paper } = signs.coloursOf(sign);
  const colour = [ink, paper].filter((each) => each !== '').join(';');
  return colour === '' ? shape : SIGN_NAMES.coloured({ shape, colour });
}

/** The same reading, with boards that are cropped to their live cells. */
export function onPlane(proposal: Proposal, rule: TwoStateRule): Proposal {
  const read = (text?: string): Printout | undefined => {
    const printout = proposal.read(text);
    const cornerOf = printout && placedOnPlane(printout, rule);
    return (
      cornerOf && {
        ...printout,
        isOrdinary: false,
        cornerOf,
        description: [...printout.description, READINGS.cropped()],
      }
    );
  };
  return { read, isPlain: false, mergesSigns: proposal.mergesSigns, variants: () => [] };
}

/** The lines of one transcript that are made of one alphabet. */
class RowSet {
  private readonly findRow: (line: SignLine) => SignLine | undefined;
  private readonly sampleRows: FoundRows;
  private wholeLines?: readonly SignLine[];
  private wholeRows?: FoundRows;

  constructor(
    private readonly transcript: Transcript,
    private readonly alphabet: CellAlphabet,
    private readonly signs: Signs,
    private readonly rule: TwoStateRule,
    private readonly hints: PrintoutHints,
  ) {
    this.findRow = rowFinder(alphabet, transcript.sample, signs);
    this.sampleRows = transcript.sample.map(this.findRow);
  }

  get count(): number {
    return this.sampleRows.filter((row) => row?.signs).length;
  }

  isAsGoodAs(other: RowSet): boolean {
    return this.count >= other.count && this.alphabet.every((sign) => other.alphabet.includes(sign));
  }

  *proposals(): Generator<Proposal> {
    const liveSets = this.liveSets();
    for (const cut of this.cuts(liveSets)) {
      const sampleBlocks = blocksOf(this.sampleRows, cut);
      if (sampleBlocks.length === 0) continue;
      for (const alive of liveSets) yield this.proposal(cut, sampleBlocks, alive, AS_PRINTED);
    }
  }

  private liveSets(): (readonly string[])[] {
    const { alphabet, signs, hints } = this;
    const { alive } = hints;
    if (alive === undefined) {
      const rows = this.sampleRows.filter((row) => row !== undefined).slice(0, ROWS_COUNTED);
      return [...liveSignsOf(alphabet, rows, signs)];
    }
    const isWord = alphabet.some((sign) => signs.textOf(sign) === alive);
    const named = alphabet.filter((sign) =>
      isWord ? alive === signs.textOf(sign) : alive.includes(signs.textOf(sign)),
    );
    return named.length > 0 && named.length < alphabet.length ? [named] : [];
  }

  private *cuts(liveSets: readonly (readonly string[])[]): Generator<Cut> {
    const { sampleRows, rule, hints } = this;
    const shapes = mayBeRagged(sampleRows, this.alphabet) ? [false, true] : [false];
    for (const isRagged of shapes) yield { isRagged };
    for (const isRagged of shapes) {
      const stream = streamOf(sampleRows, isRagged);
      const likely = liveSets.slice(0, LIVE_SETS_FOR_PERIODS).flatMap((alive) => likelyPeriods(stream, alive, rule));
      for (const period of new Set(hints.size ? [hints.size.height, ...likely] : likely)) yield { period, isRagged };
    }
  }

  private proposal(
    cut: Cut,
    sampleBlocks: ReturnType<typeof blocksOf>,
    alive: readonly string[],
    margins: Margins,
  ): Proposal {
    const { period, isRagged } = cut;
    const read = (text?: string): Printout => {
      const printed = text === undefined ? sampleBlocks : blocksOf(this.rowsOf(text), cut);
      const blocks = withMargins(printed, margins, cut, alive);
      const skippedLines = period === undefined ? 0 : this.countSkippedLines(isRagged, text);
      return { ...printoutOfBlocks(blocks, alive, this.describe(cut, alive, margins)), skippedLines };
    };
    const mayDiffer = ({ columns }: Margins): boolean => isRagged || columns !== 'wider';
    const hasPlainCells = this.alphabet.length === 2 && !this.transcript.seemsSpaced && !this.transcript.isFolded;
    const proposal: Proposal = {
      read,
      isPlain: hasPlainCells && period === undefined && !isRagged && margins === AS_PRINTED,
      mergesSigns: this.alphabet.length > 2,
      hasBlankCells: this.alphabet.includes(BLANK),
      isCutByGuess: this.transcript.isFolded || (period !== undefined && period !== this.hints.size?.height),
      variants: () => [
        ...OTHER_MARGINS.filter(mayDiffer).map((other) => this.proposal(cut, sampleBlocks, alive, other)),
        ...(period === undefined ? [onPlane(proposal, this.rule)] : []),
      ],
    };
    return proposal;
  }

  private linesOf(text: string): readonly SignLine[] {
    return (this.wholeLines ??= this.transcript.linesOf(text));
  }

  private rowsOf(text: string): FoundRows {
    return (this.wholeRows ??= this.linesOf(text).map(this.findRow));
  }

  /** Where nothing parts the boards, one row that is not read shifts all the boards after it. */
  private countSkippedLines(isRagged: boolean, text: string | undefined): number {
    const lines = text === undefined ? this.transcript.sample : this.linesOf(text);
    const rows = text === undefined ? this.sampleRows : this.rowsOf(text);
    const stream = new Set<SignLine | undefined>(streamOf(rows, isRagged));
    const first = rows.findIndex((row) => stream.has(row));
    const last = rows.findLastIndex((row) => stream.has(row));
    const isSkipped = ({ signs }: SignLine, index: number): boolean =>
      index > first &&
      index < last &&
      !stream.has(rows[index]) &&
      looksLikeRow([...signs].map((sign) => this.signs.textOf(sign)).join(''));
    return lines.filter(isSkipped).length;
  }

  private describe({ period }: Cut, alive: readonly string[], margins: Margins): Message[] {
    const names = (some: readonly string[]): string =>
      listed([
        ...some.slice(0, MOST_SIGNS_NAMED).map((sign) => nameOf(sign, this.signs)),
        ...(some.length > MOST_SIGNS_NAMED ? ['…'] : []),
      ]);
    const dead = this.alphabet.filter((sign) => !alive.includes(sign));
    return [
      READINGS.signs({ alive: names(alive), dead: names(dead) }),
      ...this.transcript.notes,
      ...(period === undefined ? [] : [READINGS.period({ count: period })]),
      ...(margins.rows === 'off' || margins.columns === 'off' ? [READINGS.margins()] : []),
    ];
  }
}

/** `sample` is the start of the text. The plainest readings come first. */
export function* proposalsFor(sample: string, rule: TwoStateRule, hints: PrintoutHints): Generator<Proposal> {
  const signs = new Signs();
  for (const transcript of transcriptsOf(sample, signs, rule, hints.size)) {
    const tried: RowSet[] = [];
    for (const alphabet of alphabetsOf(transcript.sample)) {
      if (transcript.seemsSpaced && alphabet.length > 2) continue;
      const rowSet = new RowSet(transcript, alphabet, signs, rule, hints);
      // More signs are only worth trying if they make more lines rows.
      if (rowSet.count < 2 || tried.some((fewer) => fewer.isAsGoodAs(rowSet))) continue;
      tried.push(rowSet);
      yield* rowSet.proposals();
    }
  }
  if (!hasPairs(sample)) return;
  const [onThePlane, ...onBoards] = [...PAIR_GROUNDS, ...(hints.size ? [hints.size] : [])].map((ground): Proposal => ({
    read: (text = sample) => printoutOfPairs(text, ground),
    isPlain: ground === 'plane',
    variants: () => (ground === 'plane' ? onBoards : []),
  }));
  yield onThePlane;
}
