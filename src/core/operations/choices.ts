/**
 * What the user of a preview puts in place of a text's own word. The text can change under a choice, so one that it
 * defeats is only suspended, and is in force again once the text allows it.
 */
import type { EngineChoice } from '../engines/engine';
import type { FormatName } from '../formats/types';
import type { Grid } from '../life/edges/topology';
import { gridSuffix, parseGrid } from '../life/edges/topologyText';
import { type Edges, type Pattern } from '../life/pattern';
import type { Message } from '../messages/catalogue';
import { Refusal } from '../messages/refusal';
import { open, type Opened, type OpenOptions, underEdges } from './open';
import { onTypedGrid } from './typedGrid';

export interface Choices {
  readonly format?: FormatName;
  /** Without a suffix: the grid that one named is in `grid`. */
  readonly rule?: string;
  /** Its size and surface. It is laid around the cells, so that each keeps the coordinates that it has in the text. */
  readonly grid?: Grid;
  /** What lies beyond the board, whose size comes from `grid` or else from the text. */
  readonly edges?: Edges;
  readonly engine?: EngineChoice;
}

/** Why each choice that is not in force cannot be used with the text as it is. */
export type Suspensions = Readonly<Partial<Record<'rule' | 'edges' | 'engine', Message>>>;

export interface OpenedWithChoices extends Opened {
  readonly inForce: Choices;
  readonly suspended: Suspensions;
}

/** `typed` may end in a suffix such as `:T64,64`. Without one, the edges stay as they were chosen. */
export function withChosenRule(choices: Choices, typed = ''): Choices {
  const [, name, suffix] = /^([^:]*):?(.*)$/s.exec(typed) ?? [];
  const rule = name.trim() || undefined;
  if (suffix.trim() === '') return { ...choices, rule };
  const grid = parseGrid(suffix);
  return { ...choices, rule, grid, edges: grid ? undefined : 'plane' };
}

/** A size that was typed stays for as long as there are edges. */
export function withChosenEdges(choices: Choices, edges: Edges | undefined): Choices {
  const hasSize = edges === 'torus' || edges === 'walls';
  return { ...choices, edges, grid: hasSize ? choices.grid : undefined };
}

/** `shown` is the grid that the choices lead to now. */
export function withChosenSize(choices: Choices, shown: Grid, width: number, height: number): Choices {
  return { ...choices, grid: parseGrid(gridSuffix({ ...shown, width, height }).slice(1)) };
}

export const hasChosenEdges = ({ grid, edges }: Choices): boolean => grid !== undefined || edges !== undefined;

function underChosenEdges(pattern: Pattern, { grid, edges }: Choices, { reading }: Opened): Pattern {
  const sized = grid ? onTypedGrid(pattern, grid) : pattern;
  return edges ? underEdges(sized, edges, reading) : sized;
}

/** Never throws for bad input. The engine is no concern of opening, and stays as it was chosen. */
export function openWithChoices(
  content: string | Uint8Array,
  choices: Choices,
  surroundings: Pick<OpenOptions, 'fileName' | 'findRuleFile'>,
): OpenedWithChoices {
  const options = { ...surroundings, format: choices.format };
  let opened = open(content, { ...options, rule: choices.rule });
  let inForce = choices;
  let suspended: Suspensions = {};

  // The text may have states that the chosen rule lacks.
  const error = opened.problems.find(({ severity }) => severity === 'error');
  const asWritten = choices.rule !== undefined && !opened.pattern ? open(content, options) : undefined;
  if (error && asWritten?.pattern) {
    opened = asWritten;
    inForce = { ...inForce, rule: undefined };
    suspended = { rule: { code: error.code, args: error.args, text: error.message } };
  }
  try {
    return {
      ...opened,
      pattern: opened.pattern && underChosenEdges(opened.pattern, choices, opened),
      inForce,
      suspended,
    };
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    return {
      ...opened,
      inForce: { ...inForce, grid: undefined, edges: undefined },
      suspended: { ...suspended, edges: refusal.reason },
    };
  }
}
