/** What the user puts in place of what a file says. The command, the library and the preview all use these. */
import type { EngineChoice } from '../engines/engine';
import type { FormatName } from '../formats/types';
import type { Grid } from '../life/edges/topology';
import { gridSuffix } from '../life/edges/topologyText';
import type { Edges } from '../life/pattern';
import { boundedGridOf, type NamedGrid, parseSuffix, splitAtSuffix } from '../life/ruleAndGrid';

export interface Choices {
  readonly format?: FormatName;
  /** Never with a suffix: the grid that one named is in `grid`. */
  readonly rule?: string;
  /** Its size and surface. `placeChosenGrid` decides where it lies. */
  readonly grid?: NamedGrid;
  /** What lies beyond the board, whose size comes from `grid` or else from the file. */
  readonly edges?: Edges;
  readonly engine?: EngineChoice;
}

/** Reads what the user typed for a rule, such as `HighLife:T64,64`. A suffix alone keeps the file's rule. */
export function parseTypedRule(typed: string | undefined): Pick<Choices, 'rule' | 'grid'> {
  if (typed === undefined) return {};
  const { rule, suffix } = splitAtSuffix(typed);
  const isSuffixAlone = suffix !== '' && rule.trim() === '';
  return { rule: isSuffixAlone ? undefined : rule.trim(), grid: parseSuffix(suffix) };
}

/** Without a suffix, the edges stay as they were chosen. Without any text, the file's rule is back. */
export function withChosenRule(choices: Choices, typed = ''): Choices {
  const { rule, grid } = parseTypedRule(typed.trim() || undefined);
  return grid ? { ...choices, rule, grid, edges: undefined } : { ...choices, rule };
}

/** A size that was typed stays for as long as there are edges. */
export function withChosenEdges(choices: Choices, edges: Edges | undefined): Choices {
  const hasSize = edges === 'torus' || edges === 'walls';
  return { ...choices, edges, grid: hasSize ? boundedGridOf(choices.grid) : undefined };
}

/** `shown` is the grid that the choices lead to now. */
export function withChosenSize(choices: Choices, shown: Grid, width: number, height: number): Choices {
  // Going through the suffix refuses a size that the surface cannot have, such as an oblong sphere.
  return { ...choices, grid: parseSuffix(gridSuffix({ ...shown, width, height })) };
}

export const hasChosenEdges = ({ grid, edges }: Choices): boolean => grid !== undefined || edges !== undefined;
