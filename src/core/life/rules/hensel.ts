/**
 * Hensel's letters for the arrangements that a cell's live neighbours can make, and their like for hexagons. All the
 * turns and mirror images of an arrangement have one letter. So `2i` is any two neighbours that face each other across
 * a side: north and south, or east and west.
 */
import { bitCount } from '../bits';
import { modulo } from '../geometry';
import { ALL_NEIGHBOURS, HEXAGONAL_NEIGHBOURS } from './square';

/** Each neighbour's bit in a square. */
const BITS: Readonly<Record<string, number>> = { N: 128, NE: 64, E: 8, SE: 1, S: 2, SW: 4, W: 32, NW: 256 };

/**
 * A line for each count, with one arrangement for each of its letters. The lines stop at half the neighbours: where
 * more are alive, the letter is that of the dead ones.
 */
const SQUARE_SHAPES = [
  'c NE; e N',
  'a N NE; c NE SE; e N E; i N S; k N SE; n NE SW',
  'a N NE E; c NE SE SW; e N E S; i NE E SE; j N E SE; k N E SW; n N NE SE; q N NE SW; r N NE S; y N SE SW',
  'a N NE E SE; c NE SE SW NW; e N E S W; i N NE SE S; j N E S SW; k N E SE SW; n NE E SE SW; q N NE E SW; ' +
    'r N NE E S; t N SE S SW; w NE E S SW; y N NE SE SW; z N NE S SW',
];

const HEXAGONAL_SHAPES = ['o N E; m N SE; p N S', 'o N E SE; m N E S; p N SE W'];

/**
 * The letter of each square. `ring` names the neighbours clockwise, and a turn of the grid moves them by `stride`
 * places.
 */
function letterTable(ring: readonly string[], stride: number, shapes: readonly string[]): Map<number, string> {
  const letters = new Map<number, string>();
  const squareWith = (names: readonly string[]): number => names.reduce((bits, name) => bits | BITS[name], 0);
  const allNeighbours = squareWith(ring);
  for (const shape of shapes.flatMap((list) => list.split('; '))) {
    const [letter, ...directions] = shape.split(' ');
    const places = directions.map((direction) => ring.indexOf(direction));
    for (let turn = 0; turn < ring.length; turn += stride) {
      for (const mirror of [1, -1]) {
        const square = squareWith(places.map((place) => ring[modulo(place * mirror + turn, ring.length)]));
        letters.set(square, letter);
        if (places.length < ring.length / 2) letters.set(allNeighbours ^ square, letter);
      }
    }
  }
  return letters;
}

/** By the bits of the neighbours that matter. */
const LETTERS = new Map([
  [ALL_NEIGHBOURS, letterTable(['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'], 2, SQUARE_SHAPES)],
  [HEXAGONAL_NEIGHBOURS, letterTable(['N', 'E', 'SE', 'S', 'W', 'NW'], 1, HEXAGONAL_SHAPES)],
]);

export const hasLetters = (counted: number): boolean => LETTERS.has(counted);

/** The letter of a square's neighbours among `counted`; empty where their number leaves no choice. */
export function letterOf(square: number, counted: number): string {
  return LETTERS.get(counted)?.get(square & counted) ?? '';
}

/** The letters that exist for a number of neighbours, in the order in which they are written. */
export function lettersFor(count: number, counted: number): string[] {
  const letters = [...(LETTERS.get(counted) ?? [])].filter(([square]) => bitCount(square) === count);
  return [...new Set(letters.map(([, letter]) => letter))];
}
