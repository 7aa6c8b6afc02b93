/** From what a program passes to what the operations take. */
import type { EngineOptions } from '../core/engines/auto';
import { ENGINE_NAMES } from '../core/engines/engine';
import { FORMAT_NAMES } from '../core/formats/formats';
import type { Reading } from '../core/formats/types';
import { ALL_EDGES } from '../core/life/pattern';
import type { RuleFinder } from '../core/life/rules/table/finding';
import { Refusal } from '../core/messages/refusal';
import { API_PROBLEMS } from '../core/messages/topics/operations';
import { parseTypedRule } from '../core/operations/choices';
import { parseCount } from '../core/operations/count';
import { open, type OpenedPattern, type OpenOptions, openOrRefuse } from '../core/operations/open';
import { engineOptionsFor, LEAST_MEMORY_MB } from '../core/operations/step';
import { oneOf } from './errors';
import type * as Api from './types';

export const countOf = (count: Api.Count): bigint => parseCount(String(count));

export function atLeast(least: number, option: string, value: number | undefined): number | undefined {
  if (value !== undefined && countOf(value) < least) throw new Refusal(API_PROBLEMS.tooSmall({ least, option }));
  return value;
}

export const edgesOf = ({ edges }: Api.ParseOptions): Api.Edges | undefined => oneOf(edges, ALL_EDGES);

export function engineOptions({ engine = 'auto', memory }: Api.EngineOptions = {}): EngineOptions {
  return engineOptionsFor(oneOf(engine, ['auto', ...ENGINE_NAMES]), atLeast(LEAST_MEMORY_MB, 'memory', memory));
}

export const isContent = (source: unknown): source is string | Uint8Array =>
  typeof source === 'string' || ArrayBuffer.isView(source);

export function openOptions(options: Api.ParseOptions): OpenOptions {
  const { encoding, ruleFiles = {} } = options;
  const findRuleFile: RuleFinder = (name) => ({
    file: Object.hasOwn(ruleFiles, name) ? { text: ruleFiles[name], place: `${name}.rule` } : undefined,
    folders: [],
  });
  const format = oneOf(options.format, FORMAT_NAMES);
  return { ...parseTypedRule(options.rule), edges: edgesOf(options), format, encoding, findRuleFile };
}

/** Opens a file's content, or boards that are given as arrays. */
export function openSource(source: string | Uint8Array | readonly unknown[], options: Api.ParseOptions): OpenedPattern {
  if (isContent(source)) return openOrRefuse(source, openOptions(options));
  if (!Array.isArray(source)) throw new Refusal(API_PROBLEMS.notASource());
  return openOrRefuse({ boards: source }, openOptions(options));
}

/** A text's errors do not count yet, since the judge may read it in another way. */
export function readRecording(source: string | Uint8Array | readonly unknown[], options: Api.ParseOptions): Reading {
  const withoutEdges = { ...options, edges: undefined };
  const reading = isContent(source) ? open(source, openOptions(withoutEdges)).reading : undefined;
  return reading ?? openSource(source, withoutEdges).reading;
}
