/** Rules spelled by the neighbours that give birth and that let a cell survive, such as `B3/S23` or `B2-a/S12`. */
import { Refusal } from '../../messages/refusal';
import { RULE_PROBLEMS } from '../../messages/rules';
import { bitCount } from '../cells/quadtree';
import { letterOf, lettersFor } from './hensel';
import {
  ALL_NEIGHBOURS,
  CENTRE,
  HEXAGONAL_NEIGHBOURS,
  ORTHOGONAL_NEIGHBOURS,
  type SpelledTable,
  tableOf,
} from './square';

const COUNTED: Readonly<Record<string, number>> = {
  '': ALL_NEIGHBOURS,
  h: HEXAGONAL_NEIGHBOURS,
  v: ORTHOGONAL_NEIGHBOURS,
};
const HALF = String.raw`((?:\d-?[aceijkmnopqrtwyz]*)*)`;
const SPELLINGS: readonly { readonly pattern: RegExp; readonly birthFirst: boolean }[] = [
  { pattern: new RegExp(`^b${HALF}(?:(?:[/_,]?s|[/_])${HALF})?([hv]?)$`), birthFirst: true },
  { pattern: new RegExp(`^s${HALF}(?:(?:[/_,]?b|[/_])${HALF})?([hv]?)$`), birthFirst: false },
  { pattern: new RegExp(`^${HALF}[/_]b?${HALF}([hv]?)$`), birthFirst: false },
  { pattern: new RegExp(`^${HALF}[/_]s${HALF}([hv]?)$`), birthFirst: true },
];

/** For each count that is listed, the letters of the arrangements that are meant. */
type Half = Map<number, Set<string>>;

/** `rule` is the whole of what was written, for messages. */
export function parseBirthSurvival(spelling: string, rule = spelling): SpelledTable | undefined {
  for (const { pattern, birthFirst } of SPELLINGS) {
    const match = pattern.exec(spelling.toLowerCase());
    if (!match) continue;
    const [, first, second = '', suffix] = match;
    const counted = COUNTED[suffix];
    const [birth, survival] = (birthFirst ? [first, second] : [second, first]).map((half) =>
      parseHalf(half, counted, rule),
    );
    const table = tableOf((square) => {
      const letters = (square & CENTRE ? survival : birth).get(bitCount(square & counted));
      return letters !== undefined && (letters.size === 0 || letters.has(letterOf(square, counted)));
    });
    return {
      text: `B${formatHalf(birth, counted)}/S${formatHalf(survival, counted)}${suffix.toUpperCase()}`,
      table,
      counted,
    };
  }
  return undefined;
}

function parseHalf(text: string, counted: number, rule: string): Half {
  const half: Half = new Map();
  const most = bitCount(counted);
  for (const [, digit, minus, letters] of text.matchAll(/(\d)(-?)([a-z]*)/g)) {
    const count = Number(digit);
    if (count > most) throw new Refusal(RULE_PROBLEMS.tooManyNeighbours({ rule, most, count }));
    if (letters !== '' && most < 6) throw new Refusal(RULE_PROBLEMS.lettersNeedEight({ rule }));
    const all = lettersFor(count, counted);
    const letter = [...letters].find((written) => !all.includes(written));
    if (letter) throw new Refusal(RULE_PROBLEMS.noSuchShape({ rule, count, letter }));
    const chosen = letters === '' ? all : all.filter((known) => letters.includes(known) !== (minus === '-'));
    if (chosen.length > 0 || letters === '') half.set(count, new Set([...(half.get(count) ?? []), ...chosen]));
  }
  return half;
}

function formatHalf(half: Half, counted: number): string {
  return [...half]
    .sort(([a], [b]) => a - b)
    .map(([count, chosen]) => {
      const present = lettersFor(count, counted).filter((letter) => chosen.has(letter));
      const absent = lettersFor(count, counted).filter((letter) => !chosen.has(letter));
      if (absent.length === 0) return String(count);
      return absent.length + 1 < present.length ||
        (absent.length < present.length && (count !== 4 || counted !== ALL_NEIGHBOURS))
        ? `${count}-${absent.join('')}`
        : `${count}${present.join('')}`;
    })
    .join('');
}
