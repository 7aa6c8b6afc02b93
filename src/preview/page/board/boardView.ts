import { countLit } from '../../../core/life/cells/raster';
import type { Grid } from '../../../core/life/edges/topology';
import { abs, cellRect, padded, type Point, type Rect } from '../../../core/life/geometry';
import { TOOLBAR } from '../../../core/messages/page';
import type { Colouring } from '../../protocol/host';
import type { Inspection } from '../../protocol/run';
import type { Frame, Sketch, Update, View } from '../../protocol/worker';
import { type Camera, fitted, Projection, type Screen, shifted } from '../../../core/view/camera';
import type { Rgb } from '../../../core/view/colours';
import { fittedBelow, MARGIN } from '../../../core/view/fitting';
import { SLANTING, slantedScreen, toSlantedScreen } from '../../../core/view/hexagons';
import { type Palette, stateColours } from '../../../core/view/palette';
import { element } from '../dom';
import { Ages, MOST_SHAPES } from './ages';
import { paintCells } from './paintCells';
import { paintEdges } from './paintEdges';
import { paintInspection, paintMarks } from './paintMarks';
import { paintMistakes } from './paintMistakes';
import { paintObjects } from './paintObjects';
import type { Marks } from './scene';
import { css, onThemeChange, readTheme } from './theme';

/** The canvas and its camera. It paints the latest frame at once, wherever the camera has gone since. */
export class BoardView {
  readonly canvas = element('canvas');
  readonly marks: Marks = { highlights: [] };
  colouring: Colouring = 'changes';
  /** Whether the camera keeps the pattern in view. It does until the user moves it. */
  isFollowing = true;
  /** Until the user moves the camera, it is fitted again whenever the panel or the pattern changes. */
  isFitted = true;
  /** Whether a board that a program got wrong is shown as it should have been. */
  showsRight = false;
  camera?: Camera;
  frame?: Frame;
  grid?: Grid;
  /** Stands in for the worker's first frame. */
  sketch?: Sketch;
  private realScreen?: Screen;
  private isHexagonal = false;
  private palette?: Palette;
  private states?: readonly Rgb[];
  private inspection?: Inspection;
  private theme = readTheme();
  private readonly ages = new Ages();
  private readonly context = this.canvas.getContext('2d', { alpha: false });
  private isPaintDue = false;
  private viewNumber = 0;
  private generation = 0n;

  constructor(
    private readonly onView: (view: View) => void,
    private readonly cover: HTMLElement,
    private readonly onColours: (states?: readonly Rgb[]) => void,
  ) {
    const { canvas } = this;
    Object.assign(canvas, { tabIndex: 0, role: 'application', ariaLabel: TOOLBAR.board() });
    canvas.dataset.vscodeContext = JSON.stringify({ webviewSection: 'board', preventDefaultContextMenuItems: true });
    // This box also changes with the pixel ratio.
    new ResizeObserver(
      ([
        {
          devicePixelContentBoxSize: [{ inlineSize, blockSize }],
        },
      ]) => this.resize(inlineSize, blockSize),
    ).observe(canvas, { box: 'device-pixel-content-box' });
    onThemeChange(() => {
      this.theme = readTheme();
      this.mixColours();
      this.paint();
    });
  }

  get projection(): Projection | undefined {
    return this.camera && this.screen && new Projection(this.camera, this.screen);
  }

  private get screen(): Screen | undefined {
    return this.realScreen && this.isHexagonal ? slantedScreen(this.realScreen) : this.realScreen;
  }

  /** The canvas's pixels as those of the projection's screen. */
  onScreen(x: number, y: number): [number, number] {
    return this.isHexagonal ? toSlantedScreen(x, y) : [x, y];
  }

  /** In the projection's pixels. */
  pixelOf({ clientX, clientY }: { clientX: number; clientY: number }): [number, number] {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return this.onScreen(
      ((clientX - left) * this.canvas.width) / width,
      ((clientY - top) * this.canvas.height) / height,
    );
  }

  cellUnder(event: MouseEvent): Point | undefined {
    return this.projection?.pick(...this.pixelOf(event));
  }

  /** A cell's corner and size in CSS pixels. */
  boxOf(cell: Point): number[] {
    return this.projection?.box(cellRect(cell)).map((pixels) => pixels / (this.screen?.pixelRatio ?? 1)) ?? [];
  }

  centreCell(): Point | undefined {
    return this.projection?.cellAt(...this.centre());
  }

  /** Whether the latest frame holds no live cell. */
  get isBlank(): boolean {
    return this.frame !== undefined && countLit(this.frame.cells, 1) === 0;
  }

  /** Without a camera, the pattern is fitted and followed. */
  look(camera?: Camera, isFollowing = !camera): void {
    [this.isFitted, this.isFollowing] = [!camera, isFollowing];
    this.camera = camera ?? this.camera;
    this.sendView(camera);
    this.repaint();
  }

  /** Tells a new worker how the board is looked at. */
  lookAgain(): void {
    this.sendView(this.isFitted ? undefined : this.camera);
  }

