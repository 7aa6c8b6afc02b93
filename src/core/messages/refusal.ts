import type { Message } from './catalogue';

/** Something that we will not do, with a message meant for the user. Any other error is our fault. */
export class Refusal extends Error {
  constructor(readonly reason: Message) {
    super(reason.text);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
