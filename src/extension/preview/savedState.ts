import { ENGINE_NAMES } from '../../core/engines/engine';
import { FORMAT_NAMES } from '../../core/formats/formats';
import { LIMITS } from '../../core/life/limits';
import type { Landmarks, SavedState } from '../../preview/protocol/host';
import { FASTEST } from '../../core/simulation/speed';

type Fields = Readonly<Partial<Record<string, unknown>>>;

const fields = (value: unknown): Fields => (typeof value === 'object' && value !== null ? (value as Fields) : {});
const oneOf = <Choice>(value: unknown, choices: readonly Choice[]): Choice | undefined =>
  choices.find((choice) => choice === value);
const isWithin = (value: unknown, least: number, most: number): value is number =>
  typeof value === 'number' && value >= least && value <= most;

function readLandmarks(stored: unknown): Landmarks | undefined {
  const { own, blocks, index } = fields(stored);
  if (typeof own !== 'number') return undefined;
  if (!Array.isArray(blocks)) return { own };
  return {
    own,
    blocks: blocks.map(Number),
    index: isWithin(index, 0, blocks.length - 1) ? Math.floor(index) : undefined,
  };
}

/** Stored state may be damaged or from another version. Whatever part of it is sound is kept. */
export function readSavedState(stored: unknown): SavedState | undefined {
  const state = fields(stored);
  const binding = fields(state.binding);
  if (state.version !== 1 || typeof binding.uri !== 'string') return undefined;
  const { start, end } = fields(binding.range);
  const overrides = fields(binding.overrides);
  const { x, y, zoom } = fields(state.camera);
  const landmarks = readLandmarks(binding.landmarks);
  const census = oneOf(state.census, ['objects', 'fate'] as const);
  return {
    version: 1,
    binding: {
      uri: binding.uri,
      range: isWithin(start, 0, Infinity) && isWithin(end, start, Infinity) ? { start, end } : undefined,
      ...(landmarks && { landmarks }),
      isLocked: binding.isLocked === true,
      ...(isWithin(binding.renames, 0, Infinity) && { renames: binding.renames }),
      ...(typeof binding.comparedWith === 'string' && { comparedWith: binding.comparedWith }),
      overrides: {
        format: oneOf(overrides.format, FORMAT_NAMES),
        rule: typeof overrides.rule === 'string' ? overrides.rule : undefined,
        edges: oneOf(overrides.edges, ['torus', 'walls', 'plane'] as const),
        engine: oneOf(overrides.engine, ['auto', ...ENGINE_NAMES] as const),
      },
    },
    generation: typeof state.generation === 'bigint' ? state.generation : undefined,
    ...(isWithin(state.events, 0, Infinity) && { events: state.events }),
    camera:
      typeof x === 'bigint' && typeof y === 'bigint' && isWithin(zoom, -2 * LIMITS.levels, 8)
        ? { x, y, zoom }
        : undefined,
    speed: isWithin(state.speed, 0, FASTEST) ? Math.floor(state.speed) : 3,
    colouring: oneOf(state.colouring, ['changes', 'age', 'plain'] as const) ?? 'changes',
    isFollowing: state.isFollowing === true,
    isInspecting: state.isInspecting === true,
    ...(state.showsPython === true && { showsPython: true }),
    ...(state.isFitted === true && { isFitted: true }),
    ...(census && { census }),
  };
}
