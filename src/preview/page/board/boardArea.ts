import type { Point } from '../../../core/life/geometry';
import type { BoardCommand } from '../../protocol/host';
import type { View } from '../../protocol/worker';
import type { Controls } from '../controls';
import { Legend } from '../legend';
import type { Notices } from '../notices';
import { BoardView } from './boardView';
import { BoardInput } from './input';
import type { SendGesture } from './outbox';
import { shownState } from './scene';
import { type Tool, Tools } from './tools';

export interface BoardAreaListener {
  readonly sendGesture: SendGesture;
  isInspecting(): boolean;
  looked(view: View): void;
  /** `state` is in words, and only given under a rule of many states. */
  pointed(cell: Point | undefined, state: string | undefined): void;
  choseTool(tool: Tool): void;
  chosePen(state: number): void;
}

/** The canvas, and all that acts on it: the pointer, the keys, the tools and the legend of states. */
export class BoardArea {
  readonly view: BoardView;
  readonly tools: Tools;
  readonly legend: Legend;
  private readonly input: BoardInput;

  constructor(
    private readonly controls: Controls,
    notices: Pick<Notices, 'root' | 'set'>,
    private readonly listener: BoardAreaListener,
  ) {
    this.legend = new Legend((state, isWanted) => this.takePen(state, isWanted));
    this.view = new BoardView(notices.root, {
      looked: listener.looked,
      recoloured: (states) => this.legend.showColours(states),
    });
    this.tools = new Tools(this.view, notices, controls, listener);
    this.input = new BoardInput(this.view, this.tools, {
      isInspecting: listener.isInspecting,
      pointed: (cell) => this.point(cell),
      picked: (cell) => controls.run({ type: 'runToCell', cell }),
      opened: (cell) => controls.reveal({ type: 'revealCell', cell }),
    });
  }

  obey(command: BoardCommand): void {
    const { view, tools, controls } = this;
    const cell = view.marks.cursor ?? this.input.pointer ?? view.centreCell();
    switch (command.type) {
      case 'fit':
        return view.fit();
      case 'zoomIn':
        return view.zoom(1);
      case 'zoomOut':
        return view.zoom(-1);
      case 'toggleFollow':
        return view.look(view.camera, !view.isFollowing);
      case 'colour':
        return view.colour(command.colouring);
      case 'toggleDraw':
        return tools.toggle('draw');
      case 'toggleSelect':
        return tools.toggle('select');
      case 'escape':
        return tools.choose('pan');
      case 'cut':
      case 'copy':
        return tools.act(command.type);
      case 'paste':
        return cell && tools.paste(command.text, cell);
      case 'goToText':
        return cell && controls.reveal({ type: 'revealCell', cell });
      case 'runToCell':
        return cell && controls.run({ type: 'runToCell', cell });
    }
  }

  private takePen(state: number, isWanted: boolean): void {
    this.tools.pen = state;
    this.listener.chosePen(state);
    // With a selection, the state may be meant for filling it.
    if (isWanted && !this.tools.hasSelection) this.tools.choose('draw');
  }

  private point(cell: Point | undefined): void {
    const { frame } = this.view;
    this.listener.pointed(cell, this.legend.describe(cell && frame && shownState(frame, cell)));
  }
}
