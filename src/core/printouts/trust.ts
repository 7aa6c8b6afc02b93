/** A verdict is only as good as the reading that it rests on. Where the reading is in doubt, the judge cannot tell. */
import { lineAndColumnFinder } from '../formats/text/lines';
import { hasOneSize, haveSameSize } from '../judging/shown';
import { countUnlike, frameOfLive, inFrame, placedAt } from '../judging/steps/placed';
import type { WrongVerdict } from '../judging/verdict';
import { undecided, type Verification, withRemarks } from '../judging/verification';
import { hasNamedCause, isAboutPace } from '../judging/verify';
import { finish } from '../life/task';
import type { Message } from '../messages/catalogue';
import { PRINTOUT_DOUBTS as DOUBTS, PRINTOUT_READINGS as READINGS } from '../messages/topics/printouts';
import type { JudgedReading } from './choose';
import { hasBlankCellsIn } from './cutOff';
import type { PrintoutHints } from './propose';
import { LIKE_LIFE, showsLife } from './scoring';
import { type UnreadBlock, unreadOf } from './unread';

/** A cut that nothing in the text shows must explain this many cells, or it may fit by accident. */
const FEWEST_CELLS_OF_GUESSED_CUT = 100;
/** The share of the lines that look like rows which a verdict must have read. */
const LEAST_COVERAGE_OF_RIGHT = 0.3;
const LEAST_COVERAGE_OF_WRONG = 0.85;
const FEWEST_CELLS_OF_LONE_BOARD = 25;
/** A board with fewer live cells is not what many right steps leave of a soup. */
const SMALLEST_LASTING_OBJECT = 3;
/** Cells this near the border can go wrong because a margin was misread. */
const NEAR_BORDER = 2;

function countsGenerations({ printout }: JudgedReading): boolean {
  const first = printout.counterOf?.(printout.count - 2);
  return first !== undefined && printout.counterOf?.(printout.count - 1) === first + 1;
}

function hasWrongCellInside({ verdict, printout }: JudgedReading): boolean {
  if (verdict.answer !== 'wrong') return false;
  const { width, height } = printout.sizeOf(Number(verdict.generation));
  const isInside = (place: number, size: number): boolean => place >= NEAR_BORDER && place < size - NEAR_BORDER;
  return (
    printout.cornerOf !== undefined ||
    verdict.cells.some(({ row, column }) => isInside(row, height) && isInside(column, width))
  );
}

/** Two stretches of cells with a gap between them, as in a row of two boards that stand side by side. */
const TWO_STRETCHES = /\S{3} {2,}\S{3}/;

function mayBeSideBySide({ printed }: JudgedReading, text: string): boolean {
  const { start, end } = printed.rangeOf(0) ?? {};
  const rows = text.slice(start, end).trim().split('\n');
  return text !== '' && rows.every((row) => TWO_STRETCHES.test(row));
}

/** A mistake without a name could as well be ours, so it needs more to stand on than a named one. */
function isUnnamedCredible(judged: JudgedReading): boolean {
  const { proposal, printout, likeness } = judged;
  const isLikeLife = Math.max(likeness.toRight, likeness.toLast) >= LIKE_LIFE;
  const diesAtOnce = printout.statesOf(1).reduce((sum, state) => sum + state, 0) < SMALLEST_LASTING_OBJECT;
  if (proposal.isPlain) return isLikeLife || countsGenerations(judged) || diesAtOnce;
  if (proposal.mergesSigns || (proposal.isCutByGuess && proposal.hasBlankCells)) return false;
  return likeness.toRight >= LIKE_LIFE && hasWrongCellInside(judged);
}

/** Whether two boards differ in size by one row alone, as they do if that row shares its line with some words. */
function mayLackRow({ printout }: JudgedReading, { generation }: WrongVerdict): boolean {
  const before = printout.sizeOf(Number(generation) - 1);
  const after = printout.sizeOf(Number(generation));
  const keepsSizeAfterwards =
    Number(generation) + 1 >= printout.count || haveSameSize(after, printout.sizeOf(Number(generation) + 1));
  return before.width === after.width && Math.abs(before.height - after.height) === 1 && keepsSizeAfterwards;
}

function isAccusationCredible(judged: JudgedReading, verdict: WrongVerdict, coverage: number): boolean {
  const { proposal, printout, likeness } = judged;
  const { width, height } = printout.sizeOf(0);
  // A row that was not read makes a board smaller, and stray pieces of boards never change.
  if (verdict.cause === 'size')
    return proposal.isPlain && !proposal.hasBlankCells && coverage === 1 && !mayLackRow(judged, verdict);
  // Blanks hide where a board ends. If the sizes then differ, a mistake at the edges is likelier ours.
  if (proposal.hasBlankCells && !printout.cornerOf && !hasOneSize(printout) && !hasWrongCellInside(judged))
    return false;
  if (isAboutPace(verdict) && (coverage < 1 || !hasOneSize(printout))) return false;
  // Life with dead and alive swapped is a rule with B0.
  if ('rule' in verdict && verdict.rule?.startsWith('B0')) return false;

  const restsOnLittle = !hasNamedCause(judged) || likeness.toRight < LIKE_LIFE;
  if (printout.skippedLines || (restsOnLittle && coverage < LEAST_COVERAGE_OF_WRONG)) return false;
  if (proposal.isCutByGuess && width * height * (printout.count - 1) < FEWEST_CELLS_OF_GUESSED_CUT) return false;
  if (!hasNamedCause(judged)) return isUnnamedCredible(judged);
  const isLikeLife = Math.max(likeness.toRight, likeness.toLast) >= LIKE_LIFE;
  return proposal.isPlain || isLikeLife || width * height >= FEWEST_CELLS_OF_GUESSED_CUT;
}

