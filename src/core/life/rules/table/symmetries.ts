/** The symmetries of a rule table, as rearrangements of a ring of neighbours. Equal items are the same object. */

/** Every distinct arrangement that a transition also stands for. */
export type Symmetry = <Item>(ring: readonly Item[]) => Iterable<Item[]>;

function* permutations<Item>(ring: readonly Item[]): Generator<Item[], void> {
  if (ring.length === 0) yield [];
  for (const first of new Set(ring)) {
    for (const rest of permutations(ring.toSpliced(ring.indexOf(first), 1))) yield [first, ...rest];
  }
}

function turnsAndMirrors(turns: number, mirrors: readonly number[]): Symmetry {
  return <Item>(ring: readonly Item[]) => {
    const { length } = ring;
    const found: Item[][] = [];
    for (let turn = 0; turn < length; turn += length / turns) {
      for (const mirror of mirrors) {
        const moved = ring.map((_, at) => ring[(at * mirror + turn + length) % length]);
        if (!found.some((other) => other.every((item, at) => item === moved[at]))) found.push(moved);
      }
    }
    return found;
  };
}

/** For a name that the neighbourhood allows. */
export function symmetryNamed(name: string): Symmetry {
  if (name === 'permute') return permutations;
  // The two neighbours of a cell in one dimension change places by a half turn.
  if (name === 'reflect') return turnsAndMirrors(2, [1]);
  return turnsAndMirrors(Number(/\d/.exec(name)?.[0] ?? 1), name.includes('reflect') ? [1, -1] : [1]);
}
