/** Lays the boards of the latest run over each other, and finds the part of them that the program may be using. */
import type { BoardSize, RowAndColumn } from '../../life/geometry';
import { framed, haveSameSize } from '../shown';
import type { WatchScene, WatchedBoard } from './stops';

export interface SceneArea extends BoardSize {
  readonly corner: RowAndColumn;
}

/** Room for what is born beyond the cells that were seen, also in generations that were not. */
const MARGIN_ON_PLANE = 6;
const MOST_CELLS_OF_SCENE = 64_000_000;
/** The few cells around a glider are no board of their own. */
const SMALLEST_SIDE = 5;

const cellsIn = ({ width, height }: BoardSize): number => width * height;

/** A board that is built row by row has many sizes, and its own is the most frequent, or else the largest. */
function usualSizeOf(boards: readonly WatchedBoard[]): BoardSize {
  const counted = boards.map((size) => ({ size, count: boards.filter((other) => haveSameSize(size, other)).length }));
  const [{ size }] = counted.sort((a, b) => b.count - a.count || cellsIn(b.size) - cellsIn(a.size));
  return { width: size.width, height: size.height };
}

function areaOnPlane(boards: readonly WatchedBoard[]): SceneArea {
  const inhabited = boards.filter(({ states }) => states.includes(1));
  const areas = (inhabited.length > 0 ? inhabited : boards).map(({ corner = [0, 0], width, height }) => ({
    top: corner[0],
    left: corner[1],
    bottom: corner[0] + height,
    right: corner[1] + width,
  }));
  const top = Math.min(...areas.map((area) => area.top)) - MARGIN_ON_PLANE;
  const left = Math.min(...areas.map((area) => area.left)) - MARGIN_ON_PLANE;
  const height = Math.max(...areas.map((area) => area.bottom)) + MARGIN_ON_PLANE - top;
  const width = Math.max(...areas.map((area) => area.right)) + MARGIN_ON_PLANE - left;
  return { width, height, corner: [top, left] };
}

/** `first` is the number of the first of the boards. Undefined if they are on the plane, and too far apart. */
export function sceneOf(boards: readonly WatchedBoard[], first: number): WatchScene | undefined {
  const numbered = boards.map((board, index) => ({ ...board, number: first + index }));
  if (boards.every(({ corner }) => corner === undefined)) {
    const size = usualSizeOf(boards);
    const sightings = numbered.filter((board) => haveSameSize(board, size));
    return { ...size, corner: [0, 0], isOnPlane: false, sightings };
  }
  const area = areaOnPlane(boards);
  if (cellsIn(area) * boards.length > MOST_CELLS_OF_SCENE) return undefined;
  const sightings = numbered.map((board) => {
    const [top, left] = board.corner ?? [0, 0];
    return { ...board, states: framed(board, area, [top - area.corner[0], left - area.corner[1]]) };
  });
  return { ...area, isOnPlane: true, sightings };
}

/** The area counts from the scene's first cell. */
function partOf(scene: WatchScene, { width, height, corner: [top, left] }: SceneArea): WatchScene {
  const sightings = scene.sightings.map((sighting) => ({
    ...sighting,
    states: framed({ ...scene, states: sighting.states }, { width, height }, [-top, -left]),
  }));
  return { width, height, corner: [scene.corner[0] + top, scene.corner[1] + left], isOnPlane: false, sightings };
}

/** The least area that holds every cell that was ever alive. It counts from the scene's first cell. */
export function inhabitedAreaOf({ width, height, sightings }: WatchScene): SceneArea {
  const bounds = { top: height, left: width, bottom: 0, right: 0 };
  for (const { states } of sightings) {
    for (let row = 0; row < height; row++) {
      const cells = states.subarray(row * width, (row + 1) * width);
      const first = cells.indexOf(1);
      if (first < 0) continue;
      bounds.top = Math.min(bounds.top, row);
      bounds.bottom = Math.max(bounds.bottom, row + 1);
      bounds.left = Math.min(bounds.left, first);
      bounds.right = Math.max(bounds.right, cells.lastIndexOf(1) + 1);
    }
  }
  const { top, left, bottom, right } = bounds;
  return { width: Math.max(0, right - left), height: Math.max(0, bottom - top), corner: [top, left] };
}

/** A part of the boards that may be the program's real board. */
export interface InnerScene {
  readonly scene: WatchScene;
  /** If not, the ring around it can only be padding if it holds copies of the opposite sides. */
  readonly isDeadAround: boolean;
}

/** Programs keep a ring of cells around the board, count from 1, or use one corner of a large array. */
export function innerScenesOf(scene: WatchScene): InnerScene[] {
  const inhabited = inhabitedAreaOf(scene);
  const [top, left] = inhabited.corner;
  const withinRing: SceneArea = { width: scene.width - 2, height: scene.height - 2, corner: [1, 1] };
  const isRingDead =
    top > 0 && left > 0 && top + inhabited.height < scene.height && left + inhabited.width < scene.width;
  const isRingNew = !scene.isOnPlane && !(isRingDead && haveSameSize(inhabited, withinRing));
  return [
    ...(isRingNew ? [{ area: withinRing, isDeadAround: isRingDead }] : []),
    ...(haveSameSize(inhabited, scene) ? [] : [{ area: inhabited, isDeadAround: true }]),
  ]
    .filter(({ area }) => Math.min(area.width, area.height) >= SMALLEST_SIDE)
    .map(({ area, isDeadAround }) => ({ scene: partOf(scene, area), isDeadAround }));
}
