/**
 * A value can be read as a board in a few ways: which field of a cell is its state, which values are alive, and how the
 * cells lie. This proposes them all, the likeliest first. Life itself tells which is meant, over several stops.
 */
import type { FlatBoard } from '../judging/boards';
import type { ShownBoards } from '../judging/shown';
import type { BoardSize, RowAndColumn } from '../life/geometry';
import type { Message } from '../messages/catalogue';
import { VALUE_READINGS } from '../messages/topics/values';
import { printable } from '../messages/values';
import { type AliveValues, aliveValuesOf } from './aliveValues';
import type { Holding } from './heldCells';
import type { CellLayer } from './layers';
import { type HeldLayout, layoutsOfGrids, layoutsOfPairs, layoutsOfSequences, type ValueBoard } from './layouts';
import { namesState, stateKeyOf } from './stateNames';

export type { ValueBoard };

export interface ValueReading {
  /** The same way of reading has the same id at every stop. */
  readonly id: string;
  /** One sentence or more. */
  readonly description: readonly Message[];
  /** Whether anyone would read the value so, as with rows of 0 and 1. */
  readonly isObvious: boolean;
  /** Whether the size of the board is a guess, such as a width for a flat array. */
  readonly guessesSize: boolean;
  /** Undefined if the value has another shape at that stop, or a cell that is neither alive nor dead. */
  boardOf(holding: Holding): ValueBoard | undefined;
}

/** A way to tell which of the held cells are alive. */
interface StateReading {
  readonly id: string;
  readonly description: readonly Message[];
  readonly isObvious: boolean;
  statesOf(holding: Holding): FlatBoard | undefined;
}

const MOST_READINGS = 200;
const MOST_FIELDS = 6;

const hasNoCells = (holding: Holding): boolean => holding.shape === 'pairs' && holding.places.count === 0;

function byField(field: string, alive: AliveValues, isOnlyChoice: boolean): StateReading {
  return {
    id: `${field} ${alive.id}`,
    description: [...(field ? [VALUE_READINGS.field({ field: printable(field) })] : []), alive.description],
    isObvious: alive.isObvious && isOnlyChoice,
    statesOf(holding: Holding): FlatBoard | undefined {
      if (hasNoCells(holding)) return new Uint8Array();
      const layer = holding.layers.find((each) => each.field === field);
      const meanings = layer?.values.map(alive.isAlive);
      if (!layer || !meanings || meanings.includes(undefined)) return undefined;
      const stateOfValue = meanings.map(Number);
      return new Uint8Array(layer.cells.map((index) => stateOfValue[index]));
    },
  };
}

function byBeingListed(isObvious: boolean): StateReading {
  return {
    id: 'listed',
    description: [VALUE_READINGS.listed()],
    isObvious,
    statesOf: (holding) => (holding.shape === 'pairs' ? new Uint8Array(holding.places.count).fill(1) : undefined),
  };
}

/** The layers of each field that may be the state, the likeliest field first. */
function layersByField(holdings: readonly Holding[]): CellLayer[][] {
  const all = holdings.flatMap(({ layers }) => layers);
  const fields = [...new Set(all.map(({ field }) => field))].map((name) => all.filter(({ field }) => field === name));
  const varies = (layers: CellLayer[]): boolean =>
    new Set(layers.flatMap(({ values }) => values.map(stateKeyOf))).size > 1;
  const rankOf = (layers: CellLayer[]): number => 2 * Number(varies(layers)) + Number(namesState(layers[0].field));
  const likely = fields.filter((layers) => rankOf(layers) > 0).sort((a, b) => rankOf(b) - rankOf(a));
  const mayHaveNoState = holdings[0].shape === 'pairs';
  return (likely.length > 0 || mayHaveNoState ? likely : fields).slice(0, MOST_FIELDS);
}

function stateReadingsOf(holdings: readonly Holding[]): StateReading[] {
  const fields = layersByField(holdings);
  const named = fields.map(([{ field }]) => field).filter(namesState);
  // A list of cells with their places may hold only the live ones, and their one other field may be an age.
  const arePairs = holdings[0].shape === 'pairs';
  const readings = fields.flatMap((layers) => {
    const { field } = layers[0];
    const isOnlyChoice = named.length === 1 ? named[0] === field : fields.length === 1 && !arePairs;
    return aliveValuesOf(layers).map((alive) => byField(field, alive, isOnlyChoice));
  });
  if (!arePairs) return readings;
  return readings.at(0)?.isObvious ? [...readings, byBeingListed(false)] : [byBeingListed(true), ...readings];
}

function layoutsOf(holdings: readonly Holding[], size: BoardSize | undefined): HeldLayout[] {
  const { shape, sizeHints = [] } = holdings[holdings.length - 1];
  const oblongs = sizeHints.flatMap((width) => sizeHints.map((height) => ({ width, height })));
  const hinted = size ? [size, ...oblongs] : oblongs;
  const grids = holdings.filter((holding) => holding.shape === 'grid');
  const sequences = holdings.filter((holding) => holding.shape === 'flat');
  const lists = holdings.filter((holding) => holding.shape === 'pairs');
  if (shape === 'grid') return layoutsOfGrids(grids, hinted);
  return shape === 'flat' ? layoutsOfSequences(sequences, hinted) : layoutsOfPairs(lists, hinted);
}

function readingOf(part: string | undefined, states: StateReading, layout: HeldLayout): ValueReading {
  const whichPart = part ? [VALUE_READINGS.part({ expression: printable(part) })] : [];
  return {
    id: JSON.stringify([part, states.id, layout.id]),
    description: [...whichPart, ...states.description, ...layout.description],
    isObvious: states.isObvious && !layout.guessesSize,
    guessesSize: layout.guessesSize,
    boardOf(holding: Holding): ValueBoard | undefined {
      const cells = holding.part === part ? states.statesOf(holding) : undefined;
      return cells && layout.boardOf(holding, cells);
    },
  };
}

/**
 * There is at least one reading if there is a holding. They are for the shape that most stops had, or the latest of
 * those. `size` is one that the user gave, which is then among those proposed if the cells fit it.
 */
export function readingsOf(holdings: readonly Holding[], size?: BoardSize): ValueReading[] {
  const kindOf = ({ shape, part }: Holding): string => JSON.stringify([shape, part]);
  const kinds = [...new Set(holdings.map(kindOf).reverse())];
  const alike = kinds
    .map((kind) => holdings.filter((holding) => kindOf(holding) === kind))
    .sort((a, b) => b.length - a.length)
    .at(0);
  if (!alike) return [];
  const layouts = layoutsOf(alike, size);
  const readings = new Map<string, ValueReading>();
  for (const states of stateReadingsOf(alike))
    for (const layout of layouts) {
      const reading = readingOf(alike[0].part, states, layout);
      if (!readings.has(reading.id)) readings.set(reading.id, reading);
    }
  return [...readings.values()].slice(0, MOST_READINGS);
}

/** For the judge. The boards must come of one reading. */
export function shownBoardsOf(boards: readonly ValueBoard[]): ShownBoards {
  const isOnPlane = boards.at(0)?.corner !== undefined;
  return {
    count: boards.length,
    sizeOf: (board) => ({ width: boards[board].width, height: boards[board].height }),
    statesOf: (board) => boards[board].states,
    cornerOf: isOnPlane ? (board): RowAndColumn => boards[board].corner ?? [0, 0] : undefined,
  };
}
