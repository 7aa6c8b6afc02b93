import { Mistaken } from '../../programs/mistake';
import type { LanguageName, Runner } from '../../programs/runner';
import type { Outline, Request, Requests, Results } from '../../programs/wire';
import type { OwnProgram, ProgramAnswer, ProgramQuestion } from '../protocol/program';

/** Stands in for a runner whose process the host holds. */
export class RemoteRunner implements Runner {
  readonly language: LanguageName;
  readonly outline: Outline;
  private readonly waiting = new Map<number, (answer: ProgramAnswer) => void>();
  private nextId = 0;

  constructor(
    readonly program: OwnProgram,
    private readonly askHost: (question: ProgramQuestion) => void,
  ) {
    this.language = program.language;
    this.outline = 'outline' in program ? program.outline : { source: '', functions: [] };
  }

  async ask<Op extends keyof Requests>(op: Op, request: Requests[Op]): Promise<Results[Op]> {
    const [id, { serial }] = [this.nextId++, this.program];
    const answer = await new Promise<ProgramAnswer>((resolve) => {
      this.waiting.set(id, resolve);
      this.askHost({ type: 'programQuestion', serial, id, request: { op, ...request } as Request });
    });
    if ('mistake' in answer) throw new Mistaken(answer.mistake);
    return answer.result as Results[Op];
  }

  receive(answer: ProgramAnswer): void {
    if (answer.serial !== this.program.serial) return;
    this.waiting.get(answer.id)?.(answer);
    this.waiting.delete(answer.id);
  }

  stop(): void {
    this.waiting.clear();
  }
}
