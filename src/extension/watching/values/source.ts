/** What fetching a value needs of a debugger. A debug session of the editor has it all. */
import type { DebugProtocol } from '@vscode/debugprotocol';
import { messageOf, Refusal } from '../../../core/messages/refusal';
import { VALUE_REFUSALS } from '../../../core/messages/topics/values';
import { printable } from '../../../core/messages/values';

export interface ValueSource {
  /** The type of the launch configuration, such as `debugpy`. */
  readonly type: string;
  customRequest(command: string, args?: unknown): PromiseLike<unknown>;
}

export interface FetchOptions {
  /** Called after each request, if the debugger has to be asked for each row. */
  readonly onProgress?: (valuesSoFar: number) => void;
  readonly token?: { readonly isCancellationRequested: boolean };
}

type Evaluation = DebugProtocol.EvaluateResponse['body'];

const LONGEST_REASON = 200;

/** The requests for one expression in one frame. Each throws a `Refusal` if it fails or the user has cancelled. */
export class ValueRequests {
  constructor(
    private readonly session: ValueSource,
    private readonly frameId: number,
    /** As the user wrote it. */
    readonly expression: string,
    readonly options: FetchOptions,
  ) {}

  evaluate(expression: string, how: object = { context: 'watch' }): Promise<Evaluation> {
    return this.ask('evaluate', { expression, frameId: this.frameId, ...how }) as Promise<Evaluation>;
  }

  async variables(args: DebugProtocol.VariablesArguments): Promise<DebugProtocol.Variable[]> {
    const body = (await this.ask('variables', args)) as DebugProtocol.VariablesResponse['body'];
    return body.variables;
  }

  /** `reason` is the debugger's. After its first line comes a stack trace. */
  notEvaluated(reason: string): Refusal {
    const firstLine = printable(reason.trim().split('\n')[0].slice(0, LONGEST_REASON));
    return new Refusal(VALUE_REFUSALS.notEvaluated({ expression: this.expression, reason: firstLine }));
  }

  cutShort(): Refusal {
    return new Refusal(VALUE_REFUSALS.cutShort({ expression: this.expression }));
  }

  private async ask(command: string, args: object): Promise<unknown> {
    if (this.options.token?.isCancellationRequested)
      throw new Refusal(VALUE_REFUSALS.cancelled({ expression: this.expression }));
    let body: unknown;
    try {
      body = await this.session.customRequest(command, args);
    } catch (error) {
      throw this.notEvaluated(messageOf(error));
    }
    // A session that has ended answers with nothing.
    if (!body) throw this.cutShort();
    return body;
  }
}
