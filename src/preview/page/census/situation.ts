import { cornerOf, keyOf } from '../../../core/life/geometry';
import type { Scope } from '../../protocol/census';
import type { ShownSelection } from '../../protocol/editing';
import type { Status } from '../../protocol/run';

/** What there is to ask about. Each topic changes whenever its answer may, and is missing while the board moves. */
export interface Situation {
  readonly seed: string;
  readonly board?: string;
  readonly selection?: string;
  readonly generation: bigint;
  readonly scope?: Scope;
  readonly isFloating: boolean;
}

/** `readings` counts how often the source has been read. */
export function situationOf(readings: number, status: Status, shown: ShownSelection | undefined): Situation {
  const { generation, motion } = status;
  const seed = String(readings);
  const board = motion === 'playing' || motion === 'seeking' ? undefined : `${seed} ${generation}`;
  const floating = shown?.floating;
  // Too many floating cells are not sent to the page. Then their area has to stand for them.
  const scope = shown && {
    area: shown.area,
    floating: floating?.cells.length === floating?.count ? floating?.cells : undefined,
  };
  const selection =
    board &&
    shown &&
    [board, keyOf(cornerOf(shown.area)), shown.area.width, shown.area.height, floating?.count].join(' ');
  return { seed, board, selection, generation, scope, isFloating: floating !== undefined };
}
