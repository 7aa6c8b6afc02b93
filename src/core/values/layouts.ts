/** The ways in which held cells may lie on a board. */
import type { FlatBoard } from '../judging/boards';
import { framed, haveSameSize, type SizedBoard } from '../judging/shown';
import type { BoardSize, RowAndColumn } from '../life/geometry';
import { LIMITS } from '../life/limits';
import type { Message } from '../messages/catalogue';
import { VALUE_READINGS } from '../messages/topics/values';
import {
  boundsOfPlaces,
  type HeldGrid,
  type HeldPairs,
  type HeldSequence,
  type Holding,
  type PairBounds,
  pitchOf,
  SHORTEST_SIDE,
  widthsOf,
} from './heldCells';

export interface ValueBoard extends SizedBoard {
  /** Set only on the plane: where its first cell lies. */
  readonly corner?: RowAndColumn;
}

export interface HeldLayout {
  readonly id: string;
  readonly description: readonly Message[];
  readonly guessesSize: boolean;
  /** `states` has one for each cell of the holding, in its order. Undefined if the holding does not fit. */
  boardOf(holding: Holding, states: FlatBoard): ValueBoard | undefined;
}

/** Fewer unused lines than this may be a loop that ends too early, which must not be excused. */
const FEWEST_UNUSED_LINES = 4;

const WHOLE_GRID: HeldLayout = {
  id: 'grid',
  description: [],
  guessesSize: false,
  boardOf: (holding, states) =>
    holding.shape === 'grid' ? { width: holding.width, height: holding.height, states } : undefined,
};

function partOfGrid(whole: BoardSize, size: BoardSize, margin: number, description: Message): HeldLayout {
  return {
    id: `part ${size.width}×${size.height} from ${margin}`,
    description: [description],
    guessesSize: true,
    boardOf(holding: Holding, states: FlatBoard): ValueBoard | undefined {
      if (holding.shape !== 'grid' || !haveSameSize(holding, whole)) return undefined;
      return { ...size, states: framed({ ...whole, states }, size, [-margin, -margin]) };
    },
  };
}

/** C programs often declare the largest board, and use a corner of it. The rest keeps the value that it began with. */
function usedCornerOf(grids: readonly HeldGrid[]): BoardSize {
  const used = { width: 0, height: 0 };
  for (const { width, layers } of grids) {
    const { cells } = layers[0];
    const unused = cells[cells.length - 1];
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] === unused) continue;
      used.width = Math.max(used.width, (cell % width) + 1);
      used.height = Math.max(used.height, Math.floor(cell / width) + 1);
    }
  }
  return used;
}

const isBoardSize = ({ width, height }: BoardSize): boolean => Math.min(width, height) >= SHORTEST_SIDE;
const fitsIn = (inner: BoardSize, outer: BoardSize): boolean =>
  inner.width <= outer.width && inner.height <= outer.height;

export function layoutsOfGrids(grids: readonly HeldGrid[], hinted: readonly BoardSize[]): HeldLayout[] {
  const { width, height } = grids[grids.length - 1];
  const whole = { width, height };
  const inner = { width: width - 2, height: height - 2 };
  const used = usedCornerOf(grids.filter((grid) => haveSameSize(grid, whole)));
  const leavesEnough = (size: BoardSize): boolean =>
    fitsIn(size, whole) && Math.max(width - size.width, height - size.height) >= FEWEST_UNUSED_LINES;
  const corners = [...hinted, used].filter((size) => isBoardSize(size) && fitsIn(used, size) && leavesEnough(size));
  return [
    WHOLE_GRID,
    ...(isBoardSize(inner) ? [partOfGrid(whole, inner, 1, VALUE_READINGS.withoutRing())] : []),
    ...corners.map((size) => partOfGrid(whole, size, 0, VALUE_READINGS.corner(size))),
  ];
}

