/** What the wrong cells have in common, for a mistake that has no name. */
import type { Task } from '../../life/task';
import type { Message } from '../../messages/catalogue';
import { VERIFY_CLUES } from '../../messages/topics/causes';
import type { Boards } from '../boards';
import type { Judge, Judgement, MisstepOnBoard } from '../judge';
import { stateBefore } from '../misstep';
import type { BoardSide } from './cause';
import { LIKENESSES } from './likenesses';
import { REACH_OF_EDGES } from './squaresSeen';

/** The edges are blamed only if the program has changed this many cells rightly, out of their reach. */
const AMPLE_RIGHT_CHANGES = 8;

/** Keeps a value for as long as it is the only one seen. */
class SharedValue {
  value?: number;
  private isFirst = true;

  see(value: number): void {
    if (this.isFirst) this.value = value;
    else if (this.value !== value) this.value = undefined;
    this.isFirst = false;
  }
}

class WrongCellTally {
  readonly row = new SharedValue();
  readonly column = new SharedValue();
  readonly got = new SharedValue();
  readonly before = new SharedValue();
  readonly neighbours = new SharedValue();
  cells = 0;
  onBorder = 0;
  inCorners = 0;
  nearBorder = 0;
  private rightChangesInside = 0;

  constructor(private readonly boards: Boards) {}

  seeBoard({ before, got, wanted, cells }: Judgement): void {
    for (const cell of cells) this.see(cell);
    const { width } = this.boards;
    for (let index = 0; index < got.length && this.rightChangesInside < AMPLE_RIGHT_CHANGES; index++) {
      const isRightChange = got[index] !== before[index] && got[index] === wanted[index];
      if (isRightChange && !this.isNearBorder(Math.floor(index / width), index % width)) this.rightChangesInside++;
    }
  }

  private isNearBorder(row: number, column: number): boolean {
    const { width, height } = this.boards;
    return Math.min(row, column, height - 1 - row, width - 1 - column) < REACH_OF_EDGES;
  }

  private see(cell: MisstepOnBoard): void {
    const { row, column, got, neighbours } = cell;
    const isOuterRow = row === 0 || row === this.boards.height - 1;
    const isOuterColumn = column === 0 || column === this.boards.width - 1;
    this.row.see(row);
    this.column.see(column);
    this.got.see(got);
    this.before.see(stateBefore(cell));
    this.neighbours.see(neighbours);
    this.cells++;
    if (isOuterRow || isOuterColumn) this.onBorder++;
    if (isOuterRow && isOuterColumn) this.inCorners++;
    if (this.isNearBorder(row, column)) this.nearBorder++;
  }

  /** Whether the cells so far have nothing in common, so that no more can change the clues. */
  get isMixed(): boolean {
    const shared = [this.row, this.column, this.got, this.before, this.neighbours];
    return this.nearBorder < this.cells && shared.every(({ value }) => value === undefined);
  }

  get sides(): BoardSide[] {
    const sides: BoardSide[] = [];
    if (this.row.value === 0) sides.push('top');
    if (this.row.value === this.boards.height - 1) sides.push('bottom');
    if (this.column.value === 0) sides.push('left');
    if (this.column.value === this.boards.width - 1) sides.push('right');
    return sides;
  }

  cluesAboutPlace(): Message[] {
    const row = this.row.value;
    const column = this.column.value;
    if (this.cells === 1) return [];
    const isNearBorder = this.nearBorder === this.cells;
    if (isNearBorder && this.rightChangesInside >= AMPLE_RIGHT_CHANGES) return this.cluesAboutEdges();
    if (row !== undefined && column !== undefined) return [VERIFY_CLUES.samePlace({ row, column })];
    if (row !== undefined) return [VERIFY_CLUES.sameRow({ row })];
    if (column !== undefined) return [VERIFY_CLUES.sameColumn({ column })];
    return isNearBorder ? [] : [VERIFY_CLUES.inside()];
  }

  private cluesAboutEdges(): Message[] {
    const { sides, cells } = this;
    if (sides.length > 0) return sides.map((side) => VERIFY_CLUES[side]());
    if (this.inCorners === cells) return [VERIFY_CLUES.corners()];
    return [this.onBorder === cells ? VERIFY_CLUES.border() : VERIFY_CLUES.nearBorder()];
  }

  cluesAboutState(): Message[] {
    if (this.cells === 1) return [VERIFY_CLUES.oneCell()];
    const count = this.neighbours.value;
    const aboutCount = count === undefined ? undefined : VERIFY_CLUES.sameCount({ count });
    return [clueAboutChange(this.before.value, this.got.value), aboutCount].filter((clue) => clue !== undefined);
  }
}

/** Each of the two states is given only if all the wrong cells share it. */
function clueAboutChange(before: number | undefined, got: number | undefined): Message | undefined {
  if (got === undefined && before === undefined) return undefined;
  if (got === undefined) return before ? VERIFY_CLUES.wereAlive() : VERIFY_CLUES.wereDead();
  if (before === undefined) return got ? VERIFY_CLUES.allAlive() : VERIFY_CLUES.allDead();
  if (before) return got ? VERIFY_CLUES.wronglySurvived() : VERIFY_CLUES.wronglyDied();
  return got ? VERIFY_CLUES.wronglyBorn() : VERIFY_CLUES.notBorn();
}

function cluesAboutExtent(wrongBoards: number, { count }: Boards): Message[] {
  if (wrongBoards > 1) return [VERIFY_CLUES.severalBoards({ count: wrongBoards })];
  return count > 2 ? [VERIFY_CLUES.oneBoard()] : [];
}

export function* findClues(
  boards: Boards,
  judge: Judge,
  firstWrong: number,
): Task<{ sides: BoardSide[]; clues: Message[] }> {
  const tally = new WrongCellTally(boards);
  let wrongBoards = 0;
  let likenesses = LIKENESSES;
  for (let board = firstWrong; board < boards.count; board++) {
    // Once no clue about the cells is left, counting the wrong boards is enough, and is much quicker.
    if (tally.isMixed && likenesses.length === 0) {
      if ((yield* judge.countWrongCells(board)) > 0) wrongBoards++;
      continue;
    }
    const judgement = yield* judge.judge(board);
    tally.seeBoard(judgement);
    if (judgement.cells.length === 0) continue;
    wrongBoards++;
    likenesses = likenesses.filter((each) => each.holds(judgement, boards));
  }
  const likeness = likenesses.find(({ fewestWrongCells }) => tally.cells >= fewestWrongCells);
  const shared = likeness ? [likeness.clue()] : [...tally.cluesAboutPlace(), ...tally.cluesAboutState()];
  // That empty boards follow an empty one says nothing good of the program.
  const extent = likeness?.clue === VERIFY_CLUES.diesOut ? [] : cluesAboutExtent(wrongBoards, boards);
  return { sides: tally.sides, clues: [...extent, ...shared] };
}
