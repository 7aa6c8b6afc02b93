/** The classic patterns in media/library. A file's comments are its behaviour, a description and, if it has one, its apgcode. */
import files from 'library:files';
import type { Pattern } from '../life/pattern';
import { translated } from '../messages/language';
import { readPattern } from './read';

/** The files by kind, the simplest first. */
const SHELVES = {
  spaceships: [
    'glider',
    'lightweight-spaceship',
    'middleweight-spaceship',
    'heavyweight-spaceship',
    'loafer',
    'copperhead',
  ],
  oscillators: [
    'blinker',
    'clock',
    'toad',
    'beacon',
    'pentadecathlon',
    'octagon',
    'tumbler',
    'figure-eight',
    'queen-bee-shuttle',
    'galaxy',
    'pulsar',
  ],
  guns: ['gosper-glider-gun', 'simkin-glider-gun', 'puffer-train'],
  methuselahs: ['r-pentomino', 'acorn', 'diehard', 'pi-heptomino'],
  stillLifes: ['block', 'tub', 'boat', 'beehive', 'ship', 'eater', 'loaf', 'pond'],
  wireWorld: ['wireworld-clock', 'wireworld-diodes', 'wireworld-xor'],
  otherRules: [
    'history-glider',
    'history-pentadecathlon',
    'brain-ship',
    'brain-diagonal-ship',
    'star-wars-ship',
    'star-wars-oscillator',
    'bosco-bug',
    'bosco-block',
    'hexagonal-ship',
    'hexagonal-oscillator',
    'rule-30',
    'rule-90',
  ],
};

/** A file's name and comments, which are translated. */
const WORDS = /(?<=^#[NC] )(?!apgcode ).*/gm;

export type Shelf = keyof typeof SHELVES;

export interface LibraryEntry {
  readonly shelf: Shelf;
  readonly text: string;
  readonly pattern: Pattern;
  readonly name: string;
  readonly behaviour: string;
  readonly description: string;
}

export function library(): LibraryEntry[] {
  return (Object.keys(SHELVES) as Shelf[]).flatMap((shelf) =>
    SHELVES[shelf].flatMap((file) => {
      const text = files[file].replace(WORDS, translated);
      const { pattern } = readPattern(text);
      const [behaviour, description] = pattern?.comments ?? [];
      return pattern ? [{ shelf, text, pattern, name: pattern.name ?? '', behaviour, description }] : [];
    }),
  );
}
