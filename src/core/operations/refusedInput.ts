import type { LocatedProblem } from '../formats/read';
import type { Problem, TextRange } from '../formats/types';
import type { Message } from '../messages/catalogue';
import { Refusal } from '../messages/refusal';

export function asProblem(severity: Problem['severity'], { code, args, text }: Message, range?: TextRange): Problem {
  return { severity, code, args, message: text, range };
}

/** A refusal that carries all the problems of a file, with their places. Its own reason is the first error. */
export class RefusedInput extends Refusal {
  constructor(
    readonly problems: readonly LocatedProblem[],
    readonly fileName?: string,
  ) {
    const { code, args, message } = problems.find(({ severity }) => severity === 'error') ?? problems[0];
    super({ code, args, text: message });
  }
}
