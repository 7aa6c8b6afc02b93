import { INSPECTOR_PANEL } from '../../../core/messages/topics/inspector';
import type { Inspection } from '../../protocol/run';
import { element } from '../dom';

/** The variables of each suspended generator of a learner's program, outermost first. */
export class LocalsView {
  readonly root = element('div', 'locals');

  constructor() {
    Object.assign(this.root, { tabIndex: 0, role: 'region', ariaLabel: INSPECTOR_PANEL.locals(), hidden: true });
  }

  /** Without a chain it takes no room. */
  show(chain: Inspection['chain'] | undefined): void {
    this.root.hidden = !chain;
    const rows = chain?.map(({ name: generator, locals }) =>
      element(
        'p',
        '',
        element('strong', '', generator),
        ...locals.flatMap(({ name, value }) => [' ', element('code', '', element('span', 'name', name), `=${value}`)]),
      ),
    );
    this.root.replaceChildren(...(rows ?? []));
  }
}
