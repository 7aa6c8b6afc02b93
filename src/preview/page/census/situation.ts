import { cornerOf, keyOf } from '../../../core/life/geometry';
import type { CensusScope } from '../../protocol/census';
import type { ShownSelection } from '../../protocol/editing';
import type { Status } from '../../protocol/run';

/**
 * What there is to ask about. `seed`, `board` and `selection` are topics for an `Inquiry`: texts that mean nothing, but
 * change whenever an answer about that thing may. The last two are missing while the board moves.
 */
export interface Situation {
  readonly seed: string;
  readonly board?: string;
  readonly selection?: string;
  readonly generation: bigint;
  readonly scope?: CensusScope;
  readonly isFloating: boolean;
}

function scopeOf({ area, floating }: ShownSelection): CensusScope {
  // Too many floating cells are not sent to the page. Then their area has to stand for them.
  const hasAllCells = floating !== undefined && floating.cells.length === floating.count;
  return { area, floating: hasAllCells ? floating.cells : undefined };
}

function topicOf({ area, floating }: ShownSelection, board: string): string {
  return [board, keyOf(cornerOf(area)), area.width, area.height, floating?.count].join(' ');
}

/** `readings` counts how often the source has been read. */
export function situationOf(readings: number, status: Status, shown: ShownSelection | undefined): Situation {
  const { generation, motion } = status;
  const seed = String(readings);
  const board = motion === 'playing' || motion === 'seeking' ? undefined : `${seed} ${generation}`;
  return {
    seed,
    board,
    selection: board && shown && topicOf(shown, board),
    generation,
    scope: shown && scopeOf(shown),
    isFloating: shown?.floating !== undefined,
  };
}
