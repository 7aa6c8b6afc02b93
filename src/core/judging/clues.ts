/** What the wrong cells have in common, for a mistake that has no name. */
import type { Task } from '../life/task';
import type { Message } from '../messages/catalogue';
import { VERIFY_CLUES } from '../messages/verify';
import { type Boards, countDifferences } from './board';
import type { Judge, WrongCell } from './judge';

const SIDES = ['top', 'bottom', 'left', 'right'] as const;
export type Side = (typeof SIDES)[number];

/** Keeps a value for as long as it is the only one seen. */
class Common {
  value?: number;
  private isFirst = true;

  see(value: number): void {
    if (this.isFirst) this.value = value;
    else if (this.value !== value) this.value = undefined;
    this.isFirst = false;
  }
}

class Survey {
  readonly row = new Common();
  readonly column = new Common();
  readonly got = new Common();
  readonly before = new Common();
  readonly neighbours = new Common();
  cells = 0;
  onBorder = 0;
  inCorners = 0;

  constructor(private readonly boards: Boards) {}

  see({ row, column, got, neighbours }: WrongCell, before: number): void {
    const isOuterRow = row === 0 || row === this.boards.height - 1;
    const isOuterColumn = column === 0 || column === this.boards.width - 1;
    this.row.see(row);
    this.column.see(column);
    this.got.see(got);
    this.before.see(before);
    this.neighbours.see(neighbours);
    this.cells++;
    if (isOuterRow || isOuterColumn) this.onBorder++;
    if (isOuterRow && isOuterColumn) this.inCorners++;
  }

  /** Whether the cells so far have nothing in common, so that no more can change the clues. */
  get isMixed(): boolean {
    const shared = [this.row, this.column, this.got, this.before, this.neighbours];
    return this.onBorder < this.cells && shared.every(({ value }) => value === undefined);
  }

  get sides(): Side[] {
    const [row, column] = [this.row.value, this.column.value];
    const holds = [row === 0, row === this.boards.height - 1, column === 0, column === this.boards.width - 1];
    return SIDES.filter((_, index) => holds[index]);
  }

  *places(): Generator<Message, void, void> {
    const { sides, cells } = this;
    const [row, column] = [this.row.value, this.column.value];
    if (sides.length > 0) for (const side of sides) yield VERIFY_CLUES[side]();
    else if (this.inCorners === cells) yield VERIFY_CLUES.corners();
    else if (this.onBorder === cells) yield VERIFY_CLUES.border();
    else if (cells === 1) return;
    else if (row !== undefined && column !== undefined) yield VERIFY_CLUES.samePlace({ row, column });
    else if (row !== undefined) yield VERIFY_CLUES.sameRow({ row });
    else if (column !== undefined) yield VERIFY_CLUES.sameColumn({ column });
    else yield VERIFY_CLUES.inside();
  }

  *states(): Generator<Message, void, void> {
    if (this.cells === 1) return yield VERIFY_CLUES.oneCell();
    const [got, before, count] = [this.got.value, this.before.value, this.neighbours.value];
    if (got !== undefined && before !== undefined)
      yield VERIFY_CLUES[
        (
          [
            ['notBorn', 'wronglyBorn'],
            ['wronglyDied', 'wronglySurvived'],
          ] as const
        )[before][got]
      ]();
    else if (got !== undefined) yield got ? VERIFY_CLUES.allAlive() : VERIFY_CLUES.allDead();
    else if (before !== undefined) yield before ? VERIFY_CLUES.wereAlive() : VERIFY_CLUES.wereDead();
    if (count !== undefined) yield VERIFY_CLUES.sameCount({ count });
  }
}

export function* findClues(
  boards: Boards,
  judge: Judge,
  firstWrong: number,
): Task<{ sides: Side[]; clues: Message[] }> {
  const survey = new Survey(boards);
  let [wrongBoards, repeats] = [0, 0];
  for (let board = firstWrong; board < boards.count; board++) {
    if (survey.isMixed && repeats < wrongBoards) {
      if ((yield* judge.countWrongCells(board)) > 0) wrongBoards++;
      continue;
    }
    const { before, got, cells } = yield* judge.judge(board);
    if (cells.length === 0) continue;
    wrongBoards++;
    if (repeats === wrongBoards - 1 && countDifferences(before, got) === 0) repeats++;
    for (const cell of cells) survey.see(cell, before[cell.row * boards.width + cell.column]);
  }
  const extent =
    wrongBoards === 1 && boards.count > 2
      ? [VERIFY_CLUES.oneBoard()]
      : wrongBoards > 1
        ? [VERIFY_CLUES.severalBoards({ count: wrongBoards })]
        : [];
  const common = repeats === wrongBoards ? [VERIFY_CLUES.repeats()] : [...survey.places(), ...survey.states()];
  return { sides: survey.sides, clues: [...extent, ...common] };
}
