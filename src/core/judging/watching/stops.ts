/** Boards as a debugger saw them. Unlike a printed board, one of these may be in the middle of being written. */
import type { BoardSize, RowAndColumn } from '../../life/geometry';
import type { FlatBoard } from '../boards';
import type { ShownBoards, SizedBoard } from '../shown';

/** How often the program stood at one place while it held one board. */
export interface PlaceVisits {
  /** The line, and then its caller's: `life.py:12 < life.py:30`. */
  readonly place: string;
  readonly stops: number;
}

export const CALLED_FROM = ' < ';

/** A board that differs from the one before it, with all the stops at which the program held it. */
export interface WatchedBoard extends SizedBoard {
  /** Set if the board is on the plane. */
  readonly corner?: RowAndColumn;
  /** Counts from 1, and rises when the program is started again. */
  readonly run: number;
  readonly visits: readonly PlaceVisits[];
  /** Whether stops since the board before went unseen. */
  readonly followsGap: boolean;
}

export interface WatchLog {
  readonly expression: string;
  readonly boards: readonly WatchedBoard[];
  /** Whether the width of the rows, or which value is alive, is only our guess. */
  readonly isReadingGuessed: boolean;
}

export function shownBoardsIn({ boards }: WatchLog): ShownBoards {
  const isOnPlane = boards.some(({ corner }) => corner !== undefined);
  return {
    count: boards.length,
    sizeOf: (board) => ({ width: boards[board].width, height: boards[board].height }),
    statesOf: (board) => boards[board].states,
    cornerOf: isOnPlane ? (board): RowAndColumn => boards[board].corner ?? [0, 0] : undefined,
  };
}

/** A watched board within a scene's area. */
export interface Sighting extends Pick<WatchedBoard, 'visits' | 'followsGap'> {
  /** Its number on the timeline. */
  readonly number: number;
  readonly states: FlatBoard;
}

/** The boards of one run, all cut or widened to one area. */
export interface WatchScene extends BoardSize {
  /** Where the area's first cell lies. */
  readonly corner: RowAndColumn;
  /** If so, a dead margin stands in for the plane. */
  readonly isOnPlane: boolean;
  readonly sightings: readonly Sighting[];
}

export const mostStopsAt = ({ visits }: Sighting): number => Math.max(0, ...visits.map(({ stops }) => stops));

const lineOf = (place: string): string => place.split(CALLED_FROM)[0];

/**
 * For each place, the indices of the sightings that were made there. A line counts both apart for each caller, since
 * one may call it in the middle of a step, and as a whole, since its caller may change from the first turn to the next.
 */
export function sightingsByPlace({ sightings }: WatchScene): number[][] {
  const byPlace = new Map<string, number[]>();
  for (const [index, { visits }] of sightings.entries()) {
    for (const place of new Set(visits.flatMap(({ place }) => [lineOf(place), place]))) {
      if (!byPlace.has(place)) byPlace.set(place, []);
      byPlace.get(place)?.push(index);
    }
  }
  const distinct = new Map([...byPlace.values()].map((indices) => [indices.join(), indices]));
  return [...distinct.values()];
}

export const sharePlace = (a: Sighting, b: Sighting): boolean =>
  a.visits.some((one) => b.visits.some((other) => lineOf(one.place) === lineOf(other.place)));
