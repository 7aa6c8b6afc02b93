import { drawTree } from '../../core/life/cells/raster';
import { difference, keyOf, ORIGIN, sum } from '../../core/life/geometry';
import { messageOf, Refusal } from '../../core/messages/refusal';
import { RUN } from '../../core/messages/run';
import type { Answer, Check, Facts, Request, RunCommand, Status } from '../protocol/run';
import type { Frame, FromWorker, ToWorker, Update, View } from '../protocol/worker';
import type { Ended } from '../../core/simulation/run';
import { type Clock, schedule } from '../../core/simulation/scheduler';
import { Projection } from '../../core/view/camera';
import { Board } from './board';
import { CameraOperator } from './cameraOperator';
import { RemoteRunner } from './remoteRunner';
import { answer as resultOf } from './requests';

/** Work that ends sooner than this shows no progress and no frames on the way, so that nothing flickers. */
const QUIET_MS = 150;
const PROGRESS_EVERY_MS = 100;

type Load = Extract<ToWorker, { type: 'load' }>;

/**
 * Joins a board to the page. Every order gets exactly one answer, and a command's answer comes with the status that it
 * led to. While things move, one frame is in flight at a time, so a slow page skips frames.
 */
export class Session {
  private board?: Board;
  private operator?: CameraOperator;
  private pendingLoad?: Load;
  private sentFacts?: Facts;
  private sentCheck: Check | null = null;
  /** What the next update must carry. */
  private unsent: Pick<Update, 'shift'> & { answers: Answer[] } = { answers: [] };
  private rests = 0;
  private isDirty = false;
  private isInFlight = false;
  /** While an order is being handled, the run may change several times. The page hears only the result. */
  private isHandling = false;
  private nextProgress = 0;
  private readonly requests = new Map<number, { readonly isAboutSeed: boolean; drop(): void }>();

  constructor(
    private readonly clock: Clock,
    private readonly post: (message: FromWorker, transfer?: ArrayBuffer[]) => void,
  ) {}

  receive(message: ToWorker): void {
    if (message.type === 'load') return this.queueLoad(message);
    if (message.type === 'view') return this.look(message.view);
    if (message.type !== 'painted') this.loadNow();
    switch (message.type) {
      case 'painted':
        this.isInFlight = false;
        return this.flush();
      case 'command': {
        const { board } = this;
        if (!board) return this.post({ type: 'answer', id: message.id, outcome: 'failed', reason: RUN.notLoaded() });
        const ended = this.answering(message.id);
        return this.handle(
          () => this.obey(board, message.command, ended),
          (error) => ended({ error }),
        );
      }
      case 'request':
        return this.startRequest(message.id, message.request);
      case 'programAnswer':
        return this.board?.playbacks.runner?.receive(message);
      case 'cancel':
        return this.dropRequest(message.id);
    }
  }

  /** A load that is waiting brings its own frame, so the view is only noted for it. */
  private look(view: View): void {
    this.operator = new CameraOperator(view, this.clock);
    this.isDirty = true;
    if (!this.pendingLoad) this.flush();
  }

  private obey(board: Board, command: RunCommand, ended: Ended): void {
    if (command.type !== 'useProgram') return board.obey(command, ended);
    board.useRunner(command.program && new RemoteRunner(command.program, this.post));
    ended('done');
  }

  private answering(id: number): Ended {
    return (ending) =>
      void this.unsent.answers.push(
        typeof ending === 'string'
          ? { type: 'answer', id, outcome: ending }
          : { type: 'answer', id, outcome: 'failed', reason: asRefusal(ending.error).reason },
      );
  }

  /** Does the work, and then tells the page, unless a seek has begun that will do so itself. */
  private handle(work: () => void, refused: (error: Refusal) => void): void {
    this.isHandling = true;
    try {
      work();
    } catch (error) {
      refused(asRefusal(error));
    }
    this.isHandling = false;
    const run = this.board?.run;
    if (run?.progress === undefined) this.nextProgress = this.clock.now() + QUIET_MS;
    if (run?.progress !== undefined || (run?.motion !== 'seeking' && !run?.target)) this.send();
  }

  /** Of a burst of edits, only the last is read. */
  private queueLoad(load: Load): void {
    const waiting = this.pendingLoad;
    this.pendingLoad = { ...load, start: load.start ?? waiting?.start };
    if (!waiting) this.clock.after(0, () => this.loadNow());
  }

