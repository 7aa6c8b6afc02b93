import type { HostCommand, ViewCommand } from '../protocol/host';
import type { RunCommand } from '../protocol/run';

/** All that a button can do. */
export interface Controls {
  run(command: RunCommand): void;
  view(command: ViewCommand): void;
  host(command: HostCommand): void;
}
