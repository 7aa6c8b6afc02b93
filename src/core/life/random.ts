import type { Message } from '../messages/catalogue';
import { Refusal } from '../messages/refusal';
import { CELL_PROBLEMS } from '../messages/topics/patterns';
import { CellsBuilder } from './cells/cellsBuilder';
import { board } from './edges/topology';
import { type Pattern, patternOf } from './pattern';

const MOST_BOARD_CELLS = 4096 * 4096;

/** Uniform numbers in [0, 1). */
export type Random = () => number;

/**
 * The same seed gives the same numbers everywhere. A counter goes up in steps of 2^32 over the golden ratio, and is
 * scrambled by the last stage of MurmurHash3.
 */
export function seededRandom(seed: number): Random {
  let counter = seed | 0;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Why `randomBoard` would refuse these numbers, if it would. */
export function randomBoardFault(width: number, height: number, alive: number): Message | undefined {
  if (width < 1 || height < 1) return CELL_PROBLEMS.boardTooSmall();
  if (width * height > MOST_BOARD_CELLS) return CELL_PROBLEMS.boardTooLarge({ count: MOST_BOARD_CELLS });
  if (alive > width * height) return CELL_PROBLEMS.boardTooFull({ width, height, count: width * height });
  return undefined;
}

/** A torus with exactly `alive` live cells. */
export function randomBoard(width: number, height: number, alive: number, random: Random): Pattern {
  const fault = randomBoardFault(width, height, alive);
  if (fault) throw new Refusal(fault);
  const builder = new CellsBuilder();
  const area = width * height;
  // Each cell lives with the chance of the cells still wanted among those still to come, so the count comes out exactly.
  for (let index = 0, wanted = alive; wanted > 0; index++) {
    if (random() * (area - index) >= wanted) continue;
    builder.addRun(index % width, Math.floor(index / width), 1);
    wanted--;
  }
  return patternOf(builder.build(), board(width, height));
}
