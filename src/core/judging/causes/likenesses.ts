/** What a wrong board can be as a whole: a copy, empty, full, or the right board in the wrong place. */
import { AROUND, type BoardSize } from '../../life/geometry';
import type { Message } from '../../messages/catalogue';
import { VERIFY_CLUES } from '../../messages/topics/causes';
import { countDifferences } from '../boards';
import type { Judgement } from '../judge';
import type { NeighbourOffset } from './cause';
import { offsetText } from './describeCause';

export interface Likeness {
  readonly clue: () => Message;
  /** On fewer wrong cells than this, it could hold by chance. */
  readonly fewestWrongCells: number;
  holds(judgement: Judgement, size: BoardSize): boolean;
}

const TOO_MANY_FOR_CHANCE = 4;

/** The right board's outermost cells are left out, since the program's edges are not known. */
function isShifted({ got, wanted }: Judgement, { width, height }: BoardSize, by: NeighbourOffset): boolean {
  let liveCells = 0;
  for (let row = 1; row < height - 1; row++) {
    for (let column = 1; column < width - 1; column++) {
      const state = wanted[row * width + column];
      if (state !== got[(row + by.row) * width + column + by.column]) return false;
      liveCells += state;
    }
  }
  return liveCells >= TOO_MANY_FOR_CHANCE;
}

function isTransposed({ got, wanted }: Judgement, { width, height }: BoardSize): boolean {
  return (
    width === height && got.every((state, cell) => state === wanted[(cell % width) * width + Math.floor(cell / width)])
  );
}

const beyondChance = (clue: Likeness['clue'], holds: Likeness['holds']): Likeness => ({
  clue,
  holds,
  fewestWrongCells: TOO_MANY_FOR_CHANCE,
});

export const LIKENESSES: readonly Likeness[] = [
  { clue: VERIFY_CLUES.repeats, holds: ({ before, got }) => countDifferences(before, got) === 0, fewestWrongCells: 1 },
  beyondChance(VERIFY_CLUES.diesOut, ({ got }) => !got.includes(1)),
  beyondChance(VERIFY_CLUES.fillsUp, ({ got }) => !got.includes(0)),
  beyondChance(VERIFY_CLUES.transposed, isTransposed),
  ...AROUND.map(([column, row]) =>
    beyondChance(
      () => VERIFY_CLUES.shifted({ offset: offsetText({ row, column }) }),
      (judgement, size) => isShifted(judgement, size, { row, column }),
    ),
  ),
];
