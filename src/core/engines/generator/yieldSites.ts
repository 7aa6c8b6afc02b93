import type { ChainLink } from './program';

/** `target` is the event that is yielded there, or the generator that is delegated to. */
export type YieldSite = ChainLink & { readonly target: string };

/** Finds the yields in one of our own programs, where each fits a line and calls a function by its name. */
export function findYieldSites(source: string): YieldSite[] {
  let name = '';
  return source.split(/\r?\n/).flatMap((code, line) => {
    name = /^export function\*? (\w+)/.exec(code)?.[1] ?? name;
    const site = code.trimStart().startsWith('//') ? null : /\byield\*? (\w+)\((?:[^()]|\([^()]*\))*\)/.exec(code);
    return site ? [{ name, line, column: site.index, length: site[0].length, target: site[1] }] : [];
  });
}

/** What to mark in a line of any program at which a generator is suspended: its `yield`, or else the whole line. */
export function yieldSpanIn(code: string): Pick<ChainLink, 'column' | 'length'> {
  const site = /\byield\b[^(){}#;]*(?:\((?:[^()]|\([^()]*\))*\)|\{[^{}]*\})?/.exec(code) ?? /\S.*/.exec(code);
  return { column: site?.index ?? 0, length: site?.[0].trimEnd().length ?? 0 };
}
