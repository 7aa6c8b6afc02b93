import { NOTICE } from '../../core/messages/page';
import type { Binding, HostCommand, ToPage, ViewCommand } from '../protocol/host';
import type { Facts, RunCommand } from '../protocol/run';
import type { Update } from '../protocol/worker';
import { BoardView } from './board/boardView';
import { BoardInput } from './board/input';
import { shownState } from './board/scene';
import { Tools } from './board/tools';
import { CensusPanel } from './census/censusPanel';
import { ObjectHints } from './census/objectHints';
import { situationOf } from './census/situation';
import { CheckPanel } from './checkPanel';
import type { Controls } from './controls';
import { element } from './dom';
import { onClipboard, saveState, tellHost } from './host';
import { HostWatch } from './hostWatch';
import { InspectorPanel } from './inspector/inspectorPanel';
import { Legend } from './legend';
import { Notices } from './notices';
import { RunLink } from './runLink';
import { StatusLine } from './statusLine';
import { Timeline } from './timeline';
import { Toolbar } from './toolbar';
import { startWorker } from './worker';

const SAVE_EVERY_MS = 250;

/** Puts the parts of the page together, and shows them what the run reports. The run itself lives in the worker. */
export class Page implements Controls {
  private readonly link = new RunLink(startWorker, {
    tellHost,
    show: (update) => this.show(update),
    refused: ({ text }) => this.notices.set('passing', { severity: 'warning', text }),
    restarted: (text, hasGivenUp) => {
      this.notices.set('restart', { severity: hasGivenUp ? 'error' : 'warning', text });
      this.board.lookAgain();
    },
  });
  private readonly notices = new Notices(this);
  private readonly board = new BoardView(
    (view) => {
      this.link.look(view);
      this.toolbar.showFollowing(view.isFollowing);
    },
    this.notices.root,
    (states) => this.legend.showColours(states),
  );
  private readonly toolbar = new Toolbar(this);
  private readonly timeline = new Timeline(this);
  private readonly statusLine = new StatusLine(this);
  private readonly inspector = new InspectorPanel(this, () => this.save());
  private readonly census = new CensusPanel(this.link, this.board, (isOpen) => {
    this.toolbar.showCensus(isOpen);
    this.save();
  });
  private readonly hints = new ObjectHints(this.link, this.board);
  private readonly check = new CheckPanel(this, (showsRight) => {
    this.board.showsRight = showsRight;
    this.board.repaint();
  });
  private readonly legend = new Legend((state, isWanted) => {
    this.tools.pen = state;
    tellHost({ type: 'pen', state });
    // With a selection, the state may be meant for filling it.
    if (isWanted && !this.tools.hasSelection) this.tools.choose('draw');
  });
  private readonly tools = new Tools(this.board, this.notices, this, (tool) => this.toolbar.showTool(tool));
  private readonly input = new BoardInput(this.board, this.tools, {
    isInspecting: () => this.link.start.isInspecting,
    pointed: (cell) => {
      const { frame } = this.board;
      this.statusLine.showPointer(cell, this.legend.describe(cell && frame && shownState(frame, cell)));
      this.check.point(cell, this.board);
      // The card would cover the cells that are being drawn, explained or asked about.
      const isBusy = this.tools.current === 'draw' || !this.check.hover.hidden || this.link.start.isInspecting;
      this.hints.point(isBusy ? undefined : cell);
    },
    picked: (cell) => this.run({ type: 'runToCell', cell }),
    opened: (cell) => tellHost({ type: 'revealCell', cell }),
  });
  private readonly hostWatch = new HostWatch((isSilent) =>
    this.notices.set('host', isSilent && { severity: 'error', text: NOTICE.hostSilent() }),
  );
  private binding?: Binding;
  /** Whether the notices that the next update brings may cover the board. */
  private isNewPattern = true;
  private isComparing = false;
  /** How often the source has been read. */
  private readings = 0;
  private rests = 0;
  private isSaveDue = false;

  constructor() {
    const { toolbar, board, notices, inspector, timeline, statusLine } = this;
    const stage = element(
      'div',
      'stage',
      board.canvas,
      notices.root,
      statusLine.pointer,
      statusLine.verdict,
      this.check.hover,
      this.hints.hover,
    );
    document.body.append(
      toolbar.root,
      toolbar.notes,
      this.legend.root,
      element('main', '', stage, inspector.root, this.census.root),
      this.check.root,
      timeline.root,
      statusLine.root,
    );
    document.body.dataset.vscodeContext = JSON.stringify({ preventDefaultContextMenuItems: true });
    onClipboard((command) => this.view(command));
    const focusBoard = (): void => {
      if (document.hasFocus() && document.activeElement === document.body) board.canvas.focus();
    };
    window.addEventListener('focus', focusBoard);
    // The page may have been given the focus before this script ran.
    focusBoard();
    document.addEventListener('keydown', ({ key }) => key === 'Escape' && this.closeCards());
    window.addEventListener('blur', () => this.isSaveDue && this.save());
    // A click on a button leaves the keys with the board, so that Space plays instead of pressing the button again.
    document.addEventListener('mousedown', (event) => {
      if (!(event.target instanceof Element && event.target.closest('button'))) return;
      event.preventDefault();
      board.canvas.focus({ focusVisible: false, preventScroll: true });
    });
  }

  run(command: RunCommand): void {
    this.noteCommand(command);
    this.link.run(command);
  }

  host(command: HostCommand): void {
    tellHost({ type: 'execute', command });
  }

