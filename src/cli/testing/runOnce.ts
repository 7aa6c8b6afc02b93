/** Runs a user's command on one input, and collects what it prints. Whatever it started has ended when that settles. */
import { textOf } from '../../core/formats/bytes';
import { Refusal } from '../../core/messages/refusal';
import { RUNNING_PROBLEMS } from '../../core/messages/topics/command';
import { ProcessTree } from '../../programs/runners/processTree';
import { environmentFor, refusalToStart } from '../running/runningProgram';
import { StreamTail } from '../running/streamTail';

/** A thousand generations of the largest trial board fit. */
export const MOST_ANSWER_MEGABYTES = 1;
const MOST_BYTES = MOST_ANSWER_MEGABYTES * 1e6;

export interface CommandRun {
  readonly ending: 'exited' | 'crashed' | 'timeout' | 'flood';
  /** The exit status, or the name of the signal. */
  readonly status: string;
  readonly output: string;
  /** The last lines of its standard error. */
  readonly errors: readonly string[];
}

function start([program, ...args]: readonly string[]): ProcessTree {
  if (program === '') throw new Refusal(RUNNING_PROBLEMS.notFound());
  try {
    return new ProcessTree({ program, args, folder: '.', env: environmentFor(undefined) });
  } catch (error) {
    throw refusalToStart(program, error);
  }
}

/** Throws a refusal if the command cannot be started. */
export async function runOnce(words: readonly string[], input: string, timeoutSeconds: number): Promise<CommandRun> {
  const tree = start(words);
  const chunks: Buffer[] = [];
  const errorTail = new StreamTail();
  let bytes = 0;
  let endedFor: CommandRun['ending'] | undefined;
  const endFor = (reason: CommandRun['ending']): void => {
    endedFor ??= reason;
    tree.end();
  };
  const count = (chunk: Buffer | string): void => {
    bytes += chunk.length;
    if (bytes > MOST_BYTES) endFor('flood');
  };
  const [standardInput, output, errors] = tree.pipes;
  output?.on('data', (chunk: Buffer) => chunks.push(chunk)).on('data', count);
  errors?.on('data', (text: string) => errorTail.add(text)).on('data', count);
  standardInput?.end(input);
  const timer = setTimeout(() => endFor('timeout'), timeoutSeconds * 1000);
  const { status = '', startFailure } = await tree.exited;
  clearTimeout(timer);
  if (startFailure) throw refusalToStart(words[0], startFailure);
  const ending = endedFor ?? (status === '0' ? 'exited' : 'crashed');
  return { ending, status, output: textOf(Buffer.concat(chunks)), errors: errorTail.lastLines };
}
