import type { DebugProtocol } from '@vscode/debugprotocol';
import type { Status } from '../../protocol/run';

const COMPASS = ['northWest', 'north', 'northEast', 'west', 'east', 'southWest', 'south', 'southEast'];

export const REFERENCES = { top: 1, cell: 2, neighbours: 3 } as const;

const stateText = (state: number | undefined): string =>
  state === undefined ? 'not asked yet' : `${state} (${state === 0 ? 'dead' : 'alive'})`;
const variable = (name: string, value: string | bigint | number, variablesReference = 0): DebugProtocol.Variable => ({
  name,
  value: String(value),
  variablesReference,
});

export function variablesOf(
  { inspection, generation, population }: Status,
  reference: number,
): DebugProtocol.Variable[] {
  const run = [variable('generation', generation), variable('population', population)];
  if (typeof inspection !== 'object') return [variable('event', inspection ?? 'none: the inspector is closed'), ...run];
  const { cell, neighbours, log } = inspection;
  const last = log.at(-1);
  if (reference === REFERENCES.neighbours)
    return COMPASS.map((name, index) => variable(name, stateText(neighbours.at(index))));
  if (reference === REFERENCES.cell)
    return cell ? [variable('row', cell.y), variable('column', cell.x), variable('state', stateText(cell.state))] : [];
  const alive = neighbours.reduce((sum, state) => sum + state, 0);
  return [
    variable('event', last?.yielded ?? 'none yet'),
    variable('reply', last?.reply === undefined ? 'nothing' : stateText(last.reply)),
    ...(last ? [variable('why', last.why)] : []),
    cell ? variable('cell', `row ${cell.y}, column ${cell.x}`, REFERENCES.cell) : variable('cell', 'none'),
    cell
      ? variable('neighbours', `${alive} alive of ${neighbours.length} asked`, REFERENCES.neighbours)
      : variable('neighbours', 'none'),
    ...run,
  ];
}
