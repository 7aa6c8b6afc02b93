/** What the debugger shows of a status: the frames of the `yield*` chain, and the variables of each. */
import type { DebugProtocol } from '@vscode/debugprotocol';
import { DEBUG_VIEW } from '../../core/messages/debugger';
import type { Inspection, Status } from '../../preview/protocol/run';

/** A frame's id is its depth below the innermost, so the one that was chosen still means something after a step. */
type Frame = Inspection['chain'][number];

/** The locals of frame n have the reference `LOCALS + n`. */
const [RUN, CELL, NEIGHBOURS, LOCALS] = [1, 2, 3, 4];

const variable = (name: string, value: string | bigint | number, variablesReference = 0): DebugProtocol.Variable => ({
  name,
  value: String(value),
  variablesReference,
});

/** Innermost first. */
export function framesOf({ inspection }: Status): Frame[] {
  return typeof inspection === 'object' ? inspection.chain.toReversed() : [];
}

export function scopesOf(status: Status, frameId: number): DebugProtocol.Scope[] {
  const depth = Math.max(0, Math.min(frameId, framesOf(status).length - 1));
  // VS Code remembers which scopes are unfolded by their names, so these never change.
  return [
    { name: DEBUG_VIEW.run(), variablesReference: RUN, expensive: false },
    { name: DEBUG_VIEW.locals(), presentationHint: 'locals', variablesReference: LOCALS + depth, expensive: false },
  ];
}

function eventVariables({ cell, neighbours, count, log }: Inspection): DebugProtocol.Variable[] {
  const last = log.at(-1);
  const asked = neighbours.length;
  const replies = count === undefined ? DEBUG_VIEW.asked({ asked }) : DEBUG_VIEW.counted({ count, asked });
  return [
    variable('event', last?.yielded ?? DEBUG_VIEW.noEventYet()),
    variable('reply', last?.replyText ?? DEBUG_VIEW.noReply()),
    ...(last ? [variable('why', last.why)] : []),
    ...(cell
      ? [
          variable('cell', DEBUG_VIEW.cell({ row: cell.y, column: cell.x }), CELL),
          variable('neighbours', replies, asked > 0 ? NEIGHBOURS : 0),
        ]
      : [variable('cell', DEBUG_VIEW.noCell()), variable('neighbours', DEBUG_VIEW.noCell())]),
  ];
}

export function variablesOf(status: Status, reference: number): DebugProtocol.Variable[] {
  const { inspection, generation, population } = status;
  const run = [variable('generation', generation), variable('population', population)];
  if (typeof inspection !== 'object')
    return reference === RUN ? [variable('event', inspection ?? DEBUG_VIEW.inspectorClosed()), ...run] : [];
  const { cell, neighbours } = inspection;
  if (reference === RUN) return [...eventVariables(inspection), ...run];
  if (reference === NEIGHBOURS) return neighbours.map((state, index) => variable(String(index), state));
  if (reference === CELL)
    return cell ? [variable('row', cell.y), variable('column', cell.x), variable('state', cell.stateText)] : [];
  const locals = framesOf(status).at(reference - LOCALS)?.locals ?? [];
  return locals.map(({ name, value }) => variable(name, value));
}

/** A frame's own names hide the others, as in the language. */
export function evaluate(status: Status, name: string, frameId = 0): DebugProtocol.Variable | undefined {
  return [
    ...scopesOf(status, frameId)
      .toReversed()
      .map((scope) => scope.variablesReference),
    CELL,
  ]
    .flatMap((reference) => variablesOf(status, reference))
    .find((each) => each.name === name.trim());
}
