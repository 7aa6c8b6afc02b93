import { bitLength } from '../../core/life/geometry';
import { CENSUS_PANEL } from '../../core/messages/census';
import { TOOLBAR } from '../../core/messages/page';
import type { Facts, Status } from '../protocol/run';
import type { Tool } from './board/tools';
import type { Controls } from './controls';
import { button, element, type Face, iconButton, setFace, setText } from './dom';

const playFace = (isMoving: boolean): Face =>
  isMoving
    ? { label: TOOLBAR.pause(), icon: 'debug-pause', key: TOOLBAR.space() }
    : { label: TOOLBAR.play(), icon: 'play', key: TOOLBAR.space() };

/** Opens VS Code's own context menu under the button. */
function openMenu({ currentTarget }: MouseEvent): void {
  if (!(currentTarget instanceof HTMLElement)) return;
  const { left, bottom } = currentTarget.getBoundingClientRect();
  currentTarget.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, clientX: left, clientY: bottom }));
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

  constructor(controls: Controls) {
    this.play = iconButton(playFace(false), () => controls.run({ type: this.isMoving ? 'pause' : 'play' }));
    this.steppers = [
      this.play,
      iconButton({ label: TOOLBAR.stepBack(), icon: 'arrow-left', key: 'B' }, () =>
        controls.run({ type: 'step', stride: 'generation', direction: -1 }),
      ),
      iconButton({ label: TOOLBAR.step(), icon: 'arrow-right', key: 'N' }, () =>
        controls.run({ type: 'step', stride: 'generation', direction: 1 }),
      ),
      iconButton({ label: TOOLBAR.reset(), icon: 'debug-restart', key: 'R' }, () => controls.run({ type: 'reset' })),
    ];
    this.speed = button('text speed', () => controls.host('setSpeed'));
    this.draw = iconButton({ label: TOOLBAR.draw(), icon: 'edit', key: 'D' }, () =>
      controls.view({ type: 'toggleDraw' }),
    );
    this.select = iconButton({ label: TOOLBAR.select(), icon: 'inspect', key: 'S' }, () =>
      controls.view({ type: 'toggleSelect' }),
    );
    this.inspect = iconButton({ label: TOOLBAR.inspector(), icon: 'list-tree', key: 'I' }, () =>
      controls.view({ type: 'toggleInspector' }),
    );
    this.census = iconButton({ label: CENSUS_PANEL.title(), icon: 'symbol-misc', key: 'O' }, () =>
      controls.view({ type: 'toggleCensus' }),
    );
    const fit = iconButton({ label: TOOLBAR.fit(), icon: 'screen-full', key: 'F' }, () =>
      controls.view({ type: 'fit' }),
    );
    this.follow = iconButton({ label: TOOLBAR.follow(), icon: 'target', key: 'T' }, () =>
      controls.view({ type: 'toggleFollow' }),
    );
    // A narrow panel hides these, the first three first, and the menu offers them instead.
    for (const control of [this.select, this.follow, this.census]) control.classList.add('wide');
    for (const control of [this.speed, fit]) control.classList.add('medium');
    const more = iconButton({ label: TOOLBAR.more(), icon: 'ellipsis' }, (event) => {
      event.stopPropagation();
      const isNarrow = this.follow.offsetParent === null;
      more.dataset.vscodeContext = JSON.stringify({
        webviewSection: 'more',
        isNarrow,
        preventDefaultContextMenuItems: true,
      });
      openMenu(event);
    });
    more.ariaHasPopup = 'menu';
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
    this.notes.hidden = this.title.hidden = true;
    this.notes.tabIndex = 0;
    this.showTool('pan');
    this.showCensus(false);
  }

  showFacts({ name, author, comments, canStep }: Facts): void {
    const title =
      name && author
        ? TOOLBAR.nameAndAuthor({ name, author })
        : (name ?? author ?? comments.find((comment) => comment.trim() !== '') ?? '');
    setText(this.title, title.slice(0, 200));
    this.title.title = TOOLBAR.showComments();
    this.notes.textContent = [name, author && TOOLBAR.author({ author }), ...comments]
      .filter((line) => line !== undefined)
      .join('\n')
      .slice(0, 100_000);
    if (title === '') this.notes.hidden = true;
    for (const stepper of this.steppers) stepper.disabled = !canStep;
  }

  showStatus({ motion, progress, pace: { rate, step }, inspection }: Status): void {
    this.isMoving = motion === 'playing' || progress !== undefined;
    setFace(this.play, playFace(this.isMoving));
    this.inspect.ariaPressed = String(inspection !== undefined);
    const label = step === 1n ? TOOLBAR.rateBadge({ rate }) : step <= 1024n ? `×${step}` : `×2^${bitLength(step) - 1}`;
    if (this.speed.textContent === label) return;
    setText(this.speed, label);
    const pace = step === 1n ? TOOLBAR.rate({ count: rate }) : TOOLBAR.stride({ count: step });
    this.speed.ariaLabel = pace;
    this.speed.title = TOOLBAR.withKey({ label: pace, key: TOOLBAR.speedKeys() });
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

  private toggleNotes(): void {
    this.notes.hidden = !this.notes.hidden;
    this.title.ariaExpanded = String(!this.notes.hidden);
  }
}
