import type { HostCommand, Reveal, VerdictAction, ViewCommand } from '../protocol/host';
import type { RunCommand } from '../protocol/run';

/** All that a button can do. */
export interface Controls {
  /** In the worker. */
  run(command: RunCommand): void;
  /** In the page. */
  view(command: ViewCommand): void;
  /** In the host. */
  execute(command: HostCommand): void;
  reveal(place: Reveal): void;
  act(action: VerdictAction): void;
}
