import { cellRect, type Point, sum } from '../../../core/life/geometry';
import type { BoardView, Pixel } from './boardView';
import type { Drag, Tools } from './tools';

type Arrow = readonly [dx: number, dy: number];

const ARROWS: Readonly<Partial<Record<string, Arrow>>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const LEFT_BUTTON = 0;
const RIGHT_BUTTON = 2;
/** How far an arrow key pans. */
const PAN_PIXELS = 60;
/** A press that travels further than this is no click. */
const CLICK_PIXELS = 4;
/** Some wheels count in lines. */
const PIXELS_PER_LINE = 30;
/**
 * How far the wheel turns to double the size of a cell. A trackpad's pinch comes as a wheel with Ctrl, in smaller
 * steps.
 */
const PIXELS_PER_DOUBLING = { wheel: 240, pinch: 70 };

const distance = (a: Pixel, b: Pixel): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

function hasModifier({ ctrlKey, metaKey, altKey }: KeyboardEvent | PointerEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

export interface InputListener {
  isInspecting(): boolean;
  pointed(cell: Point | undefined): void;
  /** A click with no tool, or Enter, while the inspector is open. */
  picked(cell: Point): void;
  /** A double click with no tool. */
  opened(cell: Point): void;
}

/** The pointer, the wheel, and the keys that only make sense on the canvas. All other keys are VS Code commands. */
export class BoardInput {
  /** The cell that a command from the context menu or the keyboard is about. */
  pointer?: Point;
  /** The pointers that are panning, by id, with where each last was. Two of them pinch. */
  private readonly touches = new Map<number, Pixel>();
  private drag?: Drag;
  private travelled = 0;
  /** The corner at which a selection by Shift and the arrows began. */
  private anchor?: Point;

  constructor(
    private readonly view: BoardView,
    private readonly tools: Tools,
    private readonly listener: InputListener,
  ) {
    const { canvas } = view;
    canvas.addEventListener('pointerdown', (event) => this.press(event));
    canvas.addEventListener('pointermove', (event) => this.move(event));
    canvas.addEventListener('pointerup', (event) => this.release(event));
    // A menu that opens, or takes the focus when Alt is released, can keep the button's release from the page.
    canvas.addEventListener('lostpointercapture', (event) => this.release(event));
    canvas.addEventListener('contextmenu', () => this.touches.clear());
    canvas.addEventListener('pointerleave', () => listener.pointed(view.marks.cursor));
    canvas.addEventListener('dblclick', () => this.doubleClick());
    canvas.addEventListener('wheel', (event) => this.wheel(event), { passive: false });
    // The focus falls to the body whenever the control that had it goes away. The keys are then the board's.
    document.addEventListener('keydown', (event) => {
      if (event.target === canvas || event.target === document.body) this.key(event);
    });
  }

  private press(event: PointerEvent): void {
    const { view, tools } = this;
    view.canvas.focus();
    view.marks.cursor = undefined;
    this.pointer = view.cellUnder(event);
    if (event.button === RIGHT_BUTTON) return;
    view.canvas.setPointerCapture(event.pointerId);
    this.travelled = 0;
    // What the press starts is settled here, so letting go of a key later never turns panning into drawing.
    const isPanning = tools.current === 'pan' || event.button !== LEFT_BUTTON || hasModifier(event) || !event.isPrimary;
    if (isPanning) this.touches.set(event.pointerId, view.pixelOf(event));
    else if (this.pointer) this.drag = tools.begin(this.pointer);
  }

  private move(event: PointerEvent): void {
    this.panWith(event);
    this.pointer = this.view.cellUnder(event);
    if (this.pointer && event.isPrimary) this.drag?.to(this.pointer);
    this.listener.pointed(this.pointer);
  }

  private panWith(event: PointerEvent): void {
    const { view, touches } = this;
    const before = touches.get(event.pointerId);
    if (!before) return;
    const now = view.pixelOf(event);
    touches.set(event.pointerId, now);
    this.travelled += distance(before, now);
    view.pan((before[0] - now[0]) / touches.size, (before[1] - now[1]) / touches.size);
    const other = [...touches].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return;
    const spread = (finger: Pixel): number => Math.max(1, distance(finger, other));
    const middle: Pixel = [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2];
    view.zoom(Math.log2(spread(now) / spread(before)), middle);
  }

  private release(event: PointerEvent): void {
    const wasPanning = this.touches.delete(event.pointerId);
    if (!event.isPrimary) return;
    const isClick = wasPanning && event.button === LEFT_BUTTON && this.travelled < CLICK_PIXELS;
    if (isClick && this.pointer && this.listener.isInspecting()) this.listener.picked(this.pointer);
    this.drag?.end();
    this.drag = undefined;
  }

  private doubleClick(): void {
    if (this.pointer && this.isOnlyLooking()) this.listener.opened(this.pointer);
  }

  private isOnlyLooking(): boolean {
    return this.tools.current === 'pan' && !this.listener.isInspecting();
  }

  private wheel(event: WheelEvent): void {
    const { view } = this;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
      view.pan(event.deltaX * unit, 0);
    } else {
      const doublings = (-event.deltaY * unit) / PIXELS_PER_DOUBLING[event.ctrlKey ? 'pinch' : 'wheel'];
      view.zoom(Math.max(-1, Math.min(1, doublings)), view.pixelOf(event));
    }
    this.pointer = view.cellUnder(event);
    this.listener.pointed(this.pointer);
  }

  private key(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const isOurs = (arrow !== undefined || event.key === 'Enter') && !hasModifier(event);
    const here = this.view.marks.cursor ?? this.view.centreCell();
    if (!isOurs || !here) return;
    event.preventDefault();
    if (arrow) this.pressArrow(arrow, here, event.shiftKey);
    else this.pressEnter(here);
  }

  private pressEnter(here: Point): void {
    const { tools, listener } = this;
    if (tools.current === 'draw') tools.begin(here)?.end();
    else if (listener.isInspecting()) listener.picked(here);
    else listener.opened(here);
  }

  /**
   * An arrow moves the selection if there is one. Otherwise it pans, or with a tool or the inspector moves the cursor.
   */
  private pressArrow(arrow: Arrow, here: Point, hasShift: boolean): void {
    const { view, tools } = this;
    const [dx, dy] = arrow;
    const by = { x: BigInt(dx), y: BigInt(dy) };
    // A command may have selected something that the page has yet to hear of, so the host is always told.
    if (!hasShift) tools.nudge(by);
    if (tools.hasSelection && !hasShift) {
      view.marks.cursor = undefined;
    } else if (this.isOnlyLooking()) {
      const pixels = PAN_PIXELS * window.devicePixelRatio;
      view.pan(...view.onScreen(dx * pixels, dy * pixels));
    } else {
      if (!tools.hasSelection || !view.marks.cursor) this.anchor = here;
      const cursor = sum(here, by);
      if (hasShift) tools.select(this.anchor ?? here, cursor);
      this.moveCursor(cursor, arrow);
    }
  }

  private moveCursor(cursor: Point, [dx, dy]: Arrow): void {
    const { view } = this;
    view.marks.cursor = cursor;
    const { projection } = view;
    if (projection && !projection.showsAll(cellRect(cursor))) view.pan(dx * projection.scale, dy * projection.scale);
    this.listener.pointed(cursor);
    view.repaint();
  }
}
