import { cellRect, type Point, sum } from '../../../core/life/geometry';
import type { BoardView } from './boardView';
import type { Drag, Tools } from './tools';

const ARROWS: Readonly<Partial<Record<string, readonly [number, number]>>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const PAN_PIXELS = 60;
const CLICK_PIXELS = 4;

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
  private readonly touches = new Map<number, [number, number]>();
  private drag?: Drag;
  private travelled = 0;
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
    canvas.addEventListener(
      'dblclick',
      () => tools.current === 'pan' && !listener.isInspecting() && this.pointer && listener.opened(this.pointer),
    );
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
    if (event.button === 2) return;
    view.canvas.setPointerCapture(event.pointerId);
    this.travelled = 0;
    // What the press starts is settled here, so letting go of a key later never turns panning into drawing.
    const hasPanKey = event.ctrlKey || event.metaKey || event.altKey;
    const isPanning = tools.current === 'pan' || event.button !== 0 || hasPanKey || !event.isPrimary;
    if (isPanning) this.touches.set(event.pointerId, view.pixelOf(event));
    else if (this.pointer) this.drag = tools.begin(this.pointer);
  }

  private move(event: PointerEvent): void {
    const { view, touches } = this;
    const before = touches.get(event.pointerId);
    if (before) {
      const now = view.pixelOf(event);
      const other = [...touches].find(([id]) => id !== event.pointerId)?.[1];
      touches.set(event.pointerId, now);
      this.travelled += Math.hypot(now[0] - before[0], now[1] - before[1]);
      const spread = ([x, y]: [number, number]): number =>
        other ? Math.max(1, Math.hypot(x - other[0], y - other[1])) : 1;
      view.pan((before[0] - now[0]) / touches.size, (before[1] - now[1]) / touches.size);
      if (other) view.zoom(Math.log2(spread(now) / spread(before)), [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
    }
    this.pointer = view.cellUnder(event);
    if (this.pointer && event.isPrimary) this.drag?.to(this.pointer);
    this.listener.pointed(this.pointer);
  }

  private release(event: PointerEvent): void {
    const isClick =
      this.touches.delete(event.pointerId) && event.button === 0 && event.isPrimary && this.travelled < CLICK_PIXELS;
    if (isClick && this.pointer && this.listener.isInspecting()) this.listener.picked(this.pointer);
    if (!event.isPrimary) return;
    this.drag?.end();
    this.drag = undefined;
  }

  /** A trackpad's pinch arrives as a wheel with Ctrl, in much smaller steps. */
  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) this.view.pan(event.deltaX * pixels, 0);
    else
      this.view.zoom(
        Math.max(-1, Math.min(1, (-event.deltaY * pixels) / (event.ctrlKey ? 70 : 240))),
        this.view.pixelOf(event),
      );
    this.listener.pointed((this.pointer = this.view.cellUnder(event)));
  }

  private key(event: KeyboardEvent): void {
    const { view, tools, listener } = this;
    const arrow = ARROWS[event.key];
    const here = view.marks.cursor ?? view.centreCell();
    if (!here || event.ctrlKey || event.metaKey || event.altKey || (!arrow && event.key !== 'Enter')) return;
    event.preventDefault();
    if (!arrow) {
      if (tools.current === 'draw') tools.begin(here)?.end();
      else if (listener.isInspecting()) listener.picked(here);
      else listener.opened(here);
      return;
    }
    const by = { x: BigInt(arrow[0]), y: BigInt(arrow[1]) };
    // A command may have selected something that the page has yet to hear of, so the host is always told.
    if (!event.shiftKey) tools.nudge(by);
    if (tools.hasSelection && !event.shiftKey) view.marks.cursor = undefined;
    else if (tools.current === 'pan' && !listener.isInspecting())
      view.pan(...view.onScreen(arrow[0] * PAN_PIXELS * devicePixelRatio, arrow[1] * PAN_PIXELS * devicePixelRatio));
    else {
      if (!tools.hasSelection || !view.marks.cursor) this.anchor = here;
      const cursor = sum(here, by);
      if (event.shiftKey) tools.select(this.anchor ?? here, cursor);
      this.moveCursor(cursor, arrow);
    }
  }

  private moveCursor(cursor: Point, [dx, dy]: readonly [number, number]): void {
    const { view } = this;
    view.marks.cursor = cursor;
    const { projection } = view;
    if (projection?.showsAll(cellRect(cursor)) === false) view.pan(dx * projection.scale, dy * projection.scale);
    this.listener.pointed(cursor);
    view.repaint();
  }
}
