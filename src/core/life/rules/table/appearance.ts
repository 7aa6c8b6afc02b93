/** Reads `@COLORS` and `@NAMES`, which say how a rule's states look and what they are called. */
import { RULE_FILE_PROBLEMS as PROBLEMS } from '../../../messages/topics/ruleFiles';
import { printable } from '../../../messages/values';
import type { StateColour } from '../traits';
import { RuleFileFault, type ReportFault, type Word } from './sections';

const BRIGHTEST = 255;
/** A state and its colour. */
const NUMBERS_OF_A_STATE = 4;
/** Two colours: the ends of a gradient over all the states but 0. */
const NUMBERS_OF_A_GRADIENT = 6;
/** Words may follow the numbers. */
const LEADING_NUMBERS = /^[\d\s,]*/;
/** A state and its name, of which 80 characters are kept. */
const NAMED_STATE = /^(\d+)\s+(.{1,80})/;

function leadingNumbersIn({ text }: Word): number[] {
  const leading = LEADING_NUMBERS.exec(text)?.[0] ?? '';
  return leading.match(/\d+/g)?.map(Number) ?? [];
}

/** `share` is 0 at the gradient's first colour, and 1 at its second. */
function colourOnGradient(ends: readonly number[], share: number): StateColour {
  const channel = (at: number): number => {
    const from = ends[at];
    const to = ends[at + 3];
    return Math.min(BRIGHTEST, Math.round(from + (to - from) * share));
  };
  return [channel(0), channel(1), channel(2)];
}

export function readColours(lines: readonly Word[], states: number, report: ReportFault): (StateColour | undefined)[] {
  const colours: (StateColour | undefined)[] = [];
  for (const line of lines) {
    const numbers = leadingNumbersIn(line);
    const isTooBright = numbers.slice(1, NUMBERS_OF_A_GRADIENT).some((number) => number > BRIGHTEST);
    if (numbers.length < NUMBERS_OF_A_STATE || isTooBright) {
      report(new RuleFileFault(line, PROBLEMS.badColour()), 'warning');
    } else if (numbers.length >= NUMBERS_OF_A_GRADIENT) {
      for (let state = 1; state < states; state++)
        colours[state] = colourOnGradient(numbers, (state - 1) / Math.max(1, states - 2));
    } else {
      const [state, red, green, blue] = numbers;
      if (state < states) colours[state] = [red, green, blue];
    }
  }
  return colours;
}

export function readNames(lines: readonly Word[], states: number): (string | undefined)[] {
  const names: (string | undefined)[] = [];
  for (const line of lines) {
    const [, state, name] = NAMED_STATE.exec(line.text) ?? [];
    if (Number(state) < states) names[Number(state)] = printable(name);
  }
  return names;
}
