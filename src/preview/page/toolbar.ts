import { bitLength } from '../../core/life/geometry';
import { CENSUS_PANEL } from '../../core/messages/topics/census';
import { TOOLBAR } from '../../core/messages/topics/page';
import type { ViewCommand } from '../protocol/host';
import type { Facts, RunCommand, Status } from '../protocol/run';
import type { Tool } from './board/tools';
import type { Controls } from './controls';
import { button, element, type Face, iconButton, setFace, setText } from './dom';

const LONGEST_TITLE = 200;
const LONGEST_NOTES = 100_000;
/** A longer step is written as a power of two. */
const LONGEST_PLAIN_STEP = 1024n;

const playFace = (isMoving: boolean): Face =>
  isMoving
    ? { label: TOOLBAR.pause(), icon: 'debug-pause', key: TOOLBAR.space() }
    : { label: TOOLBAR.play(), icon: 'play', key: TOOLBAR.space() };

function speedBadge({ rate, step }: Status['pace']): string {
  if (step === 1n) return TOOLBAR.rateBadge({ rate });
  return step <= LONGEST_PLAIN_STEP ? `×${step}` : `×2^${bitLength(step) - 1}`;
}

function titleOf({ name, author, comments }: Facts): string {
  if (name && author) return TOOLBAR.nameAndAuthor({ name, author });
  return name ?? author ?? comments.find((comment) => comment.trim() !== '') ?? '';
}

/** It opens VS Code's own context menu, which has more entries while the panel is too narrow for all the buttons. */
function menuButton(isNarrow: () => boolean): HTMLButtonElement {
  const more = iconButton({ label: TOOLBAR.more(), icon: 'ellipsis' }, (event) => {
    event.stopPropagation();
    more.dataset.vscodeContext = JSON.stringify({
      webviewSection: 'more',
      isNarrow: isNarrow(),
      preventDefaultContextMenuItems: true,
    });
    const { left, bottom } = more.getBoundingClientRect();
    more.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, clientX: left, clientY: bottom }));
  });
  more.ariaHasPopup = 'menu';
  return more;
}

export class Toolbar {
  readonly root: HTMLElement;
  /** The file's comments, shown on a click on its name. */
  readonly notes = element('pre', 'notes');
  private readonly play: HTMLButtonElement;
  private readonly steppers: HTMLButtonElement[];
  private readonly speed: HTMLButtonElement;
  private readonly title = button('text title', () => this.toggleNotes());
  private readonly draw: HTMLButtonElement;
  private readonly select: HTMLButtonElement;
  private readonly follow: HTMLButtonElement;
  private readonly inspect: HTMLButtonElement;
  private readonly census: HTMLButtonElement;
  private isMoving = false;

  constructor(controls: Omit<Controls, 'reveal'>) {
    const runButton = (face: Face, command: RunCommand): HTMLButtonElement =>
      iconButton(face, () => controls.run(command));
    const viewButton = (face: Face, command: ViewCommand): HTMLButtonElement =>
      iconButton(face, () => controls.view(command));
    const step = (direction: 1 | -1): RunCommand => ({ type: 'step', stride: 'generation', direction });
    this.play = iconButton(playFace(false), () => controls.run({ type: this.isMoving ? 'pause' : 'play' }));
    this.steppers = [
      this.play,
      runButton({ label: TOOLBAR.stepBack(), icon: 'arrow-left', key: 'B' }, step(-1)),
      runButton({ label: TOOLBAR.step(), icon: 'arrow-right', key: 'N' }, step(1)),
      runButton({ label: TOOLBAR.reset(), icon: 'debug-restart', key: 'R' }, { type: 'reset' }),
    ];
    this.speed = button('text speed', () => controls.execute('setSpeed'));
    this.draw = viewButton({ label: TOOLBAR.draw(), icon: 'edit', key: 'D' }, { type: 'toggleDraw' });
    this.select = viewButton({ label: TOOLBAR.select(), icon: 'inspect', key: 'S' }, { type: 'toggleSelect' });
    this.inspect = viewButton({ label: TOOLBAR.inspector(), icon: 'list-tree', key: 'I' }, { type: 'toggleInspector' });
    this.census = viewButton({ label: CENSUS_PANEL.title(), icon: 'symbol-misc', key: 'O' }, { type: 'toggleCensus' });
    this.follow = viewButton({ label: TOOLBAR.follow(), icon: 'target', key: 'T' }, { type: 'toggleFollow' });
    const fit = viewButton({ label: TOOLBAR.fit(), icon: 'screen-full', key: 'F' }, { type: 'fit' });
    // As the panel narrows, the style sheet hides the `wide` controls and then the `medium` ones.
    for (const control of [this.select, this.follow, this.census]) control.classList.add('wide');
    for (const control of [this.speed, fit]) control.classList.add('medium');
    const more = menuButton(() => this.follow.offsetParent === null);
    this.root = element(
      'div',
      'toolbar',
      ...this.steppers,
      this.speed,
      element('div', 'gap', this.title),
      this.draw,
      this.select,
      fit,
      this.follow,
      this.census,
      this.inspect,
      more,
    );
    this.root.role = 'toolbar';
    this.title.hidden = true;
    this.notes.hidden = true;
    this.notes.tabIndex = 0;
    this.showTool('pan');
    this.showCensus(false);
  }

  showFacts(facts: Facts): void {
    const { name, author, comments, canStep } = facts;
    const title = titleOf(facts);
    setText(this.title, title.slice(0, LONGEST_TITLE));
    this.title.title = TOOLBAR.showComments();
    this.notes.textContent = [name, author && TOOLBAR.author({ author }), ...comments]
      .filter((line) => line !== undefined)
      .join('\n')
      .slice(0, LONGEST_NOTES);
    if (title === '') this.notes.hidden = true;
    for (const stepper of this.steppers) stepper.disabled = !canStep;
  }

  showStatus({ motion, progress, pace, inspection }: Status): void {
    this.isMoving = motion === 'playing' || progress !== undefined;
    setFace(this.play, playFace(this.isMoving));
    this.inspect.ariaPressed = String(inspection !== undefined);
    this.showSpeed(pace);
  }

  showFollowing(isFollowing: boolean): void {
    this.follow.ariaPressed = String(isFollowing);
  }

  showCensus(isOpen: boolean): void {
    this.census.ariaPressed = String(isOpen);
  }

  showTool(tool: Tool): void {
    this.draw.ariaPressed = String(tool === 'draw');
    this.select.ariaPressed = String(tool === 'select');
  }

  private showSpeed(pace: Status['pace']): void {
    const badge = speedBadge(pace);
    if (this.speed.textContent === badge) return;
    setText(this.speed, badge);
    const label = pace.step === 1n ? TOOLBAR.rate({ count: pace.rate }) : TOOLBAR.stride({ count: pace.step });
    this.speed.ariaLabel = label;
    this.speed.title = TOOLBAR.withKey({ label, key: TOOLBAR.speedKeys() });
  }

  private toggleNotes(): void {
    this.notes.hidden = !this.notes.hidden;
    this.title.ariaExpanded = String(!this.notes.hidden);
  }
}
