/** A user's program that prints boards. It reads the user's own input, and all that it prints is collected here. */
import fs from 'node:fs';
import { TextDecoder } from 'node:util';
import { textOf } from '../../core/formats/bytes';
import { Refusal } from '../../core/messages/refusal';
import { RUNNING_PROBLEMS } from '../../core/messages/topics/command';
import { languageOf } from '../../programs/languages';
import { type ProcessExit, ProcessTree } from '../../programs/runners/processTree';
import { reasonOf } from '../failure';
import { type Prompt, StreamTail } from './streamTail';

/** Ten boards of 600×600 fit, and a flood of this size is still read in seconds. */
export const MOST_MEGABYTES = 4;
const MOST_BYTES = MOST_MEGABYTES * 1e6;

export function environmentFor(encoding: string | undefined): NodeJS.ProcessEnv {
  const { TERM = 'dumb' } = process.env;
  return {
    PYTHONUNBUFFERED: '1',
    ...(encoding === undefined && { PYTHONIOENCODING: 'utf-8' }),
    // `clear` prints nothing for an unknown terminal, and what it prints is often all that parts the boards.
    ...(TERM === 'dumb' && { TERM: 'xterm' }),
  };
}

export function refusalToStart(program: string, error: unknown): Refusal {
  const { code } = error as NodeJS.ErrnoException;
  if (languageOf(program) && fs.existsSync(program)) return new Refusal(RUNNING_PROBLEMS.isSource());
  const isMissing = code === 'ENOENT' || code === 'ENOTDIR';
  if (!isMissing) return new Refusal(RUNNING_PROBLEMS.cannotStart({ reason: reasonOf(error) }));
  if (!fs.existsSync(program)) return new Refusal(RUNNING_PROBLEMS.notFound());
  // Of a script, the system says the same when it is the interpreter that is missing.
  const hasFolder = /[/\\]/.test(program);
  return new Refusal(hasFolder ? RUNNING_PROBLEMS.noInterpreter() : RUNNING_PROBLEMS.notOnPath({ program }));
}

export class RunningProgram {
  readonly outputTail = new StreamTail();
  readonly errorTail = new StreamTail();
  outputBytes = 0;
  errorBytes = 0;
  /** Set once it has ended and all that it printed has been read. */
  private exit?: ProcessExit;
  private readonly tree: ProcessTree;
  private readonly chunks: Buffer[] = [];
  private readonly decoder: TextDecoder;
  private isAtPrompt = false;

  constructor(
    private readonly words: readonly string[],
    private readonly encoding: string | undefined,
  ) {
    const [program, ...args] = words;
    if (program === '') throw new Refusal(RUNNING_PROBLEMS.notFound());
    this.decoder = new TextDecoder(encoding);
    const env = environmentFor(encoding);
    try {
      this.tree = new ProcessTree({ program, args, folder: '.', env, stdio: ['inherit', 'pipe', 'pipe'] });
    } catch (error) {
      throw refusalToStart(program, error);
    }
    void this.tree.exited.then((exit) => (this.exit = exit));
    this.tree.followSuspension();
    this.collect();
  }

  /** Its exit status or signal, once it has ended. A program that could not be started is refused here. */
  status(): string | undefined {
    if (this.exit?.startFailure) throw refusalToStart(this.words[0], this.exit.startFailure);
    return this.exit?.status;
  }

  get isOutputFull(): boolean {
    return this.outputBytes >= MOST_BYTES;
  }

  get floodsErrors(): boolean {
    return this.errorBytes >= MOST_BYTES;
  }

  /** The first bytes of its output, or all of them. */
  text(bytes = this.outputBytes): string {
    return textOf(Buffer.concat(this.chunks, bytes), this.encoding);
  }

  /** For when the output pauses. Shells prompt on standard error, and most others on standard output. */
  takePrompt(): Prompt | undefined {
    const inOutput = this.outputTail.takePrompt();
    const inErrors = this.errorTail.takePrompt();
    if (inOutput && inOutput.lines.at(-1) !== '') this.isAtPrompt = true;
    if (!inOutput || !inErrors) return inOutput ?? inErrors;
    const [first, last] = inOutput.isQuestion ? [inErrors, inOutput] : [inOutput, inErrors];
    return { lines: [...first.lines.filter(Boolean), ...last.lines], isQuestion: last.isQuestion };
  }

  end(): void {
    this.tree.end();
  }

  private collect(): void {
    const [, output, errors] = this.tree.pipes;
    output?.on('data', (chunk: Buffer) => {
      // On a screen, the user's Enter ends the prompt's line. In our pipe the next row would be joined to it.
      if (this.isAtPrompt && !/^[\r\n]/.test(chunk.toString('latin1', 0, 1))) this.keep(Buffer.from('\n'));
      this.isAtPrompt = false;
      this.keep(chunk);
      if (this.isOutputFull) output.pause();
    });
    errors?.on('data', (text: string) => {
      this.errorBytes += Buffer.byteLength(text);
      this.errorTail.add(text);
    });
  }

  private keep(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.outputBytes += chunk.length;
    this.outputTail.add(this.decoder.decode(chunk, { stream: true }));
  }
}
