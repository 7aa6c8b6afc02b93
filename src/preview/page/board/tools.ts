import type { Gesture } from '../../../core/editing/gestures';
import type { Cell } from '../../../core/life/cells/cells';
import { clipOf } from '../../../core/life/edges/topology';
import { abs, cellRect, contains, difference, keyOf, max, type Point, sum } from '../../../core/life/geometry';
import { EDITING, EDITING_LABELS as LABELS } from '../../../core/messages/topics/editing';
import { RECORDINGS } from '../../../core/messages/topics/recordings';
import type { MadeGesture, SelectionMessage } from '../../protocol/editing';
import type { Facts } from '../../protocol/run';
import type { Update } from '../../protocol/worker';
import type { Controls } from '../controls';
import type { Notice, Notices } from '../notices';
import type { BoardView } from './boardView';
import { Outbox, type SendGesture } from './outbox';
import { shownState } from './scene';

export type Tool = 'pan' | 'draw' | 'select';

/** A gesture under way. */
export interface Drag {
  to(cell: Point): void;
  end(): void;
}

export interface ToolsListener {
  readonly sendGesture: SendGesture;
  choseTool(tool: Tool): void;
}

type DrawingSurface = Pick<BoardView, 'canvas' | 'marks' | 'frame' | 'grid' | 'projection' | 'repaint'>;

/** `dividend / divisor`, to the nearest whole number. The divisor is positive. */
function roundedQuotient(dividend: bigint, divisor: bigint): bigint {
  return (dividend * 2n + (dividend > 0n ? divisor : -divisor)) / (divisor * 2n);
}

/** A line without gaps, since a fast pointer skips cells. */
function* between(from: Point, to: Point): Generator<Point> {
  const steps = max(max(abs(to.x - from.x), abs(to.y - from.y)), 1n);
  const { x: dx, y: dy } = difference(to, from);
  for (let step = 0n; step <= steps; step++)
    yield sum(from, { x: roundedQuotient(dx * step, steps), y: roundedQuotient(dy * step, steps) });
}

function whyBoardIsNotText({ isJudgesReading, isStale, rule }: Facts): string | undefined {
  if (isJudgesReading) return RECORDINGS.cannotDraw().text;
  return isStale || rule === '' ? LABELS.correctTextFirst() : undefined;
}

/**
 * Drawing and selecting. A finished gesture goes to the host, which edits the text; the board then follows the text.
 */
export class Tools {
  current: Tool = 'pan';
  /** The state that a stroke paints. One that starts on a cell in that state erases. */
  pen = 1;
  /** Why the document cannot be edited, if it cannot. */
  private cannotDraw?: string;
  private readonly outbox: Outbox;
  private underWay?: MadeGesture;
  /** Why the board is not what the text says, if it is not. */
  private whyNotText?: string;
  private isAtSeed = true;

  constructor(
    private readonly view: DrawingSurface,
    private readonly notices: Pick<Notices, 'set'>,
    private readonly controls: Pick<Controls, 'run' | 'execute'>,
    private readonly listener: ToolsListener,
  ) {
    this.outbox = new Outbox(listener.sendGesture);
  }

  get hasSelection(): boolean {
    return this.view.marks.outlook?.selection !== undefined || this.outbox.awaits('paste');
  }

  choose(tool: Tool): void {
    this.showTool(tool);
    if (tool !== 'select') this.send({ kind: 'deselect' });
    this.notices.set('passing', undefined);
    if (tool === 'draw') this.checkDrawing();
  }

  toggle(tool: Tool): void {
    this.choose(this.current === tool ? 'pan' : tool);
  }

  /** Without a reason, drawing is allowed again. */
  forbidDrawing(reason: string | undefined): void {
    if (this.cannotDraw && !reason) this.notices.set('passing', undefined);
    this.cannotDraw = reason;
  }

  select(from: Point, to: Point): void {
    this.send({ kind: 'select', from, to });
  }

  show({ facts, status, shift }: Update): void {
    const { marks } = this.view;
    const wasAtSeed = this.isAtSeed;
    this.isAtSeed = status.generation === status.seedGeneration && status.motion !== 'playing';
    if (shift) marks.cursor &&= sum(marks.cursor, shift);
    if (facts) {
      this.whyNotText = whyBoardIsNotText(facts);
      this.outbox.reach(facts.revision);
    }
    if (facts || wasAtSeed !== this.isAtSeed) this.refresh();
  }

  receive(message: SelectionMessage): void {
    this.outbox.receive(message);
    if (message.refusal) this.refuse(message.refusal);
    this.refresh();
  }

