/** What the names in a program say. People call the same things by few words, in any spelling of case. */

/** `nextGen`, `next_gen` and `Life.NEXT_GEN2` all have the words `next` and `gen`. */
export function wordsOf(name: string): string[] {
  const words = lastPartOf(name).match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? [];
  return words.map((word) => word.toLowerCase());
}

export const lastPartOf = (name: string): string => name.slice(name.lastIndexOf('.') + 1);

/** Tells whether a name has one of these words, each of which is a pattern. */
function anyWordOf(words: readonly string[]): (name: string) => boolean {
  const pattern = new RegExp(`^(?:${words.join('|')})$`);
  return (name) => wordsOf(name).some((word) => pattern.test(word));
}

// prettier-ignore
export const FUNCTION_WORDS = {
  step: anyWordOf([
    'next.*', '.*step', 'evol.*', 'tick', 'advance.*', 'update.*', 'iterate', 'iteration', 'transition', 'progress',
    'successor',
    'siguiente', 'proxim.', 'suivante?', 'naechste.?',
  ]),
  /** It may step once, or run the whole game. */
  game: anyWordOf([
    '.*life', 'conway.*', 'gol', 'genera[ctz]ion.?', 'gen', 'rules?', 'simulat.*', 'cycle', 'turn', 'round', 'epoch',
  ]),
  vague: anyWordOf([
    'play', 'run', 'game', 'compute', 'calc.*', 'process', 'mutate', 'change', 'move', 'apply', 'transform', 'new',
    'generate', 'solve', 'live',
  ]),
  other: anyWordOf([
    'print.*', 'draw.*', 'display', 'show', 'render', 'paint', 'plot', 'count.*', '.*neighbo.*', 'init.*', 'random.*',
    'seed', 'load', 'save', 'read', 'write', 'test.*', 'main', 'is', 'has', 'colou?rs?', 'screen', 'canvas', 'view',
    'ui', 'dom', 'html', 'copy', 'clone',
  ]),
  /** It is more likely a helper of the step. */
  part: anyWordOf(['cell', 'row', 'edges?', 'borders?', 'boundary']),
};

// prettier-ignore
export const VALUE_WORDS = {
  board: anyWordOf([
    '.*grid', '.*board', '.*cells', '.*world', 'universe', '.*states?', '.*matrix', 'mat', 'field', 'arr.*', 'table',
    'map', 'lattice', 'life', 'alive', 'live', 'living', 'population', 'pop', 'colony', 'current', 'curr?', 'old',
    'prev.*', 'pattern', 'plane', 'space', 'area', 'arena', 'seed', 'game', 'data', 'config.*', 'cellmap', 'src',
    'source',
  ]),
  spareBoard: anyWordOf([
    'next.*', 'nxt', 'new.*', 'out.*', 'dst', 'dest.*', 'target', 'buffer', 'buf', 'te?mp', 'future', 'result', 'back',
  ]),
  display: anyWordOf([
    'img', 'im', 'image', 'screen', 'surface', 'surf', 'win', 'window', 'canvas', 'ctx', 'context', 'ax', 'axes',
    'fig', 'stdscr', 'plot', 'display',
  ]),
  /** It is the board if nothing else is, and otherwise its number. */
  frame: anyWordOf(['frame.*', 'generation', 'gen', 'iteration']),
  time: anyWordOf(['step', 'tick', 'turn', 't', 'dt', 'time']),
  generations: anyWordOf([
    'generations', 'gens', 'steps', 'n?iter', 'iters', 'iterations', 'turns', 'ticks', 'times', 'rounds', 'epochs',
    'cycles', 'days',
  ]),
  wrapping: anyWordOf(['wrap.*', 'torus', 'toroid.*', 'periodic']),
  rows: anyWordOf(['.*rows?', '.*height', 'h', 'm', 'ny', 'ysize', 'sizey', 'y', 'lines']),
  columns: anyWordOf(['.*cols?', '.*columns?', '.*width', 'w', 'nx', 'xsize', 'sizex', 'x']),
  side: anyWordOf(['.*size', 'sz', 'n', 'dim.*', 'side', 'len', 'length', 'shape']),
  pixels: anyWordOf(['cell', 'cellsize', 'pixels?', 'px', 'tile', 'block', 'scale', 'res', 'resolution', 'square']),
  lastIndex: anyWordOf(['max', 'last']),
  alive: anyWordOf(['alive', 'live', 'living', 'on', 'full', 'filled', 'life']),
  dead: anyWordOf(['dead', 'death', 'off', 'empty', 'blank']),
  counter: anyWordOf([
    'generations?', 'gen', 'count', 'counter', 'population', 'score', 'steps?', 'ticks?', 'iterations?',
  ]),
};

/** `x` alone is a place, while `size_x` is a size. */
export const isCoordinate = (name: string): boolean =>
  /^(?:[xyijrc]|row|col|column|pos|position|cell|index|idx)$/i.test(name);

export const isSizeName = (name: string): boolean =>
  VALUE_WORDS.rows(name) || VALUE_WORDS.columns(name) || VALUE_WORDS.side(name);