  private loadNow(): void {
    if (!this.pendingLoad) return;
    const { source, start } = this.pendingLoad;
    this.pendingLoad = undefined;
    const [old, oldVersion] = [this.board, this.board?.seedVersion];
    const board =
      start &&
      new Board(start, this.clock, { changed: () => this.changed(), failed: (error) => this.notify(asRefusal(error)) });
    const shift = difference(source.origin, start || !old ? source.origin : old.source.origin);
    if (keyOf(shift) !== keyOf(ORIGIN)) {
      this.unsent = { ...this.unsent, shift: sum(this.unsent.shift ?? ORIGIN, shift) };
      this.operator?.shift(shift);
    }
    this.handle(
      () => {
        if (board) old?.dispose();
        this.board = board ?? old;
        this.board?.load(source);
      },
      (error) => this.notify(error),
    );
    if (this.board === old && old?.seedVersion === oldVersion) return;
    for (const [id, { isAboutSeed }] of this.requests) if (isAboutSeed) this.dropRequest(id);
  }

  private changed(): void {
    const run = this.board?.run;
    const isAtRest = !run || run.motion === 'paused';
    if (isAtRest) this.rests++;
    if (this.isHandling) return;
    if (isAtRest) return this.send();
    const now = this.clock.now();
    if ((run.progress !== undefined || run.target) && now < this.nextProgress) return;
    this.nextProgress = now + (run.progress === undefined ? QUIET_MS : PROGRESS_EVERY_MS);
    this.isDirty = true;
    this.flush();
  }

  private flush(): void {
    const run = this.board?.run;
    const isCatchingUp = run?.target && run.progress === undefined && this.board?.facts !== this.sentFacts;
    if (this.isDirty && !this.isInFlight && !isCatchingUp) this.send();
  }

  private send(): void {
    const { board } = this;
    if (!board) return;
    const { run, facts, playbacks } = board;
    const status = { ...board.status(), rests: this.rests };
    const frame = this.frameOf(board, status);
    const check = playbacks.checked?.check ?? null;
    const graph = playbacks.graph ?? run?.simulation.populations.points(status.furthest - status.seedGeneration) ?? [];
    const news = {
      facts: facts === this.sentFacts ? undefined : facts,
      check: check === this.sentCheck ? undefined : check,
    };
    this.post({ type: 'update', ...this.unsent, status, frame, graph, ...news }, frame && [frame.cells.buffer]);
    [this.sentFacts, this.sentCheck] = [facts, check];
    this.unsent = { answers: [] };
    this.isDirty = false;
    this.isInFlight = frame !== undefined;
  }

  private frameOf(board: Board, { inspection }: Status): Frame | undefined {
    if (!this.operator) return undefined;
    const camera = this.operator.aim(board);
    const { viewport } = new Projection(camera, this.operator.view.screen);
    const base = board.compared?.placed;
    const judged = base ? undefined : board.playbacks.checked?.judge(board.generation, board.cells);
    return {
      viewport,
      camera,
      viewNumber: this.operator.view.number,
      cells: board.draw(viewport),
      next: typeof inspection === 'object' ? board.run?.inspector.walk.drawNext(viewport) : undefined,
      base: base && drawTree(base, viewport),
      judged: judged && { right: drawTree(judged.right, viewport), mistakes: judged.mistakes },
    };
  }

  private startRequest(id: number, request: Request): void {
    const { board, clock } = this;
    const end = (answer: Answer): void => {
      this.requests.delete(id);
      this.post(answer);
    };
    const fail = (error: unknown): void => {
      const reason = error instanceof Refusal ? error.reason : RUN.unexpected({ error: messageOf(error) });
      end({ type: 'answer', id, outcome: 'failed', reason });
    };
    let due = 0;
    try {
      if (!board) throw new Refusal(RUN.notLoaded());
      const drop = schedule(clock, resultOf(request, board.subject()), {
        progress: (fraction) => {
          if (clock.now() < due) return;
          due = clock.now() + PROGRESS_EVERY_MS;
          this.post({ type: 'progress', id, fraction });
        },
        done: (result) => end({ type: 'answer', id, outcome: 'done', result }),
        failed: fail,
      });
      // A text or an image is of the moment at which it was asked for. A verdict on an old seed would mislead.
      this.requests.set(id, { drop, isAboutSeed: request.type === 'identify' });
    } catch (error) {
      fail(error);
    }
  }

  private dropRequest(id: number): void {
    this.requests.get(id)?.drop();
    if (this.requests.delete(id)) this.post({ type: 'answer', id, outcome: 'replaced' });
  }

  private notify({ reason }: Refusal): void {
    this.post({ type: 'notice', reason });
  }
}

/** After anything but a refusal an engine may be in any state, so the error is left to end the worker. */
function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}
