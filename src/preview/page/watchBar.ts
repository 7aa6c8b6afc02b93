import { WATCH } from '../../core/messages/topics/watching';
import type { WatchCommand, WatchNote } from '../protocol/host';
import type { Controls } from './controls';
import { button, element, icon, iconButton, setText } from './dom';

/** What is being watched in the user's debugger, with buttons to steer that. It is one row, since a debugger's panel takes much room. */
export class WatchBar {
  readonly root: HTMLElement;
  private readonly warning = icon('warning');
  private readonly text = element('p');
  private readonly buttons: Readonly<Record<WatchCommand, HTMLButtonElement>>;

  constructor(controls: Pick<Controls, 'execute'>) {
    const link = (command: WatchCommand, label: string): HTMLButtonElement =>
      button('text link', () => controls.execute(command), label);
    const symbol = (command: WatchCommand, label: string, name: string): HTMLButtonElement =>
      iconButton({ label, icon: name }, () => controls.execute(command));
    this.buttons = {
      continueWatched: link('continueWatched', WATCH.runStops()),
      cancelContinuing: link('cancelContinuing', WATCH.cancelStops()),
      readWatchedAs: symbol('readWatchedAs', WATCH.readAs(), 'settings'),
      saveWatchedBoards: symbol('saveWatchedBoards', WATCH.save(), 'save'),
      clearWatchedBoards: symbol('clearWatchedBoards', WATCH.clear(), 'clear-all'),
      stopWatching: symbol('stopWatching', WATCH.stop(), 'eye-closed'),
    };
    const words = element('div', 'words', this.warning, this.text);
    this.root = element('section', 'watch', words, element('div', 'buttons', ...Object.values(this.buttons)));
    Object.assign(this.root, { ariaLabel: WATCH.name(), hidden: true });
  }

  show({ text, isWarning, commands }: WatchNote): void {
    const focused = Object.values(this.buttons).find((each) => each === document.activeElement);
    this.root.hidden = false;
    this.warning.hidden = !isWarning;
    // The usual note changes at every stop, and a screen reader has the verdict to tell then.
    this.text.ariaLive = isWarning ? 'polite' : 'off';
    setText(this.text, text);
    for (const [command, each] of Object.entries(this.buttons))
      each.hidden = !commands.includes(command as WatchCommand);
    // Continue and Cancel take each other's place, and the focus must not fall out of the page with one of them.
    if (focused?.hidden && document.hasFocus()) this.buttons[commands[0]].focus();
  }
}
