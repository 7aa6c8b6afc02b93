import { describeGrid } from '../../core/life/edges/topologyText';
import type { Point } from '../../core/life/geometry';
import { STATUS } from '../../core/messages/topics/page';
import { CHECK } from '../../core/messages/topics/recordings';
import type { HostCommand } from '../protocol/host';
import type { Facts, Status } from '../protocol/run';
import type { Controls } from './controls';
import { button, element, setText } from './dom';

function edgesInWords({ grid }: Facts): string {
  const words = { grid: describeGrid(grid) };
  if (!grid) return STATUS.noEdges(words);
  return grid.surface === 'walls' ? STATUS.walls(words) : STATUS.joinedEdges(words);
}

/** Where the run stands, and how the file was read. A click on an item offers to change it. */
export class StatusLine {
  readonly root: HTMLElement;
  private readonly counts: HTMLElement;
  private readonly population = element('span', 'item');
  /** These two come and go, so they lie over the board's corners and take no room from it. */
  readonly verdict = element('span', 'chip verdict');
  readonly pointer = element('span', 'chip pointer');
  private readonly items: Record<
    'generation' | 'reading' | 'rule' | 'edges' | 'swapEdges' | 'engine',
    HTMLButtonElement
  >;
  private isJudgesReading = false;

  constructor(controls: Pick<Controls, 'execute' | 'act'>) {
    const hiddenButton = (className: string, onClick: () => void): HTMLButtonElement =>
      Object.assign(button(`item ${className}`, onClick), { hidden: true });
    const item = (command: HostCommand, className = ''): HTMLButtonElement =>
      hiddenButton(className, () => controls.execute(command));
    const changeReading = (): void =>
      this.isJudgesReading ? controls.act('givePrintoutHints') : controls.execute('readAs');
    this.items = {
      generation: Object.assign(item('goToGeneration'), { title: STATUS.generationTip() }),
      reading: hiddenButton('reading', changeReading),
      rule: item('changeRule', 'rule'),
      edges: item('changeEdges', 'edges'),
      swapEdges: item('swapEdges', 'swap'),
      engine: Object.assign(item('chooseEngine'), { title: STATUS.engineTip() }),
    };
    const { generation, reading, rule, edges, swapEdges, engine } = this.items;
    this.counts = element('span', 'group', generation, this.population);
    this.counts.ariaAtomic = 'true';
    this.verdict.role = 'status';
    this.pointer.hidden = true;
    this.root = element(
      'div',
      'status',
      this.counts,
      reading,
      element('span', 'group', rule, edges, swapEdges, engine),
    );
  }

  showFacts(facts: Facts): void {
    const { reading, rule, edges, swapEdges } = this.items;
    const show = (item: HTMLElement, text: string, tip: string, isChosen: boolean): void => {
      setText(item, text);
      item.title = isChosen ? STATUS.chosenTip({ tip }) : tip;
      item.classList.toggle('overridden', isChosen);
    };
    const { description, ruleName: name, ruleInWords: meaning, inForce } = facts;
    const ruleText =
      name && name !== facts.rule ? STATUS.namedRule({ name, rule: facts.rule }) : STATUS.rule({ rule: facts.rule });
    this.isJudgesReading = facts.isJudgesReading;
    show(
      reading,
      description,
      facts.isJudgesReading ? CHECK.giveHints() : STATUS.formatTip(),
      inForce.format !== undefined,
    );
    show(rule, facts.rule && ruleText, STATUS.ruleTip({ meaning }), inForce.rule !== undefined);
    show(edges, facts.rule && edgesInWords(facts), STATUS.edgesTip(), Boolean(inForce.edges ?? inForce.grid));
    const offer = facts.grid ? STATUS.usePlane() : STATUS.useTorus();
    const why = facts.guessedEdges === 'plane' ? STATUS.croppedTip() : STATUS.boardTip();
    show(swapEdges, facts.guessedEdges ? offer : '', why, false);
  }

  showStatus({ motion, generation, population, verdict, engine }: Status): void {
    // A screen reader hears steps and pauses, not every generation of play.
    const live = motion === 'paused' ? 'polite' : 'off';
    if (this.counts.ariaLive !== live) {
      this.counts.ariaLive = live;
      // Writing the text anew makes it heard, even if play paused at the generation that was last shown.
      this.items.generation.textContent = '';
    }
    setText(this.items.generation, STATUS.generation({ count: generation }));
    setText(this.population, STATUS.population({ count: population }));
    setText(this.verdict, verdict?.text ?? '');
    setText(this.items.engine, engine ? STATUS.engine({ engine }) : '');
  }

  showPointer(cell: Point | undefined, state?: string): void {
    if (!cell) return setText(this.pointer, '');
    const { x, y } = cell;
    setText(this.pointer, state ? STATUS.pointerWithState({ x, y, state }) : STATUS.pointer({ x, y }));
  }
}
