/**
 * Opens a text that is being edited. It is `open`, with two things added. A choice that the text defeats is only
 * suspended, and is in force again once the text allows it. And every cell keeps the coordinates that it has in the
 * text, so that drawing on the board changes the right characters.
 */
import type { Pattern } from '../life/pattern';
import type { Message } from '../messages/catalogue';
import { type Choices, hasChosenEdges } from './choices';
import { open, type Opened, type OpenOptions } from './open';

/** Why each choice that is not in force cannot be used with the text as it is. */
export type Suspensions = Readonly<Partial<Record<'rule' | 'edges' | 'engine', Message>>>;

export interface OpenedLive extends Opened {
  readonly inForce: Choices;
  readonly suspended: Suspensions;
}

const withoutRule = (choices: Choices): Choices => ({ ...choices, rule: undefined });
const withoutEdges = (choices: Choices): Choices => ({ ...choices, grid: undefined, edges: undefined });

/** Never throws for bad input. The engine is no concern of opening, and stays as it was chosen. */
export function openLive(
  content: string | Uint8Array,
  choices: Choices,
  surroundings: Pick<OpenOptions, 'fileName' | 'findRuleFile'>,
): OpenedLive {
  const openWith = (inForce: Choices): OpenedLive => {
    const opened = open(content, { ...surroundings, ...inForce });
    return { ...opened, pattern: inTextCoordinates(opened), inForce, suspended: {} };
  };
  const asChosen = openWith(choices);
  if (asChosen.pattern) return asChosen;

  // The cells may have outgrown the chosen grid.
  const withRuleOnly = hasChosenEdges(choices) ? openWith(withoutEdges(choices)) : asChosen;
  if (withRuleOnly.pattern) return { ...withRuleOnly, suspended: { edges: errorOf(asChosen) } };
  if (choices.rule === undefined) return asChosen;

  // The text may have states that the chosen rule lacks.
  const rule = errorOf(withRuleOnly);
  const withEdgesOnly = openWith(withoutRule(choices));
  if (withEdgesOnly.pattern) return { ...withEdgesOnly, suspended: { rule } };

  const asWritten = hasChosenEdges(choices) ? openWith(withoutRule(withoutEdges(choices))) : withEdgesOnly;
  return asWritten.pattern ? { ...asWritten, suspended: { rule, edges: errorOf(withEdgesOnly) } } : asChosen;
}

function errorOf({ problems }: Opened): Message | undefined {
  const error = problems.find(({ severity }) => severity === 'error');
  return error && { code: error.code, args: error.args, text: error.message };
}

/** RLE is centred on a chosen grid. This moves the cells back, and the grid with them. */
function inTextCoordinates({ pattern, reading }: Opened): Pattern | undefined {
  const shift = reading?.body?.shiftByChosenGrid;
  if (!pattern || !shift) return pattern;
  const { cells, grid } = pattern;
  return {
    ...pattern,
    cells: cells.moved({ x: -shift.x, y: -shift.y }),
    grid: grid && {
      ...grid,
      left: grid.width > 0 ? grid.left - Number(shift.x) : grid.left,
      top: grid.height > 0 ? grid.top - Number(shift.y) : grid.top,
    },
  };
}
