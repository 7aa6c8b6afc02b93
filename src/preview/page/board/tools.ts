import type { Cell } from '../../../core/life/cells/cells';
import { clipOf } from '../../../core/life/edges/topology';
import { abs, cellRect, contains, difference, keyOf, max, type Point, sum } from '../../../core/life/geometry';
import { EDITING, EDITING_LABELS as LABELS } from '../../../core/messages/editing';
import type { Gesture, GestureMessage, SelectionMessage } from '../../protocol/editing';
import type { Update } from '../../protocol/worker';
import type { Controls } from '../controls';
import { tellHost } from '../host';
import type { Notice, Notices } from '../notices';
import type { BoardView } from './boardView';
import { Outbox } from './outbox';
import { shownState } from './scene';

export type Tool = 'pan' | 'draw' | 'select';

/** A gesture under way. */
export interface Drag {
  to(cell: Point): void;
  end(): void;
}

function* between(from: Point, to: Point): Generator<Point> {
  const steps = max(max(abs(to.x - from.x), abs(to.y - from.y)), 1n);
  const along = (start: bigint, end: bigint, step: bigint): bigint =>
    start + ((end - start) * step * 2n + (end > start ? steps : -steps)) / (steps * 2n);
  for (let step = 0n; step <= steps; step++) yield { x: along(from.x, to.x, step), y: along(from.y, to.y, step) };
}

/** Drawing and selecting. A finished gesture goes to the host, which edits the text; the board then follows the text. */
export class Tools {
  current: Tool = 'pan';
  /** The state that a stroke paints. One that starts on a cell in that state erases. */
  pen = 1;
  /** Why the document cannot be edited, if it cannot. */
  cannotDraw?: string;
  private readonly outbox = new Outbox(tellHost);
  private underWay?: Pick<GestureMessage, 'gesture' | 'numbering'>;
  private isStale = false;
  private isAtSeed = true;

  constructor(
    private readonly view: BoardView,
    private readonly notices: Notices,
    private readonly controls: Controls,
    private readonly onTool: (tool: Tool) => void,
  ) {}

  get hasSelection(): boolean {
    return this.view.marks.outlook?.selection !== undefined || this.outbox.awaits('paste');
  }

  choose(tool: Tool): void {
    this.showTool(tool);
    if (tool !== 'select') this.send({ kind: 'deselect' });
    this.notices.set('passing', undefined);
    if (tool === 'draw') this.mayDraw();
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
      this.isStale = facts.isStale || facts.rule === '';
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
    return this.mayDraw() ? this.paint(cell) : undefined;
  }

  act(kind: 'cut' | 'copy'): void {
    this.send({ kind });
  }

  nudge(by: Point): void {
    this.send({ kind: 'nudge', by });
  }

  paste(text: string | undefined, pointer: Point | undefined): void {
    const at = this.view.marks.cursor ?? pointer ?? this.view.centreCell();
    // What the clipboard held a moment ago is out of date while a cut or a copy is on its way.
    if (at) this.send({ kind: 'paste', text: this.outbox.awaits('cut', 'copy') ? undefined : text, pointer: at });
  }

  private send(gesture: Gesture, numbering = this.outbox.numbering): void {
    if (gesture.kind !== 'nudge' || this.hasSelection) this.notices.set('passing', undefined);
    this.outbox.send(gesture, numbering);
    this.refresh();
  }

  private showTool(tool: Tool): void {
    this.current = this.view.canvas.dataset.tool = tool;
    this.onTool(tool);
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
        [LABELS.useAsSeed()]: choice(() => controls.host('useAsSeed')),
      };
    } else if (code === 'editing.outsideBoard' || code === 'editing.largerThanBoard') {
      actions = { [LABELS.resizeBoard()]: choice(() => controls.host('resizeBoard')) };
    }
    notices.set('passing', { severity: actions ? 'info' : 'warning', text, actions });
  }

  /** The host would refuse too, but only after the stroke had been shown. */
  private mayDraw(): boolean {
    const reason = this.cannotDraw ?? (this.isStale ? LABELS.correctTextFirst() : undefined);
    if (reason) this.notices.set('passing', { severity: 'warning', text: reason });
    else if (!this.isAtSeed) this.refuse(EDITING.notAtSeed());
    return !reason && this.isAtSeed;
  }

  /** Shows the gesture as the pointer moves, and sends it at the end. `extend` is given the cells of the board as it was. */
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
    if (old === undefined) return void this.notices.set('passing', { severity: 'info', text: LABELS.zoomInToDraw() });
    const { grid } = view;
    const state = old === this.pen ? 0 : this.pen;
    const cells = new Map<string, Cell>();
    let last = start;
    return this.follow(start, (_start, end) => {
      for (const place of view.projection?.shift === 0 ? between(last, end) : [])
        if (!grid || contains(clipOf(grid, cellRect(place)), place)) cells.set(keyOf(place), { ...place, state });
      last = end;
      return { kind: 'paint', cells: [...cells.values()] };
    });
  }
}