  /** The gesture that the current tool starts at that cell, if any. */
  begin(cell: Point): Drag | undefined {
    if (this.current !== 'draw') return this.follow(cell, (from, to) => ({ kind: 'drag', from, to }));
    return this.checkDrawing() ? this.paint(cell) : undefined;
  }

  act(kind: 'cut' | 'copy'): void {
    this.send({ kind });
  }

  nudge(by: Point): void {
    this.send({ kind: 'nudge', by });
  }

  paste(text: string | undefined, pointer: Point): void {
    // What the clipboard held a moment ago is out of date while a cut or a copy is on its way.
    this.send({ kind: 'paste', text: this.outbox.awaits('cut', 'copy') ? undefined : text, pointer });
  }

  private send(gesture: Gesture, numbering = this.outbox.numbering): void {
    // An arrow key sends a nudge even when it only pans, and then the notice stays.
    if (gesture.kind !== 'nudge' || this.hasSelection) this.notices.set('passing', undefined);
    this.outbox.send(gesture, numbering);
    this.refresh();
  }

  private showTool(tool: Tool): void {
    this.current = tool;
    this.view.canvas.dataset.tool = tool;
    this.listener.choseTool(tool);
  }

  private refresh(): void {
    const { view } = this;
    const outlook = this.outbox.outlook(view.grid, this.underWay);
    const { selection } = outlook;
    // The floating cells are the seed's, and another generation does not have them.
    view.marks.outlook = this.isAtSeed ? outlook : { ...outlook, selection: selection && { area: selection.area } };
    const count = selection?.floating?.count;
    view.canvas.ariaDescription = count ? LABELS.floating({ count }) : null;
    if (selection && this.current !== 'select') this.showTool('select');
    view.repaint();
  }

  private refuse({ code, text }: NonNullable<SelectionMessage['refusal']>): void {
    const { controls, notices } = this;
    const choice = (act: () => void) => (): void => {
      notices.set('passing', undefined);
      act();
    };
    let actions: Notice['actions'];
    if (code === 'editing.notAtSeed') {
      controls.run({ type: 'pause' });
      actions = {
        [LABELS.backToSeed()]: choice(() => controls.run({ type: 'reset' })),
        [LABELS.useAsSeed()]: choice(() => controls.execute('useAsSeed')),
      };
    } else if (code === 'editing.outsideBoard' || code === 'editing.largerThanBoard') {
      actions = { [LABELS.resizeBoard()]: choice(() => controls.execute('resizeBoard')) };
    }
    notices.set('passing', { severity: actions ? 'info' : 'warning', text, actions });
  }

  /**
   * Gives whether the user may draw, and says why not. The host would refuse too, but only after the stroke was shown.
   */
  private checkDrawing(): boolean {
    const reason = this.cannotDraw ?? this.whyNotText;
    if (reason) this.notices.set('passing', { severity: 'warning', text: reason });
    else if (!this.isAtSeed) this.refuse(EDITING.notAtSeed());
    return !reason && this.isAtSeed;
  }

  /**
   * Shows the gesture as the pointer moves, and sends it at the end. `extend` gets cells as they were numbered at the
   * start.
   */
  private follow(start: Point, extend: (from: Point, to: Point) => Gesture): Drag {
    const { numbering } = this.outbox;
    const to = (cell: Point): void => {
      const shift = difference(numbering.origin, this.outbox.numbering.origin);
      this.underWay = { gesture: extend(start, sum(cell, shift)), numbering };
      this.refresh();
    };
    const end = (): void => {
      const gesture = this.underWay?.gesture;
      this.underWay = undefined;
      if (gesture?.kind === 'paint' && gesture.cells.length === 0) this.refuse(EDITING.outsideBoard());
      else if (gesture) this.send(gesture, numbering);
    };
    to(start);
    return { to, end };
  }

  private paint(start: Point): Drag | undefined {
    const { view } = this;
    const wet = view.marks.outlook?.wet.findLast((cell) => keyOf(cell) === keyOf(start));
    const old = wet?.state ?? (view.frame && shownState(view.frame, start));
    if (old === undefined) {
      this.notices.set('passing', { severity: 'info', text: LABELS.zoomInToDraw() });
      return undefined;
    }
    const { grid } = view;
    const isOnBoard = (place: Point): boolean => !grid || contains(clipOf(grid, cellRect(place)), place);
    const state = old === this.pen ? 0 : this.pen;
    const cells = new Map<string, Cell>();
    let last = start;
    return this.follow(start, (_start, end) => {
      // If the user zooms far out in the middle of a stroke, a line could have millions of cells.
      const line = view.projection?.shift === 0 ? between(last, end) : [];
      for (const place of line) if (isOnBoard(place)) cells.set(keyOf(place), { ...place, state });
      last = end;
      return { kind: 'paint', cells: [...cells.values()] };
    });
  }
}
