/** A learner's program, loaded in a process of its own. Only runners/ knows how such a process is started. */
import type { Outline, Requests, Results } from './wire';

export type LanguageName = 'python' | 'javascript';

/** How each language spells what the checks and their messages speak of. */
export const LANGUAGES = {
  python: {
    extension: /\.py$/i,
    comment: /#.*/,
    delegation: /\byield\s+from\b/,
    delegate: 'yield from',
    nothing: 'None',
    stepCell: 'step_cell',
    gameLogic: 'game_logic',
  },
  javascript: {
    extension: /\.[mc]?js$/i,
    comment: /\/\/.*/,
    delegation: /\byield\s*\*/,
    delegate: 'yield*',
    nothing: 'undefined',
    stepCell: 'stepCell',
    gameLogic: 'gameLogic',
  },
} as const;

export function languageOf(file: string): LanguageName | undefined {
  return (Object.keys(LANGUAGES) as LanguageName[]).find((name) => LANGUAGES[name].extension.test(file));
}

export const USUAL_TIMEOUT_SECONDS = 5;
/** Importing a library may take this many times as long as a turn. A fresh matplotlib needs it. */
export const IMPORT_ALLOWANCE = 12;
/** A turn with more events never stops asking. */
export const MOST_EVENTS = 200;

export interface Runner {
  readonly language: LanguageName;
  readonly outline: Outline;
  /** Requests are answered in order. Once the process has ended, each is rejected with the reason. */
  ask<Op extends keyof Requests>(op: Op, request: Requests[Op]): Promise<Results[Op]>;
  /** Ends the process, and any that it started. */
  stop(): void;
}

export interface LaunchOptions {
  /** The interpreter. Without one, the path is searched. */
  readonly python?: string;
  /** How long loading, or one cell's turn, may take. */
  readonly timeoutSeconds?: number;
  /** Stops the runner, even while it is loading. */
  readonly onLaunch?: (stop: () => void) => void;
}

/** Rejects with `Mistaken` if the program does not load, and with a refusal if it cannot be tried at all. */
export type Launch = (file: string, options?: LaunchOptions) => Promise<Runner>;
