import { countLit } from '../../core/life/cells/raster';
import { padded, type Point, type Rect } from '../../core/life/geometry';
import type { View } from '../protocol/worker';
import type { Clock } from '../../core/simulation/scheduler';
import { type Camera, fitted, Projection, shifted } from '../../core/view/camera';
import { areaToFit, fittedBelow, MARGIN, wholeBoard } from '../../core/view/fitting';
import type { Board } from './board';

/** Following zooms out by this much more than it must, so that it need not do so again at once. */
const SPARE_ZOOM = 0.4;
/** Following zooms back in once the pattern has become this much smaller than the view. */
const SLACK_ZOOM = 2;
/** Looking for escaped ships may take a tenth of the time of play, and must not delay Pause. */
const PLAY_PER_LOOK = 10;
const WHILE_PLAYING = { mostCells: 20_000n, mostShips: 40 };
const AT_REST = { mostCells: 2_000_000n, mostShips: 600 };

const isAtRest = ({ run }: Board): boolean => !run || run.motion === 'paused';

/** Aims the camera wherever the user has left that to us: to fit the pattern, and to keep it in view as it runs. */
export class CameraOperator {
  private camera?: Camera;
  /** What was on the board when the camera was last aimed. */
  private seen?: { readonly seedVersion: number; readonly generation: bigint; readonly isAtRest: boolean };
  private nextLook = 0;

  constructor(
    readonly view: View,
    private readonly clock: Clock,
  ) {
    this.camera = view.camera;
  }

  /** All the cells have moved by that much. */
  shift(by: Point): void {
    this.camera &&= shifted(this.camera, by);
  }

  aim(board: Board): Camera {
    const { seen } = this;
    const now = { seedVersion: board.seedVersion, generation: board.generation, isAtRest: isAtRest(board) };
    this.seen = now;
    if (!this.camera) return (this.camera = this.fit(board, this.subjectOn(board) ?? board.bounds));
    const hasRun = now.generation !== seen?.generation || (now.isAtRest && !seen.isAtRest);
    const hasNewSeed = now.seedVersion !== seen?.seedVersion && !this.isDrawnInView(board, this.camera);
    if (this.view.isFollowing && (hasRun || hasNewSeed)) this.camera = this.follow(board, this.camera);
    return this.camera;
  }

  /** Drawing leaves the camera alone while the cells are in view, or the board would slide under the pen. */
  private isDrawnInView({ isJustDrawn, bounds }: Board, camera: Camera): boolean {
    return isJustDrawn && (!bounds || new Projection(camera, this.view.screen).showsAll(bounds));
  }

  private fit(board: Board, subject: Rect | undefined): Camera {
    const { screen, covered } = this.view;
    return fittedBelow(areaToFit(board.seed.grid, subject), screen, covered);
  }

  private follow(board: Board, camera: Camera): Camera {
    const { view } = this;
    const { bounds } = board;
    if (!view.camera && (wholeBoard(board.seed.grid) || (bounds && !board.hasLeftSeed))) return this.fit(board, bounds);
    if (!bounds) return camera;
    const projection = new Projection(camera, view.screen);
    const closest = view.camera?.zoom ?? Infinity;
    const aimAt = (subject: Rect): Camera => {
      const aim = fitted(padded(subject, view.camera ? 2n : MARGIN), view.screen);
      const isTight = aim.zoom < camera.zoom - SPARE_ZOOM / 2;
      return { ...aim, zoom: Math.min(closest, isTight ? aim.zoom - SPARE_ZOOM : aim.zoom) };
    };
    const isFramed = (subject: Rect): boolean =>
      projection.showsAll(subject) && aimAt(subject).zoom < camera.zoom + SLACK_ZOOM;
    // At rest there is time to see whether the view is only so wide because of ships.
    const isWorthALook = isAtRest(board) && board.population <= WHILE_PLAYING.mostCells;
    if (isFramed(bounds) && !isWorthALook) return camera;
    const subject = this.subjectOn(board);
    if (subject) return isFramed(subject) ? camera : aimAt(subject);
    return projection.showsAll(bounds) || countLit(board.draw(projection.viewport), 1) === 0 ? aimAt(bounds) : camera;
  }

  /** What is worth seeing. Undefined if it would take too long to tell. */
  private subjectOn(board: Board): Rect | undefined {
    if (!board.hasLeftSeed) return board.bounds;
    const isMoving = !isAtRest(board);
    const { mostCells, mostShips } = isMoving && this.camera ? WHILE_PLAYING : AT_REST;
    const start = this.clock.now();
    if (board.population > mostCells || (isMoving && start < this.nextLook)) return undefined;
    const subject = board.homeBounds(mostShips);
    this.nextLook = start + (this.clock.now() - start) * PLAY_PER_LOOK;
    return subject;
  }
}
