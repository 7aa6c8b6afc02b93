/** The conditions of breakpoints: typed as function breakpoints, ticked in the checkboxes, or put on a line. */
import type { DebugProtocol } from '@vscode/debugprotocol';
import { BREAKPOINT_BOXES as BOXES, DEBUGGER } from '../../core/messages/debugger';
import { Refusal } from '../../core/messages/refusal';
import { parseCount } from '../../core/operations/count';
import { type Comparison, NO_STOPS, type Stops } from '../../core/simulation/stops';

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
  return Number(/^\s*col(?:umn)?\s*={0,3}\s*(\d{1,9})\s*$/i.exec(text)?.[1]) || undefined;
}

export function parseCondition(text: string): Stops {
  if (/^\s*extinct(ion)?\s*$/i.test(text)) return { ...NO_STOPS, populations: [{ comparison: '=', value: 0n }] };
  const [, subject, sign, number] = /^\s*(gen(?:eration)?|pop(?:ulation)?)\s*(<=|>=|<|>|={0,3})\s*(\d.*)$/i.exec(
    text,
  ) ?? ['', '', '', ''];
  if (subject === '') throw new Refusal(DEBUGGER.unknownCondition());
  const comparison = (/[<>]/.test(sign) ? sign : '=') as Comparison;
  const value = parseCount(number);
  if (/^pop/i.test(subject)) return { ...NO_STOPS, populations: [{ comparison, value }] };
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
