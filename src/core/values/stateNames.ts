/** What programmers usually call a cell's state, and the values that they usually give it. */
import type { PlainScalar } from './plainValue';

const LIVE_WORD = /^(alive|live|living|on|true|full|filled|active|populated|occupied)$/i;
const DEAD_WORD = /^(dead|off|false|empty|blank|inactive|none)$/i;
const LIVE_SIGNS = new Set('1#*@█■●◼⬛▓+');
/** These are the live cell beside a dot, and either of them may be the dead one beside the other. */
const LIKELY_LIVE_SIGNS = new Set('OoXxAaLl');
const DEAD_SIGNS = new Set('.-_·□○◻⬜░');
const LIKELY_DEAD_SIGNS = new Set('0Dd');

/** How much a value looks alive. Of two values, the one that has more is taken for the live one. */
export const LOOKS = { nothing: -3, dead: -2, likelyDead: -1, unknown: 0, likelyAlive: 1, alive: 2 } as const;

/** `CELL_ALIVE` and `State::Alive` end in the word that counts. */
const lastWordOf = (name: string): string => name.split(/[_:.]/).at(-1) ?? name;

export function lookOf(value: PlainScalar): number {
  if (value === null) return LOOKS.nothing;
  if (typeof value !== 'string') return Number(value) > 0 ? LOOKS.alive : LOOKS.dead;
  const sign = value.trim();
  if (sign === '') return LOOKS.nothing;
  if (LIVE_SIGNS.has(sign) || LIVE_WORD.test(lastWordOf(sign))) return LOOKS.alive;
  if (DEAD_SIGNS.has(sign) || DEAD_WORD.test(lastWordOf(sign))) return LOOKS.dead;
  if (LIKELY_LIVE_SIGNS.has(sign)) return LOOKS.likelyAlive;
  return LIKELY_DEAD_SIGNS.has(sign) ? LOOKS.likelyDead : LOOKS.unknown;
}

/** Many programs begin with 0 and 1 and go on with false and true, or mix them on one board. */
export const stateKeyOf = (value: PlainScalar): PlainScalar => (typeof value === 'boolean' ? Number(value) : value);

export const isStateWord = (text: string): boolean =>
  LIVE_WORD.test(lastWordOf(text)) || DEAD_WORD.test(lastWordOf(text));

const STATE_FIELD = /live|living|state|status|value|active|^_*(is_?)?on$/i;
const OTHER_TIME_FIELD = /next|new|future|will|prev|old|last|was|temp|tmp|pending/i;
const COUNT_FIELD = /neighbou?r|count/i;

/** A field with a name such as `alive` or `_status`, but not `next_state` or `liveNeighbours`. */
const isStateField = (name: string): boolean =>
  STATE_FIELD.test(name) && !OTHER_TIME_FIELD.test(name) && !COUNT_FIELD.test(name);

/** A field with a name such as `dead` or `isDead`, which is true of the dead cells. */
export const isDeathField = (name: string): boolean => /dead/i.test(name) && !OTHER_TIME_FIELD.test(name);

/** The empty name stands for the cell itself. */
export const namesState = (field: string): boolean => field === '' || isStateField(field) || isDeathField(field);

/** The names of a row and of a column, without underscores and in lower case. */
export const COORDINATE_FIELDS = [
  ['row', 'col'],
  ['row', 'column'],
  ['r', 'c'],
  ['y', 'x'],
  ['posy', 'posx'],
  ['ypos', 'xpos'],
  ['i', 'j'],
  ['first', 'second'],
] as const;

export const bareName = (field: string): string => field.replaceAll('_', '').toLowerCase();

/** Whether the field says where a cell is, or what is around it, and so cannot be its state. */
export const isPlaceField = (name: string): boolean =>
  COUNT_FIELD.test(name) || COORDINATE_FIELDS.some((names) => names.some((each) => each === bareName(name)));

export const isSizeField = (name: string): boolean => /width|height|col|row|size|^_*[whnm]$/i.test(name);
