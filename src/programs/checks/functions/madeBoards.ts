/** Reads what a function made as a board, in the form in which it was handed one. */
import { frameAround } from '../../../core/judging/steps/placed';
import type { SingleStep } from '../../../core/judging/steps/rightStep';
import type { BoardSize, RowAndColumn } from '../../../core/life/geometry';
import type { WireValue } from '../../functionWire';
import type { BoardForm } from './boardForms';
import type { CellStates } from './cellStates';
import { entriesOf, identityOf, itemsOf } from './wireValues';

/** A board, or the first cell that keeps something of a board's shape from being one. */
export type MadeBoard = Pick<SingleStep, 'got' | 'corner'> | { readonly strayCell: WireValue };

export interface BoardReading {
  readonly form: BoardForm;
  readonly states: CellStates;
  /** That of the board which it was handed. */
  readonly size: BoardSize;
  /** Whether coordinates are meant to stay within that. */
  readonly isBounded: boolean;
}

/** Coordinates that lie further out are no step of the board, and would take a huge frame. */
const FURTHEST_PLACE = 1000;

function boardOfCells(cells: readonly WireValue[], size: BoardSize, reading: BoardReading): MadeBoard {
  const identities = [reading.states.dead, reading.states.alive].map(identityOf);
  const hole = reading.form.mayHaveHoles ? 0 : null;
  const states = cells.map((cell) => identities.indexOf(identityOf(cell ?? hole)));
  const stray = states.indexOf(-1);
  if (stray >= 0) return { strayCell: cells[stray] };
  return { got: { width: size.width, height: size.height, states: Uint8Array.from(states) } };
}

function boardOfRows(value: WireValue, reading: BoardReading): MadeBoard | undefined {
  const rows = itemsOf(value)?.map((row) => (typeof row === 'string' ? [...row] : itemsOf(row)));
  const width = rows?.at(0)?.length;
  if (!rows || !width || rows.some((row) => row?.length !== width)) return undefined;
  const cells = rows.flatMap((row) => row ?? []);
  return boardOfCells(cells, { width, height: rows.length }, reading);
}

function placeOfMember(member: WireValue): RowAndColumn | undefined {
  const fields = entriesOf(member);
  const parts =
    typeof member === 'string'
      ? member.split(/[^\d-]+/).map((part) => Number.parseFloat(part))
      : (itemsOf(member) ?? ['x', 'y'].map((axis) => fields?.find(([key]) => key === axis)?.[1]));
  const isNear = (part: unknown): boolean => Number.isInteger(part) && Math.abs(Number(part)) <= FURTHEST_PLACE;
  return parts.length === 2 && parts.every(isNear) ? [Number(parts[0]), Number(parts[1])] : undefined;
}

function boardOfMembers(members: readonly WireValue[], { size, isBounded }: BoardReading): MadeBoard | undefined {
  const places = members.map(placeOfMember).filter((place) => place !== undefined);
  if (places.length < members.length) return undefined;
  const given = { width: size.width, height: size.height, corner: [0, 0] } as const;
  const frame = places.reduce(
    (whole, corner) => frameAround([whole, { width: 1, height: 1, corner }]),
    frameAround([given]),
  );
  const [top, left] = frame.corner;
  const states = new Uint8Array(frame.width * frame.height);
  for (const [row, column] of places) states[(row - top) * frame.width + column - left] = 1;
  const staysWithin = isBounded && states.length === size.width * size.height;
  return { got: { width: frame.width, height: frame.height, states }, corner: staysWithin ? undefined : frame.corner };
}

/** Undefined if it does not even have the shape of one. */
export function madeBoardOf(value: WireValue, reading: BoardReading): MadeBoard | undefined {
  const { form, states, size } = reading;
  const items = itemsOf(value);
  switch (form.structure) {
    case 'rows':
      return boardOfRows(value, reading);
    case 'cells':
      return items?.length === size.width * size.height ? boardOfCells(items, size, reading) : undefined;
    case 'members':
      return items && boardOfMembers(items, reading);
    case 'keys': {
      const live = entriesOf(value)?.filter(([, state]) => identityOf(state) === identityOf(states.alive));
      return (
        live &&
        boardOfMembers(
          live.map(([key]) => key),
          reading,
        )
      );
    }
  }
}
