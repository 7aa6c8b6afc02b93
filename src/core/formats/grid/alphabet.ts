/**
 * Finds the two symbols that a file draws its cells with. Each line that has only one or two different symbols votes
 * for them, so a title or a comment has no say.
 */
import { isLetteredRow, LETTERED_SYMBOLS, liveSymbolOfLettered } from './lettered';
import { looksAlive, RANK_OF_DOTS, RANK_OF_UNLISTED, rankOf } from './ranks';
import type { LineShape } from './shape';

/** "!" and "//" always start comments. "#" may be a cell. */
const SURE_COMMENT = /^\s*(?:!|\/\/)/;
const INDENTED = /^\s/;
const LETTER = /\p{L}/u;
/** Initials of dead and alive, dead and live, false and true, no and yes. */
const DEAD_THEN_ALIVE = /^(?:da|dl|ft|ny)$/i;
const NOUGHT_THEN_CROSS = /^ox$/i;
const RULER_SYMBOLS = '-_~';

/** Only this many of the commonest sets of symbols stand for the vote. */
const MOST_CANDIDATES = 8;
const VOTES = { couldBeCommentOrRuler: 0.4, oneSymbol: 1, twoSymbols: 1.2 } as const;
/** Longer lines settle a tie. Their length adds too little to outweigh a vote. */
const TIE_BREAK = { mostCells: 50, cellsPerVote: 1000 } as const;
/** Two lines of unusual symbols are not enough to call a text a pattern. */
const FEWEST_ROWS_TO_GUESS = 3;
const SAMPLE_ROWS = 100;
const SAMPLE_CHARACTERS = 1000;

export interface Alphabet {
  /** Missing where no live cell is drawn. */
  readonly alive?: string;
  /** Where dead cells are blank, all the live symbols besides. */
  readonly otherAlive?: string;
  /** Missing where dead cells are not drawn. */
  readonly dead?: string;
  /** Whether the symbols do not say for sure which is alive. The user is then told what we took. */
  readonly isGuess: boolean;
}

export function findAlphabet(shapes: readonly LineShape[]): Alphabet | undefined {
  const voted = vote(shapes);
  const alive = liveSymbolOfLettered(shapes, voted?.dead);
  return alive === undefined ? voted : { alive, otherAlive: LETTERED_SYMBOLS, isGuess: false };
}

export function isMadeOf(shape: LineShape, { alive, dead, otherAlive }: Alphabet): boolean {
  if (otherAlive !== undefined) return isLetteredRow(shape);
  return shape.symbols.length > 0 && shape.symbols.every((symbol) => symbol === alive || symbol === dead);
}

function vote(shapes: readonly LineShape[]): Alphabet | undefined {
  const voters = votersBySymbols(shapes);
  let winner: Alphabet | undefined;
  let mostVotes = 0;
  for (const symbols of candidatesAmong(voters)) {
    // A line with one symbol of a pair votes for the pair too.
    const rows = [...new Set([symbols.join(''), ...symbols])].flatMap((key) => voters.get(key) ?? []);
    const alphabet = symbols.length === 1 ? alphabetOfOne(symbols[0], rows) : alphabetOfTwo(symbols, rows);
    const votes = rows.reduce((sum, row) => sum + voteOf(row), 0);
    if (alphabet && votes > mostVotes) {
      winner = alphabet;
      mostVotes = votes;
    }
  }
  return winner;
}

/** The key is a line's one or two symbols, sorted. */
function votersBySymbols(shapes: readonly LineShape[]): Map<string, LineShape[]> {
  const voters = new Map<string, LineShape[]>();
  for (const shape of shapes) {
    if (shape.symbols.length === 0 || shape.symbols.length > 2 || SURE_COMMENT.test(shape.line.text)) continue;
    const key = [...shape.symbols].sort().join('');
    const alike = voters.get(key);
    if (alike) alike.push(shape);
    else voters.set(key, [shape]);
  }
  return voters;
}