  /** Moves the camera to the nearest of some areas, unless one of them is in view. */
  bringIntoView(areas: readonly Rect[]): void {
    const { projection, screen } = this;
    const centre = this.centreCell();
    if (!projection || !screen || !centre || areas.length === 0 || areas.some((area) => projection.showsAll(area)))
      return;
    const distanceTo = ({ left, top }: Rect): bigint => abs(left - centre.x) + abs(top - centre.y);
    const nearest = areas.reduce((best, area) => (distanceTo(area) < distanceTo(best) ? area : best));
    const aim = fitted(padded(nearest, MARGIN), screen);
    this.look({ ...aim, zoom: Math.min(aim.zoom, projection.camera.zoom) });
  }

  /** Moves a fitted board out from under the notices. */
  uncover(): void {
    if (this.isFitted && this.cover.offsetHeight > 0) this.look();
  }

  pan(dx: number, dy: number): void {
    if (this.projection && (dx !== 0 || dy !== 0)) this.look(this.projection.panned(dx, dy));
  }

  zoom(change: number, [x, y] = this.centre()): void {
    // Someone who turned Follow on wants to choose how closely it follows.
    if (this.projection) this.look(this.projection.zoomed(change, x, y), this.isFollowing && !this.isFitted);
  }

  colour(colouring: Colouring): void {
    this.colouring = colouring;
    this.ages.forget();
    if (this.frame) this.ages.update(this.frame, this.generation);
    this.repaint();
  }

  show({ frame, facts, status, shift }: Update): void {
    if (facts) {
      this.grid = facts.grid;
      this.canvas.classList.toggle('stale', facts.isStale);
      this.ages.forget();
      this.palette = facts.palette;
      this.mixColours();
    }
    if (facts && facts.isHexagonal !== this.isHexagonal) {
      this.isHexagonal = facts.isHexagonal;
      this.lookAgain();
    }
    if (shift && this.camera) this.camera = shifted(this.camera, shift);
    this.inspection = typeof status.inspection === 'object' ? status.inspection : undefined;
    if (!frame) return;
    this.sketch = undefined;
    // Left to the garbage collector, the old frames would have it go through the whole window's heap every second.
    this.frame?.cells.buffer.transfer(0);
    this.take(frame, status.generation);
    this.paint();
  }

  repaint(): void {
    if (this.isPaintDue) return;
    this.isPaintDue = true;
    requestAnimationFrame(() => this.isPaintDue && this.paint());
  }

  private take(frame: Frame, generation: bigint): void {
    if (frame.viewNumber === this.viewNumber) [this.camera, this.canvas.ariaBusy] = [frame.camera, null];
    [this.frame, this.generation] = [frame, generation];
    if (this.colouring === 'age' || (this.colouring === 'changes' && frame.cells.length < MOST_SHAPES))
      this.ages.update(frame, generation);
    else this.ages.forget();
  }

  private centre(): [number, number] {
    return this.onScreen(this.canvas.width / 2, this.canvas.height / 2);
  }

  private mixColours(): void {
    this.states = this.palette && stateColours(this.palette, this.theme);
    this.onColours(this.states);
  }

  private sendView(camera: Camera | undefined): void {
    const { screen, isFollowing, sketch } = this;
    if (!screen) return;
    const covered = camera ? 0 : this.cover.offsetHeight * screen.pixelRatio;
    // Without a camera, the board is about to move to wherever the worker fits it.
    this.canvas.ariaBusy = camera ? null : 'true';
    this.onView({ number: ++this.viewNumber, camera, screen, isFollowing, covered });
    if (!sketch || camera) return;
    const { viewport, cells, area, status } = sketch;
    const frame = { viewport, cells, camera: fittedBelow(area, screen, covered), viewNumber: this.viewNumber };
    this.take(frame, status.generation);
  }

  private resize(width: number, height: number): void {
    if (width === 0 || height === 0) return;
    Object.assign(this.canvas, { width, height });
    this.realScreen = { width, height, pixelRatio: width / this.canvas.getBoundingClientRect().width };
    this.lookAgain();
    this.paint();
  }

  private paint(): void {
    const { context, projection, theme, frame, ages, colouring, states, grid, inspection, marks } = this;
    this.isPaintDue = false;
    if (!context) return;
    context.resetTransform();
    context.fillStyle = css(theme.dead);
    context.fillRect(0, 0, this.canvas.width, this.canvas.height);
    if (!projection || !frame) return;
    if (this.isHexagonal) context.setTransform(...SLANTING);
    const scene = { context, projection, theme, frame, ages, colouring, states, grid, inspection, marks };
    const { judged } = frame;
    const cells = judged && this.showsRight ? judged.right : frame.cells;
    // Births and deaths would be taken for marks.
    paintCells(
      judged ? { ...scene, colouring: 'plain', frame: { ...frame, cells } } : scene,
      () => grid && paintEdges(scene, grid),
    );
    if (judged) paintMistakes(scene, frame.cells, judged.right, !this.showsRight);
    if (inspection) paintInspection(scene, inspection);
    paintObjects(scene);
    paintMarks(scene);
  }
}
