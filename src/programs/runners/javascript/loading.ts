/** Imports the learner's file, and finds its two states. */
import { pathToFileURL } from 'node:url';
import type { ProgramFault } from '../../wire';
import { faultOf, linesIn } from './describing';

export type ProgramExports = Readonly<Record<string, unknown>>;

const ALIVE_NAMES = ['ALIVE', 'LIVE'];
const DEAD_NAMES = ['DEAD', 'DEATH', 'EMPTY'];
/** How `node --check` begins to tell of a syntax error in its input. */
const LINE_IN_CHECK = /^\[stdin\]:(\d+)/m;

export async function imported(file: string): Promise<ProgramExports> {
  // The program must see neither our arguments, nor its own name, by which it could take itself for the main script.
  process.argv = [process.execPath, __filename];
  const names = (await import(pathToFileURL(file).href)) as ProgramExports;
  // What a CommonJS file exports comes as the default.
  const members = typeof names.default === 'object' ? names.default : {};
  return { ...members, ...names };
}

/** A module's syntax error carries no place. Node's own check of the file prints one. */
export async function loadingFault(file: string, source: string, error: unknown): Promise<ProgramFault> {
  const fault = faultOf(file, error);
  if (fault.error !== 'SyntaxError') return fault;
  const { spawnSync } = await import('node:child_process');
  const { status, stderr } = spawnSync(process.execPath, ['--check', '--input-type=module'], {
    input: source,
    encoding: 'utf8',
  });
  // The file itself is sound, so the error came from its code, such as from a call of JSON.parse.
  if (status === 0) return fault;
  const line = LINE_IN_CHECK.exec(stderr)?.[1];
  return { ...fault, cause: 'syntax', lines: line ? [Number(line)] : linesIn(file, stderr) };
}

/** The dead and the live state: exported constants, or else the members of an exported object. Case does not matter. */
export function statesIn(names: ProgramExports): readonly [dead: unknown, alive: unknown] | undefined {
  for (const scope of [names, ...Object.values(names)]) {
    const members = new Map(Object.entries(scope ?? {}).map(([name, value]) => [name.toUpperCase(), value]));
    const dead = DEAD_NAMES.find((name) => members.has(name));
    const alive = ALIVE_NAMES.find((name) => members.has(name));
    if (dead && alive) return [members.get(dead), members.get(alive)];
  }
  return undefined;
}
