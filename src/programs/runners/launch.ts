/** Finds the interpreter, and starts the runner for a program's language. */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Refusal } from '../../core/messages/refusal';
import { LAUNCH_PROBLEMS } from '../../core/messages/topics/programs';
import { loadingMistake } from '../check';
import { mistakeOfFault } from '../faults';
import { Mistaken } from '../mistake';
import { type LanguageName, languageOf, type Launch, MOST_EVENTS, type Runner, USUAL_TIMEOUT_SECONDS } from '../runner';
import type { Outline, Request, Requests, Results } from '../wire';
import { Child, type Invocation, type Outcome } from './child';
import { executableOf } from './processes';

const USUAL_PYTHONS = process.platform === 'win32' ? ['python', 'py', 'python3'] : ['python3', 'python'];

/** The bound that the Python runner sets on itself where the system lets it. */
const MOST_PYTHON_BYTES = 2 * 2 ** 30;

/** What to try, in order. `folder` holds the built runners. */
function invocations(folder: string, language: LanguageName, python: string | undefined, args: string[]): Invocation[] {
  if (language === 'javascript') {
    // In VS Code our own program is Electron, which this variable turns into Node.
    const env = { ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: '' };
    const runner = path.join(folder, 'javascript.cjs');
    return [{ program: process.execPath, args: ['--no-warnings', runner, ...args], env, hasOwnChannel: true }];
  }
  // The runner starts in the program's folder, where a relative path would mean something else.
  const programs = python
    ? [path.basename(python) === python ? python : path.resolve(python.replace(/^~(?=[\\/])/, os.homedir()))]
    : USUAL_PYTHONS;
  return programs.map((program) => ({
    program,
    args: ['-B', path.join(folder, 'python'), ...args],
    hasOwnChannel: false,
    mostBytes: process.platform === 'darwin' ? MOST_PYTHON_BYTES : undefined,
  }));
}

function realFile(file: string): string {
  try {
    fs.accessSync(file, fs.constants.R_OK);
    if (fs.statSync(file).isFile()) return fs.realpathSync(file);
  } catch {
    // Refused below.
  }
  throw new Refusal(LAUNCH_PROBLEMS.unreadable({ file }));
}

export function launcher(folder: string): Launch {
  return async (given, { python, timeoutSeconds = USUAL_TIMEOUT_SECONDS, onLaunch } = {}) => {
    const language = languageOf(given);
    if (!language) throw new Refusal(LAUNCH_PROBLEMS.unknownLanguage());
    const file = realFile(given);
    const resultOf = (outcome: Outcome, isLoading: boolean): unknown => {
      if ('result' in outcome) return outcome.result;
      if (outcome.death === 'stopped') throw new Refusal(LAUNCH_PROBLEMS.stopped());
      throw new Mistaken(mistakeOfFault(outcome.death, { language, isLoading, timeoutSeconds }));
    };
    let oldVersion: string | undefined;
    for (const invocation of invocations(folder, language, python, [file, `${timeoutSeconds}`, `${MOST_EVENTS}`])) {
      const mayBeBatchFile = language === 'python' && process.platform === 'win32';
      const program = mayBeBatchFile ? await executableOf(invocation.program, path.dirname(file)) : invocation.program;
      if (program === undefined) continue;
      const child = new Child({ ...invocation, program }, path.dirname(file), timeoutSeconds * 1000);
      onLaunch?.(() => child.stop());
      const loaded = await child.loaded;
      if (language === 'python' && 'death' in loaded && loaded.death !== 'stopped') {
        if (loaded.death.cause === 'oldPython') oldVersion = loaded.death.detail;
        if (loaded.death.cause === 'oldPython' || !child.hasReported) continue;
      }
      const runner: Runner = {
        language,
        outline: resultOf(loaded, true) as Outline,
        ask: async <Op extends keyof Requests>(op: Op, request: Requests[Op]) =>
          resultOf(await child.ask({ op, ...request } as Request), false) as Results[Op],
        stop: () => child.stop(),
      };
      const { fault } = runner.outline;
      if (!fault) return runner;
      throw new Mistaken(await loadingMistake(runner, fault).finally(runner.stop));
    }
    if (oldVersion) throw new Refusal(LAUNCH_PROBLEMS.oldPython({ version: oldVersion }));
    throw new Refusal(python ? LAUNCH_PROBLEMS.notPython({ python }) : LAUNCH_PROBLEMS.noPython());
  };
}
