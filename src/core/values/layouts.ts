/** The ways in which held cells may lie on a board. */
import type { FlatBoard } from '../judging/boards';
import { framed, haveSameSize, type SizedBoard } from '../judging/shown';
import type { BoardSize, RowAndColumn } from '../life/geometry';
import { LIMITS } from '../life/limits';
import type { Message } from '../messages/catalogue';
import { VALUE_READINGS } from '../messages/topics/values';
import { type HeldGrid, type HeldPairs, type HeldSequence, type Holding, SHORTEST_SIDE, widthsOf } from './heldCells';
import { boundsOfSpread, type HeldPlaces, heldPlaces, type PairBounds, pitchOf, spreadOfAll } from './places';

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

/** The readings are proposed anew at each stop, so what was found of the earlier stops is kept. */
const usedCorners = new WeakMap<HeldGrid, BoardSize>();

/** C programs often declare the largest board, and use a corner of it. The rest keeps the value that it began with. */
function usedCornerOf(grid: HeldGrid): BoardSize {
  const known = usedCorners.get(grid);
  if (known) return known;
  const used = { width: 0, height: 0 };
  const { cells } = grid.layers[0];
  const unused = cells[cells.length - 1];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === unused) continue;
    used.width = Math.max(used.width, (cell % grid.width) + 1);
    used.height = Math.floor(cell / grid.width) + 1;
  }
  usedCorners.set(grid, used);
  return used;
}

const sizeForBoth = (a: BoardSize, b: BoardSize): BoardSize => ({
  width: Math.max(a.width, b.width),
  height: Math.max(a.height, b.height),
});

const isBoardSize = ({ width, height }: BoardSize): boolean => Math.min(width, height) >= SHORTEST_SIDE;
const fitsIn = (inner: BoardSize, outer: BoardSize): boolean =>
  inner.width <= outer.width && inner.height <= outer.height;

export function layoutsOfGrids(grids: readonly HeldGrid[], hinted: readonly BoardSize[]): HeldLayout[] {
  const { width, height } = grids[grids.length - 1];
  const whole = { width, height };
  const inner = { width: width - 2, height: height - 2 };
  const used = grids
    .filter((grid) => haveSameSize(grid, whole))
    .map(usedCornerOf)
    .reduce(sizeForBoth);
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

function livePlacesOf(holding: Holding, states: FlatBoard, pitch: number): HeldPlaces | undefined {
  if (holding.shape !== 'pairs') return undefined;
  const ofLiveCells = (coordinates: Float64Array): Float64Array =>
    coordinates.filter((_, index) => states[index]).map((coordinate) => Math.floor(coordinate / pitch));
  return heldPlaces(ofLiveCells(holding.places.rows), ofLiveCells(holding.places.columns));
}

/** Undefined if a place lies outside, or the bounds are past the limit. */
function drawn({ count, rows, columns }: HeldPlaces, { corner, width, height }: PairBounds): SizedBoard | undefined {
  if (width * height > LIMITS.watchedValues) return undefined;
  const states = new Uint8Array(width * height);
  for (let index = 0; index < count; index++) {
    const row = rows[index] - corner[0];
    const column = columns[index] - corner[1];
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
      const bounds = boundsOfSpread(places);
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
  const spread = spreadOfAll(lists.map(({ places }) => places));
  const pitch = pitchOf(spread);
  const bounds = boundsOfSpread(spread, pitch);
  const [top, left] = bounds.corner;
  const reach = { width: left + bounds.width, height: top + bounds.height };
  const side = Math.max(reach.width, reach.height);
  const sizes = Math.min(top, left) < 0 ? [] : [...hinted, reach, { width: side, height: side }];
  const guessed = sizes
    .filter((size) => isBoardSize(size) && fitsIn(reach, size) && size.width * size.height <= LIMITS.watchedValues)
    .map((size) => within({ ...size, corner: [0, 0] }, pitch, true));
  const listsEveryCell =
    isBoardSize(bounds) &&
    lists.some(({ places, layers }) => layers.length > 0 && places.count === bounds.width * bounds.height);
  return [
    ...(listsEveryCell ? [within(bounds, pitch, false)] : []),
    onPlane(pitch),
    ...guessed,
    ...(pitch > 1 ? [onPlane(1)] : []),
  ];
}
