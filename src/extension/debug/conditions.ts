/** The conditions of breakpoints: typed as function breakpoints, ticked in the checkboxes, or put on a line. */
import type { DebugProtocol } from '@vscode/debugprotocol';
import { Refusal } from '../../core/messages/refusal';
import { BREAKPOINT_BOXES as BOXES, DEBUGGER } from '../../core/messages/topics/debugger';
import { parseCount } from '../../core/operations/count';
import { NO_STOPS, type Stops } from '../../core/simulation/stops';

// Equality may be written with any number of signs up to JavaScript's three, or with none.
const COLUMN = /^\s*col(?:umn)?\s*={0,3}\s*(\d{1,9})\s*$/i;
const EXTINCTION = /^\s*extinct(ion)?\s*$/i;
/** Such as `generation 100` or `pop >= 2^10`. It captures the subject, the sign and the number. */
const COUNT_CONDITION = /^\s*(gen(?:eration)?|pop(?:ulation)?)\s*(<=|>=|<|>|={0,3})\s*(\d.*)$/i;

/** The checkboxes of the Breakpoints view, which the protocol knows as filters of exceptions. */
export function breakpointBoxes(): DebugProtocol.ExceptionBreakpointsFilter[] {
  return [
    { filter: 'extinction', label: BOXES.extinction(), description: BOXES.extinctionHint() },
    ...(['generation', 'population'] as const).map((filter) => ({
      filter,
      label: BOXES[filter](),
      description: BOXES[`${filter}Hint`](),
      supportsCondition: true,
      conditionDescription: BOXES[`${filter}Example`](),
    })),
  ];
}

/** The condition of a breakpoint on a line can name one column of it, from 1. */
export function parseColumn(text: string): number | undefined {
  const column = Number(COLUMN.exec(text)?.[1]);
  return column >= 1 ? column : undefined;
}

export function parseCondition(text: string): Stops {
  if (EXTINCTION.test(text)) return { ...NO_STOPS, populations: [{ comparison: '=', value: 0n }] };
  const found = COUNT_CONDITION.exec(text);
  if (!found) throw new Refusal(DEBUGGER.unknownCondition());
  const [, subject, sign, number] = found;
  const comparison = sign === '<' || sign === '<=' || sign === '>' || sign === '>=' ? sign : '=';
  const value = parseCount(number);
  if (/^pop/i.test(subject)) return { ...NO_STOPS, populations: [{ comparison, value }] };
  // Generations only rise, so a condition on them comes true at one generation, and `<` never does.
  if (comparison.startsWith('<')) throw new Refusal(DEBUGGER.earlierGeneration());
  return { ...NO_STOPS, generations: [comparison === '>' ? value + 1n : value] };
}

export function mergedStops(all: readonly Stops[]): Stops {
  return {
    regions: all.flatMap(({ regions }) => regions),
    generations: all.flatMap(({ generations }) => generations),
    populations: all.flatMap(({ populations }) => populations),
  };
}
