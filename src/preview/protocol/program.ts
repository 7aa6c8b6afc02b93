/** A learner's program steps the board. Only the host can start its process, so the worker asks through the host. */
import type { Mistake } from '../../programs/mistake';
import type { LanguageName } from '../../programs/runner';
import type { Outline, Request } from '../../programs/wire';

/** It has either loaded, or failed to. */
export type OwnProgram = {
  readonly name: string;
  readonly uri: string;
  readonly language: LanguageName;
  /** Rises each time that the run is told of a program, so that a late question or answer is not taken for a new one. */
  readonly serial: number;
} & ({ readonly outline: Outline } | { readonly mistake: Mistake });

export interface ProgramQuestion {
  readonly type: 'programQuestion';
  readonly serial: number;
  readonly id: number;
  readonly request: Request;
}

export type ProgramAnswer = { readonly type: 'programAnswer'; readonly serial: number; readonly id: number } & (
  { readonly result: unknown } | { readonly mistake: Mistake }
);
