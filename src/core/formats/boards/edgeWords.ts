/** The words in which programs' files name their edges. */
import type { Edges } from '../../life/pattern';

/** Both are for a key in small letters, without underscores and hyphens. */
export const WRAP_KEY = /^(?:is)?(?:wrap(?:s|ped|ping|around|edges)?|toroidal|torus|periodic)$/;
export const EDGES_KEY = /^(?:edges?|edgemode|boundary|boundaries|topology)$/;

const WORDS: Readonly<Record<Edges, RegExp>> = {
  torus: /^(?:torus|toroidal|wrap(?:s|ped|ping|[- ]?around)?|periodic)$/i,
  walls: /^(?:walls?|dead|fixed|bounded|closed|finite|zero)$/i,
  plane: /^(?:plane|infinite|unbounded|none)$/i,
};

/** "No wrapping" means walls where there is a board, and otherwise the plane. */
export type StatedEdges = Edges | 'noWrap';

export function edgesStatedBy(key: string, word: string): StatedEdges | undefined {
  if (WRAP_KEY.test(key) && /^(?:true|yes|1)$/i.test(word)) return 'torus';
  if (WRAP_KEY.test(key) && /^(?:false|no|0|none)$/i.test(word)) return 'noWrap';
  if (!WRAP_KEY.test(key) && !EDGES_KEY.test(key)) return undefined;
  return (['torus', 'walls', 'plane'] as const).find((edges) => WORDS[edges].test(word));
}

/** For a line above drawn rows, such as `edges: walls`. */
export function edgesInLine(line: string): Edges | undefined {
  const [, key = '', word = ''] = /^(\w{1,20}) *[:=] *(\w{1,20})$/.exec(line) ?? [];
  const stated = edgesStatedBy(key.toLowerCase().replaceAll('_', ''), word);
  return stated === 'noWrap' ? 'walls' : stated;
}