  view(command: ViewCommand): void {
    const { board, tools } = this;
    const cell = board.marks.cursor ?? this.input.pointer ?? board.centreCell();
    switch (command.type) {
      case 'fit':
        return board.look();
      case 'zoomIn':
      case 'zoomOut':
        return board.zoom(command.type === 'zoomIn' ? 1 : -1);
      case 'toggleFollow':
        return board.look(board.camera, !board.isFollowing);
      case 'colour':
        return board.colour(command.colouring);
      case 'toggleInspector':
        return this.run({ type: 'toggleInspector' });
      case 'toggleCensus':
        return this.census.toggle();
      case 'identify':
        return this.census.identify();
      case 'showCode':
        return void this.inspector.root.classList.toggle('without-code', !command.isOn);
      case 'toggleDraw':
        return tools.choose(tools.current === 'draw' ? 'pan' : 'draw');
      case 'toggleSelect':
        return tools.choose(tools.current === 'select' ? 'pan' : 'select');
      case 'escape':
        return tools.choose('pan');
      case 'paste':
        return tools.paste(command.text, this.input.pointer);
      case 'goToText':
        return cell && tellHost({ type: 'revealCell', cell });
      case 'runToCell':
        return cell && this.run({ type: 'runToCell', cell });
      default:
        return tools.act(command.type);
    }
  }

  fromHost(message: ToPage): void {
    const { board, link } = this;
    this.hostWatch.hear();
    switch (message.type) {
      case 'pong':
        return;
      case 'source': {
        const { source, start } = message;
        this.binding = message.binding;
        if (!start) return link.load(source);
        const { generation, events, speed, isInspecting } = start;
        board.colouring = start.colouring;
        this.inspector.showsPython ||= start.showsPython === true;
        this.isNewPattern = true;
        this.notices.set('passing', undefined);
        link.load(source, { generation, events, speed, isInspecting });
        board.sketch = undefined;
        if (start.census) this.census.restore(start.census);
        return start.camera && !start.isFitted ? board.look(start.camera, start.isFollowing) : board.look();
      }
      case 'sketch':
        [board.sketch, board.colouring] = [message.sketch, message.colouring];
        link.foresee(message.sketch);
        return board.look();
      case 'edit':
        return link.edit(message);
      case 'binding':
        this.binding = message.binding;
        if (this.tools.cannotDraw && !message.cannotDraw) this.notices.set('passing', undefined);
        this.tools.cannotDraw = message.cannotDraw;
        this.notices.set('gone', message.whyGone !== undefined && { severity: 'warning', text: message.whyGone });
        return this.save();
      case 'view':
        return this.view(message.command);
      case 'highlight':
        board.marks.highlights = message.regions;
        return board.repaint();
      case 'selection':
        this.tools.receive(message);
        return this.showSituation();
      default:
        if (message.type === 'command') this.noteCommand(message.command);
        return link.order(message);
    }
  }

  private closeCards(): void {
    this.check.point(undefined, this.board);
    this.hints.point(undefined);
  }

  private noteCommand(command: RunCommand): void {
    const isMove = ['play', 'togglePlay', 'toggleStroll', 'step', 'goTo', 'runToCell', 'reset', 'useProgram'].includes(
      command.type,
    );
    if (isMove) this.notices.set('passing', undefined);
    if (command.type === 'step') tellHost({ type: 'moved', stride: command.stride });
    else if (command.type === 'play' || command.type === 'togglePlay')
      tellHost({ type: 'moved', stride: 'generation' });
  }

  private show(update: Update): void {
    const { status, facts, frame, answers } = update;
    const { board, notices } = this;
    const isAtRest = status.motion === 'paused';
    // Panning brings sixty updates a second that hold nothing new but their frames.
    const isNews = !isAtRest || facts !== undefined || answers.length > 0 || status.rests !== this.rests;
    this.rests = status.rests;
    if (facts) this.showFacts(facts);
    board.show(update);
    if (isNews) this.showRun(update);
    this.check.show(update);
    this.showSituation();
    notices.showOutOfView(status.population > 0n && board.isBlank);
    if (this.isNewPattern || (status.difference && !this.isComparing)) board.uncover();
    [this.isNewPattern, this.isComparing] = [false, status.difference !== undefined];
    if (frame) requestAnimationFrame(() => this.link.painted());
    if (isAtRest && isNews) this.save();
    else this.saveSoon();
  }

  private showFacts(facts: Facts): void {
    this.readings++;
    for (const part of [this.toolbar, this.legend, this.notices, this.statusLine]) part.showFacts(facts);
  }

  private showRun(update: Update): void {
    const { inspector } = this;
    const hadFocusInInspector = inspector.root.contains(document.activeElement);
    this.tools.show(update);
    this.timeline.show(update);
    inspector.show(update.status);
    if (update.status.inspection !== undefined) this.hints.point(undefined);
    for (const part of [this.toolbar, this.notices, this.statusLine]) part.showStatus(update.status);
    if (hadFocusInInspector && inspector.root.hidden) this.board.canvas.focus();
  }

  private showSituation(): void {
    const { status } = this.link;
    const situation = status && situationOf(this.readings, status, this.board.marks.outlook?.selection);
    if (situation) for (const part of [this.census, this.hints]) part.show(situation);
  }

  private saveSoon(): void {
    if (this.isSaveDue) return;
    this.isSaveDue = true;
    setTimeout(() => this.save(), SAVE_EVERY_MS);
  }

  private save(): void {
    const {
      binding,
      board: { camera, colouring, isFollowing, isFitted },
      census: { stored: census },
      inspector: { showsPython },
    } = this;
    this.isSaveDue = false;
    if (binding)
      saveState({
        version: 1,
        binding,
        ...this.link.start,
        camera,
        colouring,
        isFollowing,
        isFitted,
        showsPython,
        census,
      });
  }
}
