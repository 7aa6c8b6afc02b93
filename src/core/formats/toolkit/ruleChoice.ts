import type { Grid } from '../../life/edges/topology';
import { parseGrid } from '../../life/edges/topologyText';
import { isRunnable, LIFE, type Rule, unsupported, type UnsupportedRule } from '../../life/rules/rule';
import { namesMarks, parseRule } from '../../life/rules/ruleText';
import type { RuleFile, RuleFinder } from '../../life/rules/table/finding';
import { Refusal } from '../../messages/refusal';
import type { TextRange } from '../types';

export interface RuleAndEdges {
  readonly rule: Rule | UnsupportedRule;
  /** Missing when there is no suffix. With one that names the plane, `grid` is undefined. */
  readonly edges?: { readonly grid?: Grid };
}

/** Reads a rule with its optional suffix. A wrong suffix makes the whole rule one that cannot run. */
export function parseRuleAndEdges(text: string, findFile?: RuleFinder): RuleAndEdges {
  const colon = text.indexOf(':');
  if (colon < 0) return { rule: parseRule(text, findFile) };
  const rule = text.slice(0, colon).trim() === '' ? LIFE : parseRule(text.slice(0, colon), findFile);
  if (text.slice(colon + 1).trim() === '') return { rule };
  try {
    return { rule, edges: { grid: parseGrid(text.slice(colon + 1)) } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { rule: isRunnable(rule) ? unsupported(text.slice(0, 200), error.reason) : rule };
  }
}

/** The first line of a rule file that stands within a pattern's text. */
export const RULE_FILE_START = /^[ \t]*@RULE[ \t]+(\S+)/gm;

export function ruleFileWithin(source: string, name: string): RuleFile | undefined {
  const starts = [...source.matchAll(RULE_FILE_START)];
  const at = starts.findIndex(([, found]) => found.toLowerCase() === name.toLowerCase());
  return at < 0
    ? undefined
    : { text: source.slice(starts[at].index, starts.at(at + 1)?.index), place: starts[at].index };
}

/** The rule that a file declares, and the one that the user put in its place. */
export class RuleChoice {
  range?: TextRange;
  /** Whether a directive or a key has named the rule, which outweighs any comment. */
  isDeclared = false;
  /** The name of the rule file that was looked for outside the text, found or not. */
  fileName?: string;
  private spelled?: string;
  private resolved?: RuleAndEdges;

  constructor(
    private readonly source: string,
    readonly override?: string,
    private readonly findOutside?: RuleFinder,
  ) {}

  /** The last declaration wins. No range means Life. `spelled` is for a text that is not yet a rule's spelling. */
  declare(range: TextRange | undefined, spelled?: string): void {
    [this.range, this.spelled, this.resolved, this.isDeclared] = [range, spelled, undefined, true];
  }

  /** A comment's word holds until something declares the rule. */
  suggest(range: TextRange): void {
    [this.range, this.resolved] = [range, undefined];
  }

  get declared(): string {
    return this.spelled ?? (this.range ? this.source.slice(this.range.start, this.range.end) : LIFE.text);
  }

  get overridesEdges(): boolean {
    return /:\s*\S/.test(this.override ?? '');
  }

  /** Whether the states above 1 are marks on a two-state rule. */
  get hasMarks(): boolean {
    return [this.declared, this.override ?? ''].some((text) => namesMarks(text.split(':')[0]));
  }

  resolve(): RuleAndEdges {
    const findFile: RuleFinder = (name) => {
      const file = ruleFileWithin(this.source, name);
      if (file) return { file, folders: [] };
      this.fileName = name;
      return this.findOutside?.(name) ?? { folders: [] };
    };
    return (this.resolved ??=
      this.override === undefined
        ? parseRuleAndEdges(this.declared, findFile)
        : { ...parseRuleAndEdges(this.declared), ...parseRuleAndEdges(this.override, findFile) });
  }
}
