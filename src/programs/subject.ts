/** A program under test: its parts by name, and the turns that it takes. */
import { MISTAKE_NOTES, MISTAKES } from '../core/messages/topics/programs';
import { Listing } from './listing';
import { type Mistake, Mistaken } from './mistake';
import { type LanguageName, LANGUAGES, type Runner } from './runner';
import type { Trial } from './trials';
import type { Turn } from './wire';

/** A turn that went wrong, with all that is needed to say where. */
export interface Failure {
  /** The generator that was called. */
  readonly name: string;
  readonly trial: Trial;
  readonly turn: Turn;
}

export class Subject {
  readonly listing: Listing;
  readonly words: (typeof LANGUAGES)[LanguageName];
  /** The states as the program writes them. */
  readonly states: { readonly dead: string; readonly alive: string };

  constructor(readonly runner: Runner) {
    const { source, states = ['0', '1'] } = runner.outline;
    this.listing = new Listing(source, runner.language);
    this.words = LANGUAGES[runner.language];
    this.states = { dead: states[0], alive: states[1] };
  }

  /** The counting generator that `step_cell` uses. A file may have other functions that count other things. */
  get counter(): string | undefined {
    const candidates = this.runner.outline.functions.filter((name) => /^_*count/i.test(name));
    return candidates.find((name) => this.listing.callOf(name, this.words.stepCell) !== undefined);
  }

  has(name: string): boolean {
    return this.runner.outline.functions.includes(name);
  }

  require(name: string): void {
    if (this.has(name)) return;
    const reason = MISTAKES[this.runner.language === 'python' ? 'noFunction' : 'notExported']({ name });
    throw new Mistaken({ kind: 'exception', reason, line: this.listing.definitionOf(name) });
  }

  /** As many turns as it takes before one does not return. */
  turns(name: string, trials: readonly Trial[], isWatched = false): Promise<readonly Turn[]> {
    return this.runner.ask('turns', { name, boards: trials.map(({ board }) => board), isWatched });
  }

  /** Takes the turn once more to see its lines, which would slow down all the turns that are right. */
  async failure(name: string, trial: Trial, turn?: Turn): Promise<Failure> {
    const [watched] = await this.turns(name, [trial], true);
    return { name, trial, turn: { ...watched, ...turn } };
  }

  /** Adds what the program printed, and a warning if we had to guess its states. */
  completed(mistake: Mistake, { turn }: Failure): Mistake {
    const dependsOnStates = ['wrong-count', 'wrong-rule'].includes(mistake.kind) && !this.runner.outline.states;
    const notes = [...(mistake.notes ?? []), ...(dependsOnStates ? [MISTAKE_NOTES.assumedStates()] : [])];
    return { printed: turn.printed, ...mistake, notes };
  }
}

/** The line of a turn's event or, just past the last, of the yield that ended it. */
export function lineOfEvent({ chains }: Turn, index: number): number | undefined {
  return chains?.[index]?.at(-1)?.line;
}
