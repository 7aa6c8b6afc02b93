/** The words in which programs' files name their edges. */
import type { Edges } from '../../life/pattern';

// Both are for a key in small letters, without underscores and hyphens.
/** The key of `"wrapAround": true`. */
export const WRAP_KEY = /^(?:is)?(?:wrap(?:s|ped|ping|around|edges)?|toroidal|torus|periodic)$/;
/** The key of `"boundary": "fixed"`. */
export const EDGES_KEY = /^(?:edges?|edgemode|boundary|boundaries|topology)$/;

const WORDS: Readonly<Record<Edges, RegExp>> = {
  torus: /^(?:torus|toroidal|wrap(?:s|ped|ping|[- ]?around)?|periodic)$/i,
  walls: /^(?:walls?|dead|fixed|bounded|closed|finite|zero)$/i,
  plane: /^(?:plane|infinite|unbounded|none)$/i,
};

const YES = /^(?:true|yes|1)$/i;
const NO = /^(?:false|no|0|none)$/i;
/** `edges: walls` or `wrap = true` */
const KEY_AND_WORD = /^(\w{1,20}) *[:=] *(\w{1,20})$/;

/** "No wrapping" means walls where there is a board, and otherwise the plane. */
export type StatedEdges = Edges | 'noWrap';

export const edgesOfBoard = (stated: StatedEdges): Edges => (stated === 'noWrap' ? 'walls' : stated);

export function edgesStatedBy(key: string, word: string): StatedEdges | undefined {
  const isAboutWrapping = WRAP_KEY.test(key);
  if (isAboutWrapping && YES.test(word)) return 'torus';
  if (isAboutWrapping && NO.test(word)) return 'noWrap';
  if (!isAboutWrapping && !EDGES_KEY.test(key)) return undefined;
  return (['torus', 'walls', 'plane'] as const).find((edges) => WORDS[edges].test(word));
}

/** For a line above drawn rows. */
export function edgesInLine(line: string): Edges | undefined {
  const [, key = '', word = ''] = KEY_AND_WORD.exec(line) ?? [];
  const stated = edgesStatedBy(key.toLowerCase().replaceAll('_', ''), word);
  return stated && edgesOfBoard(stated);
}
