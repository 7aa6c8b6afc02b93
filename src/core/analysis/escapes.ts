/** Finds what a pattern leaves behind when spaceships fly off, so that the camera can stay with that. */
import type { EngineOptions } from '../engines/auto';
import { startSteppingEngine } from '../engines/driving';
import type { Engine } from '../engines/engine';
import { repeatOf } from '../engines/repeats';
import { combined, cropped } from '../life/cells/cellOps';
import type { Cell, Cells } from '../life/cells/cells';
import { cellsOf } from '../life/cells/cellsBuilder';
import { abs, cellRect, keyOf, ORIGIN, padded, type Point, type Rect } from '../life/geometry';
import { withoutMarks } from '../life/marks';
import type { Universe } from '../life/pattern';
import type { Rule } from '../life/rules/rule';
import { finish } from '../life/task';

const SIDES: readonly Point[] = [
  { x: 1n, y: 0n },
  { x: -1n, y: 0n },
  { x: 0n, y: 1n },
  { x: 0n, y: -1n },
];
/** Ships that a pattern sends off by itself are small and quick. Nothing larger or slower is looked for. */
const MOST_CELLS_OF_A_SHIP = 200;
const LONGEST_SHIP = 40n;
const LONGEST_PERIOD = 32;
const MOST_CELLS_NEARBY = 1000n;
const FURTHEST_REACH = 10;
const MOST_SHAPES_KEPT = 5000;

/** The outermost line of an area on that side. */
function lineOn({ left, top, width, height }: Rect, side: Point): Rect {
  if (side.x === 0n) return { left, width, top: side.y > 0n ? top + height - 1n : top, height: 1n };
  return { top, height, left: side.x > 0n ? left + width - 1n : left, width: 1n };
}

/** The cells that hang together with `first`, across gaps such as a ship has. Undefined if no ship has so many. */
function clusterOf(cells: Cells, first: Cell, rule: Rule): Cell[] | undefined {
  const gap = BigInt(2 * rule.reach + 1);
  const near = cropped(cells, padded(cellRect(first), LONGEST_SHIP));
  if (near.population > MOST_CELLS_NEARBY || rule.reach > FURTHEST_REACH) return undefined;
  const others = new Set([...near].filter((cell) => keyOf(cell) !== keyOf(first)));
  const cluster = [first];
  for (const member of cluster) {
    for (const cell of others)
      if (abs(cell.x - member.x) <= gap && abs(cell.y - member.y) <= gap && others.delete(cell)) cluster.push(cell);
    if (cluster.length > MOST_CELLS_OF_A_SHIP) return undefined;
  }
  return cluster;
}

/** Keeps what it has learned of each shape, since a gun sends the same few again and again. */
export class Escapes {
  private readonly headings = new Map<string, Point>();
  private engine?: Engine;

  constructor(private readonly options: EngineOptions) {}

  /**
   * The bounds without the ships that are flying away, or all the bounds if there is nothing else. Undefined if there
   * are more ships than `mostShips`. Every universe that is asked about must have the same rule.
   */
  homeBounds(marked: Universe, mostShips: number): Rect | undefined {
    const universe = withoutMarks(marked);
    let home = universe.cells;
    let ships = 0;
    const removeShipOn = (side: Point): boolean => {
      const ship = this.shipLeaving({ ...universe, cells: home }, side, universe.cells.population);
      if (ship) home = combined(home, 'minus', ship);
      return ship !== undefined;
    };
    for (let removed; (removed = SIDES.filter(removeShipOn).length) > 0;)
      if ((ships += removed) > mostShips) return undefined;
    return home.bounds ?? universe.cells.bounds;
  }

  /** The outermost thing on that side, if it is a ship that is heading that way. */
  private shipLeaving(universe: Universe, side: Point, allCells: bigint): Cells | undefined {
    const { cells, rule } = universe;
    if (!cells.bounds) return undefined;
    const [outermost] = cropped(cells, lineOn(cells.bounds, side));
    const cluster = clusterOf(cells, outermost, rule);
    // One thing alone stays in view whatever it is, so it need not be watched.
    if (!cluster || BigInt(cluster.length) === allCells) return undefined;
    const ship = cellsOf(cluster, cells.nodes.manyStates);
    const heading = this.headingOf({ ...universe, cells: ship, grid: undefined });
    return heading.x * side.x + heading.y * side.y > 0n ? ship : undefined;
  }

  /** How far the cells move in their period. For anything but a ship, that is nowhere. */
  private headingOf(alone: Universe): Point {
    const { left = 0n, top = 0n } = alone.cells.bounds ?? {};
    const shape = Array.from(alone.cells, ({ x, y, state }) => `${x - left},${y - top},${state}`).join(' ');
    // Under a rule whose background flashes, a shape means one thing at even generations and another at odd ones.
    const key = `${alone.generation % 2n} ${shape}`;
    if (this.headings.size > MOST_SHAPES_KEPT) this.headings.clear();
    const heading = this.headings.get(key) ?? this.watch(alone);
    this.headings.set(key, heading);
    return heading;
  }

  private watch(alone: Universe): Point {
    if (this.engine) this.engine.load(alone);
    const engine = (this.engine ??= startSteppingEngine(alone, { ...this.options, choice: 'auto' }));
    for (let step = 0; step < LONGEST_PERIOD; step++) {
      finish(engine.advance(1n));
      if (engine.population() !== alone.cells.population) continue;
      const repeat = repeatOf(alone, { cells: engine.cells(), generation: engine.generation });
      if (repeat) return repeat.shift;
    }
    return ORIGIN;
  }
}
