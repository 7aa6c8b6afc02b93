/** The one place that decides whether a program gave a cell the right state, wherever its boards come from. */
import { bitCount } from '../life/bits';
import type { Point } from '../life/geometry';
import { CENTRE } from '../life/rules/square';
import type { TwoStateRule } from '../life/rules/twoState';
import type { Message } from '../messages/catalogue';
import { VERIFY_CELLS } from '../messages/topics/verify';

/** What a program made of a cell, and what it should have. */
export interface Misstep {
  /** The cell and its neighbours on the board before, as an index into a rule's table. */
  readonly square: number;
  readonly got: number;
  readonly wanted: number;
  /** How many of its neighbours lived on the board before. */
  readonly neighbours: number;
}

/** A misstep with its cell's coordinates in a pattern. */
export type PlacedMisstep = Misstep & Point;

/** Undefined if `got` is right. */
export function misstepOf(rule: TwoStateRule, square: number, got: number): Misstep | undefined {
  const wanted = rule.table[square];
  return got === wanted ? undefined : { square, got, wanted, neighbours: bitCount(square & rule.counted) };
}

export const stateBefore = ({ square }: Misstep): number => (square & CENTRE ? 1 : 0);

/** The part of the rule that applies to the cell, and what the program did instead. */
export function describeMisstep(misstep: Misstep): Message {
  const { wanted, neighbours: count } = misstep;
  if (stateBefore(misstep)) return wanted ? VERIFY_CELLS.survives({ count }) : VERIFY_CELLS.dies({ count });
  return wanted ? VERIFY_CELLS.isBorn({ count }) : VERIFY_CELLS.staysDead({ count });
}
