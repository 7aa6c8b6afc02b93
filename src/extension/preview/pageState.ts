import type { FocusPlace, HostFacts, SavedState } from '../../preview/protocol/host';
import type { Status } from '../../preview/protocol/run';

/** A new page draws live cells. */
const FIRST_PEN = 1;

export interface RunReport {
  readonly status: Status;
  readonly facts: HostFacts;
}

/** What the page last said of itself. The page owns all of this, so only its messages change it. */
export class PageState {
  report?: RunReport;
  /** Missing while the focus is not in the page. */
  focus?: FocusPlace;
  /** What it has stored for a reload. */
  saved?: SavedState;
  /** The state that it draws with. */
  pen = FIRST_PEN;

  /** A page tells of its pen only when the user chooses one, so call this when a new page takes the old one's place. */
  resetPen(): void {
    this.pen = FIRST_PEN;
  }
}

/** Whether the run has gone on from its seed, or is on its way, if only by one of the inspector's events. */
export function hasLeftSeed({ motion, place, generation, seedGeneration, inspection }: Status): boolean {
  const hasEvents = typeof inspection === 'object' && inspection.log.length > 0;
  return motion === 'playing' || (place.generation ?? generation) > seedGeneration || hasEvents;
}
