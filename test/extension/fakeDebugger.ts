// A debugger that a test steers. It hands out a value row by row, as gdb does, and tells the fake editor of each stop.
import { debug, editor } from './fakeVscode';

/** A stop is its frames, the innermost first. A frame has a name, a line, and its variables. */
export const stopAt = (line, variables, ...callers) => [{ name: 'main', line, variables }, ...callers];

let sessions = 0;

export class FakeDebugger {
  /** The commands that it has been sent. */
  requests = [];
  /** The stops that the program reaches when the extension continues it. */
  upcoming = [];
  /** Called before each request is answered, so that the user can act in the middle of a reading. */
  beforeAnswer = () => undefined;
  #frames = [];
  #values = [];

  constructor({ name = 'life', parentSession } = {}) {
    this.session = {
      id: `session ${sessions++}`,
      type: 'fake',
      configuration: { name },
      parentSession,
      customRequest: async (command, args) => {
        this.requests.push(command);
        await this.beforeAnswer(command);
        return this.#answer(command, args);
      },
    };
    debug.activeDebugSession = this.session;
  }

  stop(frames) {
    this.#frames = frames;
    this.click(0);
  }

  /** Chooses a frame in Call Stack. */
  click(frameId) {
    debug.activeStackItem = { session: this.session, threadId: 1, frameId };
    editor.fire('onDidChangeActiveStackItem', debug.activeStackItem);
  }

  /** VS Code keeps the old frame active for a while. */
  run() {
    this.#frames = [];
  }

  end() {
    this.run();
    Object.assign(debug, { activeDebugSession: undefined, activeStackItem: undefined });
    editor.fire('onDidTerminateDebugSession', this.session);
  }

  /** A reference stays good after the program goes on, and then gives the cells of the later stop. */
  #described(read) {
    const value = read();
    if (!Array.isArray(value)) return { value: String(value), type: 'int', variablesReference: 0 };
    return { value: '', indexedVariables: value.length, variablesReference: this.#values.push(read) };
  }

  #answer(command, args) {
    if (this.#frames.length === 0) throw new Error('notStopped');
    if (command === 'stackTrace')
      return {
        stackFrames: this.#frames.map(({ name, line }, id) => ({ id, name, line, source: { name: 'life.c' } })),
      };
    if (command === 'continue') {
      this.run();
      const next = this.upcoming.shift();
      if (next) setTimeout(() => this.stop(next));
      return {};
    }
    if (command === 'evaluate') {
      const read = () => this.#frames[args.frameId].variables[args.expression];
      if (read() === undefined) throw new Error(`No symbol "${args.expression}" in current context.`);
      const { value, ...rest } = this.#described(read);
      return { result: value, ...rest };
    }
    const read = this.#values[args.variablesReference - 1];
    const all = read().map((_, index) => ({ name: String(index), ...this.#described(() => read()[index]) }));
    return { variables: all.slice(args.start ?? 0, args.count ? (args.start ?? 0) + args.count : undefined) };
  }
}
