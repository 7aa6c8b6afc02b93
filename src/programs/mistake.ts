import type { Message } from '../core/messages/catalogue';
import { MISTAKE_NOTES } from '../core/messages/topics/programs';
import { printable } from '../core/messages/values';

/** The kinds that `life test --json` prints. Only an exercise finds `wrong-driver`. */
export type MistakeKind =
  | 'syntax'
  | 'exception'
  | 'timeout'
  | 'missing-from'
  | 'not-delegated'
  | 'no-result'
  | 'no-transition'
  | 'wrong-neighbours'
  | 'wrong-count'
  | 'wrong-rule'
  | 'wrong-driver';

export interface Mistake {
  readonly kind: MistakeKind;
  readonly reason: Message;
  /** In the learner's file, from 1. */
  readonly line?: number;
  /** The smallest board that fails, a string a row. */
  readonly board?: { readonly caption: string; readonly rows: readonly string[] };
  /** Whole sentences, such as what came and what should have. */
  readonly notes?: readonly string[];
  /** What the program printed in the turn that fails. */
  readonly printed?: string;
}

/** A mistake after which the program cannot go on. */
export class Mistaken extends Error {
  constructor(readonly mistake: Mistake) {
    super(mistake.reason.text);
  }
}

/** Turns a thrown mistake into a result. */
export function mistakeIn(error: unknown): Mistake {
  if (error instanceof Mistaken) return error.mistake;
  throw error;
}

const MOST_PRINTED_LINES = 12;

/** The whole message, as lines of plain text without control characters. */
export function mistakeLines({ reason, board, notes = [], printed }: Mistake): string[] {
  const indented = (caption: string, lines: readonly string[]): string[] => [
    caption,
    ...lines.map((line) => `  ${line}`),
  ];
  const output = printed?.trimEnd().split(/\r?\n/).slice(0, MOST_PRINTED_LINES) ?? [];
  return [
    reason.text.trim(),
    ...(board ? indented(board.caption, board.rows) : []),
    ...notes,
    ...(printed?.trim() ? indented(MISTAKE_NOTES.printed(), output) : []),
  ].map(printable);
}