export function layoutsOfSequences(sequences: readonly HeldSequence[], hinted: readonly BoardSize[]): HeldLayout[] {
  const { length } = sequences[sequences.length - 1];
  const all = widthsOf(length);
  const widths = new Set([...hinted.map(({ width }) => width).filter((width) => all.includes(width)), ...all]);
  return [...widths].map((width) => {
    const size = { width, height: length / width };
    return {
      id: `rows of ${width}`,
      description: [VALUE_READINGS.rows(size)],
      guessesSize: all.length > 1,
      boardOf: (holding, states) =>
        holding.shape === 'flat' && holding.length === length ? { ...size, states } : undefined,
    };
  });
}

function scaledDown(places: readonly RowAndColumn[], pitch: number): readonly RowAndColumn[] {
  return pitch === 1 ? places : places.map(([row, column]) => [Math.floor(row / pitch), Math.floor(column / pitch)]);
}

function livePlacesOf(holding: Holding, states: FlatBoard, pitch: number): readonly RowAndColumn[] | undefined {
  if (holding.shape !== 'pairs') return undefined;
  const live = holding.places.filter((_, index) => states[index]);
  return scaledDown(live, pitch);
}

/** Undefined if a place lies outside, or the bounds are past the limit. */
function drawn(places: readonly RowAndColumn[], { corner, width, height }: PairBounds): SizedBoard | undefined {
  if (width * height > LIMITS.watchedValues) return undefined;
  const states = new Uint8Array(width * height);
  for (const place of places) {
    const row = place[0] - corner[0];
    const column = place[1] - corner[1];
    if (row < 0 || row >= height || column < 0 || column >= width) return undefined;
    states[row * width + column] = 1;
  }
  return { width, height, states };
}

const pitchNote = (pitch: number): Message[] => (pitch > 1 ? [VALUE_READINGS.pitch({ count: pitch })] : []);

function onPlane(pitch: number): HeldLayout {
  return {
    id: `plane by ${pitch}`,
    description: [VALUE_READINGS.plane(), ...pitchNote(pitch)],
    guessesSize: false,
    boardOf(holding: Holding, states: FlatBoard): ValueBoard | undefined {
      const places = livePlacesOf(holding, states, pitch);
      if (!places) return undefined;
      const bounds = boundsOfPlaces(places);
      const board = drawn(places, bounds);
      return board && { ...board, corner: bounds.corner };
    },
  };
}

function within(bounds: PairBounds, pitch: number, guessesSize: boolean): HeldLayout {
  const { width, height, corner } = bounds;
  return {
    id: `board ${width}×${height} at ${corner.join()} by ${pitch}`,
    description: [VALUE_READINGS.bounded({ width, height }), ...pitchNote(pitch)],
    guessesSize,
    boardOf(holding: Holding, states: FlatBoard): ValueBoard | undefined {
      const places = livePlacesOf(holding, states, pitch);
      // A board that lists its dead cells too is half built while any are missing.
      const isHalfBuilt = !guessesSize && states.length !== width * height;
      return places && !isHalfBuilt ? drawn(places, bounds) : undefined;
    },
  };
}

export function layoutsOfPairs(lists: readonly HeldPairs[], hinted: readonly BoardSize[]): HeldLayout[] {
  const allPlaces = lists.flatMap(({ places }) => places);
  const pitch = pitchOf(allPlaces);
  const bounds = boundsOfPlaces(scaledDown(allPlaces, pitch));
  const [top, left] = bounds.corner;
  const reach = { width: left + bounds.width, height: top + bounds.height };
  const side = Math.max(reach.width, reach.height);
  const sizes = Math.min(top, left) < 0 ? [] : [...hinted, reach, { width: side, height: side }];
  const guessed = sizes
    .filter((size) => isBoardSize(size) && fitsIn(reach, size) && size.width * size.height <= LIMITS.watchedValues)
    .map((size) => within({ ...size, corner: [0, 0] }, pitch, true));
  const listsEveryCell =
    isBoardSize(bounds) &&
    lists.some(({ places, layers }) => layers.length > 0 && places.length === bounds.width * bounds.height);
  return [
    ...(listsEveryCell ? [within(bounds, pitch, false)] : []),
    onPlane(pitch),
    ...guessed,
    ...(pitch > 1 ? [onPlane(1)] : []),
  ];
}
