// A program that is stopped in a real debugger, which is spoken to directly, without an editor.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { adapters, launchConfigurationFor } from './debuggers.mjs';

const HEADER = /^Content-Length: (\d+)\r\n\r\n/;
const LONGEST_HEADER = 40;

/** Has the `type` and `customRequest` of the editor's debug sessions. */
class AdapterClient {
  events = new EventEmitter();
  /** The commands that have been sent. */
  requests = [];
  #unread = Buffer.alloc(0);

  constructor(type) {
    const [program, ...args] = adapters()[type];
    this.type = type;
    this.child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
    this.child.stdout.on('data', (chunk) => this.#read(chunk));
  }

  #read(chunk) {
    this.#unread = Buffer.concat([this.#unread, chunk]);
    for (;;) {
      const header = HEADER.exec(this.#unread.toString('latin1', 0, LONGEST_HEADER));
      const end = header && header[0].length + Number(header[1]);
      if (!header || this.#unread.length < end) return;
      const message = JSON.parse(this.#unread.toString('utf8', header[0].length, end));
      this.#unread = this.#unread.subarray(end);
      this.events.emit(message.type === 'response' ? `response ${message.request_seq}` : message.event, message);
    }
  }

  async customRequest(command, args = {}) {
    const seq = this.requests.push(command);
    const text = JSON.stringify({ seq, type: 'request', command, arguments: args });
    this.child.stdin.write(`Content-Length: ${Buffer.byteLength(text)}\r\n\r\n${text}`);
    const [{ success, message, body }] = await once(this.events, `response ${seq}`);
    if (!success) throw new Error(message);
    return body;
  }
}

/** Runs `source` as a file of that name, up to the line that has the word STOP in a comment. */
export async function debug(name, source) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'life-')));
  const file = path.join(folder, name);
  fs.writeFileSync(file, source);
  const configuration = launchConfigurationFor(file);
  const session = new AdapterClient(configuration.type);
  const debuggee = { session, frameId: undefined, threadId: undefined };

  async function runToStop(start) {
    let output = '';
    session.events.removeAllListeners('output').on('output', ({ body }) => (output += body.output));
    const ended = once(session.events, 'terminated').then(() => undefined);
    const [stop] = await Promise.all([Promise.race([once(session.events, 'stopped'), ended]), start()]);
    session.events.removeAllListeners('terminated');
    if (!stop) throw new Error(`${name} ended without stopping:\n${output}`);
    debuggee.threadId = stop[0].body.threadId;
    const { stackFrames } = await session.customRequest('stackTrace', { threadId: debuggee.threadId });
    debuggee.frameId = stackFrames[0].id;
  }

  await runToStop(async () => {
    const initialized = once(session.events, 'initialized');
    const abilities = {
      linesStartAt1: true,
      pathFormat: 'path',
      supportsVariableType: true,
      supportsVariablePaging: true,
      supportsMemoryReferences: true,
    };
    await session.customRequest('initialize', { adapterID: session.type, ...abilities });
    const line = source.split('\n').findIndex((text) => /(#|\/\/) STOP/.test(text)) + 1;
    const setBreakpoint = () =>
      session.customRequest('setBreakpoints', { source: { path: file }, breakpoints: [{ line }] });
    // debugpy takes no breakpoint before the launch, and gdb 14 starts the program at the launch.
    if (session.type === 'gdb') await setBreakpoint();
    const launched = session.customRequest('launch', configuration);
    await initialized;
    if (session.type !== 'gdb') await setBreakpoint();
    await Promise.all([session.customRequest('configurationDone'), launched]);
  });

  return Object.assign(debuggee, {
    /** Goes on to the next stop. */
    resume: () => runToStop(() => session.customRequest('continue', { threadId: debuggee.threadId })),
    async close() {
      const exited = once(session.child, 'exit');
      await Promise.race([session.customRequest('disconnect', { terminateDebuggee: true }), exited]);
      session.child.stdin.end();
      await exited;
      fs.rmSync(folder, { recursive: true, force: true });
    },
  });
}