/** The commonest sets of symbols. A blinker's `...` and `###` never share a line, so single symbols are paired too. */
function candidatesAmong(voters: ReadonlyMap<string, readonly LineShape[]>): string[][] {
  const commonest = [...voters]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_CANDIDATES)
    .map(([key]) => [...key]);
  const singles = commonest.filter((symbols) => symbols.length === 1).flat();
  const pairs = singles.flatMap((a) => singles.filter((b) => a < b).map((b) => [a, b]));
  return [...commonest, ...pairs];
}

function voteOf({ symbols, count, line }: LineShape): number {
  const forLength = Math.min(count, TIE_BREAK.mostCells) / TIE_BREAK.cellsPerVote;
  const couldBeRuler = symbols.length === 1 && RULER_SYMBOLS.includes(symbols[0]);
  if (couldBeRuler || line.text.trimStart().startsWith('#')) return VOTES.couldBeCommentOrRuler + forLength;
  return (symbols.length === 2 ? VOTES.twoSymbols : VOTES.oneSymbol) + forLength;
}

const isRectangle = (rows: readonly LineShape[]): boolean => rows.every(({ count }) => count === rows[0].count);

/** Whether blanks stand between the symbols, or before only some of the rows. */
function hasBlanks(rows: readonly LineShape[]): boolean {
  const isIndented = ({ line }: LineShape): boolean => INDENTED.test(line.text);
  return rows.some((row) => row.hasGaps || isIndented(row) !== isIndented(rows[0]));
}

/** A lone symbol is alive if it looks so, or if it draws a figure on blanks. Otherwise it may be an empty board. */
function alphabetOfOne(symbol: string, rows: readonly LineShape[]): Alphabet | undefined {
  if (looksAlive(symbol)) return { alive: symbol, isGuess: false };
  const drawsFigure = hasBlanks(rows) && !isRectangle(rows);
  if (drawsFigure) return { alive: symbol, isGuess: true };
  return rankOf(symbol) === RANK_OF_UNLISTED ? undefined : { dead: symbol, isGuess: false };
}

function alphabetOfTwo(symbols: readonly string[], rows: readonly LineShape[]): Alphabet | undefined {
  const [dead, alive] = deadFirst(symbols, rows);
  // Two symbols that never share a line are a board only if the lines are alike. Otherwise one is a ruler.
  const shareALine = rows.some((row) => row.symbols.length === 2);
  const areAlike = isRectangle(rows) || (rankOf(dead) === RANK_OF_DOTS && !hasBlanks(rows));
  if (!shareALine && !areAlike) return undefined;

  if (isUnusualPair(dead, alive))
    return isRectangle(rows) && rows.length >= FEWEST_ROWS_TO_GUESS ? { alive, dead, isGuess: true } : undefined;
  // Programs use "o" and "x" both ways round, and most boards are mostly dead.
  const isGuess = NOUGHT_THEN_CROSS.test(dead + alive) && occurrences(rows, alive) > occurrences(rows, dead);
  return { alive, dead, isGuess };
}

/** The ranks decide. Between equals, initials such as "d" and "a" do, and failing those the commoner symbol is dead. */
function deadFirst(symbols: readonly string[], rows: readonly LineShape[]): string[] {
  return [...symbols].sort(
    (a, b) =>
      rankOf(a) - rankOf(b) ||
      Number(DEAD_THEN_ALIVE.test(b + a)) - Number(DEAD_THEN_ALIVE.test(a + b)) ||
      occurrences(rows, b) - occurrences(rows, a),
  );
}

/** Such as "#" and "*", which both look alive, "q" and "#", or "-" and "=". Any symbol beside dots is usual. */
function isUnusualPair(dead: string, alive: string): boolean {
  if (rankOf(dead) === rankOf(alive) || rankOf(dead) === RANK_OF_UNLISTED) return true;
  return rankOf(dead) !== RANK_OF_DOTS && !looksAlive(alive) && !LETTER.test(alive);
}

function occurrences(rows: readonly LineShape[], symbol: string): number {
  const countIn = ({ line }: LineShape): number => line.text.slice(0, SAMPLE_CHARACTERS).split(symbol).length - 1;
  return rows.slice(0, SAMPLE_ROWS).reduce((sum, row) => sum + countIn(row), 0);
}
