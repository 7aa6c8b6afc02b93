/**
 * The symmetries of a rule table. A transition lists a cell's neighbours clockwise, as a ring, and a symmetry
 * rearranges that ring: under `rotate4`, `1,2,0,0` also stands for `2,0,0,1`, `0,0,1,2` and `0,1,2,0`. Items are
 * compared by identity, so equal ones must be the same object.
 */
import { modulo } from '../../geometry';

/** Every distinct arrangement that a transition also stands for. */
export type Symmetry = <Item>(ring: readonly Item[]) => Iterable<Item[]>;

function* permutations<Item>(ring: readonly Item[]): Generator<Item[], void> {
  if (ring.length === 0) yield [];
  for (const first of new Set(ring)) {
    for (const rest of permutations(ring.toSpliced(ring.indexOf(first), 1))) yield [first, ...rest];
  }
}

/** The ring in that many evenly spaced turns, and perhaps the mirror image of each. */
function turnsOf(turns: number, withMirrors: boolean): Symmetry {
  const directions = withMirrors ? [1, -1] : [1];
  return <Item>(ring: readonly Item[]) => {
    const { length } = ring;
    const found: Item[][] = [];
    for (let turn = 0; turn < length; turn += length / turns) {
      for (const direction of directions) {
        const moved = ring.map((_, at) => ring[modulo(at * direction + turn, length)]);
        const isKnown = found.some((other) => other.every((item, at) => item === moved[at]));
        if (!isKnown) found.push(moved);
      }
    }
    return found;
  };
}

/** For a name that the neighbourhood allows, such as `none`, `rotate4` or `rotate8reflect`. */
export function symmetryNamed(name: string): Symmetry {
  if (name === 'permute') return permutations;
  // The two neighbours of a cell in one dimension change places by a half turn.
  if (name === 'reflect') return turnsOf(2, false);
  const turns = Number(/^rotate(\d)/.exec(name)?.[1] ?? 1);
  return turnsOf(turns, name.includes('reflect'));
}