/** Blanks hide where a board begins. One that is right but for its place may have lost an empty row to a prompt. */
function mayBeMisplaced(judged: JudgedReading, text: string): boolean {
  const { verdict, printout } = judged;
  if (verdict.answer !== 'wrong' || hasNamedCause(judged)) return false;
  const board = Number(verdict.generation);
  const { start, end } = printout.rangeOf(board) ?? {};
  const witness = hasBlankCellsIn(text.slice(start, end)) ? finish(judged.witnessAt(board)) : undefined;
  if (!witness) return false;
  const [got, wanted] = [witness.got, witness.wanted].map((each) =>
    inFrame(placedAt(each), frameOfLive(placedAt(each))),
  );
  return countUnlike(placedAt(got), placedAt(wanted)) === 0;
}

/** Whether Life, or the text itself, shows that the boards were read as they were meant. */
export function isCredible(judged: JudgedReading, text: string): boolean {
  const { proposal, printout, verdict, likeness } = judged;
  if (mayBeMisplaced(judged, text)) return false;
  if (printout.isOrdinary) return verdict.answer !== 'wrong' || hasNamedCause(judged) || !mayBeSideBySide(judged, text);
  if (verdict.answer === 'undecided') return proposal.isPlain || likeness.toRight >= LIKE_LIFE;
  if (!proposal.isPlain && !showsLife(proposal, printout, likeness)) return false;
  const { coverage } = unreadOf(text, judged.printed);
  return verdict.ok ? coverage >= LEAST_COVERAGE_OF_RIGHT : isAccusationCredible(judged, verdict, coverage);
}

/** Whether the reading has found only small scraps of different sizes, and so no boards at all. */
export function isOnlyFragments({ printout, verdict }: JudgedReading): boolean {
  const sizes = Array.from({ length: printout.count }, (_, board) => printout.sizeOf(board));
  const repeatsSize = sizes.some((size, board) => board > 0 && haveSameSize(size, sizes[board - 1]));
  const isTiny = sizes.every(({ width, height }) => width * height < FEWEST_CELLS_OF_LONE_BOARD);
  return verdict.answer === 'undecided' && !repeatsSize && isTiny;
}

/** A block that may be an unread board spoils a right verdict, and a wrong one at the board right after it. */
function spoils({ verdict, printout, printed }: JudgedReading, { hasBoardsSize, nextBoard }: UnreadBlock): boolean {
  if (verdict.answer !== 'wrong') return hasBoardsSize && verdict.ok;
  return BigInt(nextBoard + printout.count - printed.count) === verdict.generation;
}

/** The verdict that can be stood behind, with the sentences that say how the text was read. */
export function trusted(judged: JudgedReading, text: string, { size, alive }: PrintoutHints): Verification {
  const { printout, printed } = judged;
  const { width, height } = printout.sizeOf(0);
  const readAs = printed.isOrdinary
    ? []
    : [READINGS.boards({ count: printed.count, width, height }), ...printed.description];
  if (!isCredible(judged, text)) {
    const doubt = judged.likeness.toRight >= LIKE_LIFE ? DOUBTS.unsureReading() : DOUBTS.notLikeLife();
    const advice = size && alive ? DOUBTS.printPlainly() : DOUBTS.giveHints();
    return undecided(printout.count, doubt, ...readAs, advice);
  }

  const { blocks } = unreadOf(text, printed);
  const lineOf = ({ start }: UnreadBlock): number => lineAndColumnFinder(text)(start).line;
  const mayBeMisread = !hasNamedCause(judged) || (judged.verdict.answer === 'wrong' && isAboutPace(judged.verdict));
  const spoiling = mayBeMisread ? blocks.find((block) => spoils(judged, block)) : undefined;
  if (spoiling) {
    const doubt = judged.verdict.ok ? DOUBTS.unreadBoard : DOUBTS.unreadBeforeWrong;
    return undecided(printout.count, doubt({ line: lineOf(spoiling) }), ...readAs);
  }
  const unread: Message[] =
    blocks.length > 0 ? [READINGS.unread({ count: blocks.length, line: lineOf(blocks[0]) })] : [];
  return withRemarks(judged, [...readAs, ...unread]);
}
