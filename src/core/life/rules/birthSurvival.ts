/**
 * Rules spelled by the neighbours that give birth and that let a cell survive, such as `B3/S23`. Letters after a count
 * choose among its arrangements (hensel.ts): `B2ce` means only those two, and `B2-a` all but that one.
 */
import { Refusal } from '../../messages/refusal';
import { RULE_PROBLEMS } from '../../messages/topics/rules';
import { bitCount } from '../bits';
import { hasLetters, letterOf, lettersFor } from './hensel';
import {
  ALL_NEIGHBOURS,
  CENTRE,
  HEXAGONAL_NEIGHBOURS,
  ORTHOGONAL_NEIGHBOURS,
  type SpelledTable,
  tableOf,
} from './square';

const NEIGHBOURS_BY_SUFFIX: Readonly<Record<string, number>> = {
  '': ALL_NEIGHBOURS,
  h: HEXAGONAL_NEIGHBOURS,
  v: ORTHOGONAL_NEIGHBOURS,
};

const COUNTS = String.raw`(?:\d-?[aceijkmnopqrtwyz]*)*`;
const BIRTH = `(?<birth>${COUNTS})`;
const SURVIVAL = `(?<survival>${COUNTS})`;
const SPELLINGS = [
  `b${BIRTH}(?:(?:[/_,]?s|[/_])${SURVIVAL})?`, // b3/s23, b3s23, b3/23, b3
  `s${SURVIVAL}(?:(?:[/_,]?b|[/_])${BIRTH})?`, // s23/b3, s23b3, s23/3, s23
  `${SURVIVAL}[/_]b?${BIRTH}`, // 23/3, 23/b3
  `${BIRTH}[/_]s${SURVIVAL}`, // 3/s23
].map((spelling) => new RegExp(`^${spelling}(?<suffix>[hv]?)$`));
const COUNT_WITH_LETTERS = /(\d)(-?)([a-z]*)/g;

/**
 * For each count that is listed, the letters of the arrangements that are meant. Some counts have no letters at all.
 */
type ListedCounts = Map<number, Set<string>>;

/** `rule` is the whole of what was written, for messages. */
export function parseBirthSurvival(spelling: string, rule = spelling): SpelledTable | undefined {
  const lowerCase = spelling.toLowerCase();
  const parts = SPELLINGS.map((pattern) => pattern.exec(lowerCase)?.groups).find(Boolean);
  if (!parts) return undefined;
  const counted = NEIGHBOURS_BY_SUFFIX[parts.suffix];
  const birth = parseCounts(parts.birth ?? '', counted, rule);
  const survival = parseCounts(parts.survival ?? '', counted, rule);
  const table = tableOf((square) => {
    const listed = square & CENTRE ? survival : birth;
    const letters = listed.get(bitCount(square & counted));
    if (!letters) return false;
    return letters.size === 0 || letters.has(letterOf(square, counted));
  });
  const text = `B${formatCounts(birth, counted)}/S${formatCounts(survival, counted)}${parts.suffix.toUpperCase()}`;
  return { text, table, counted };
}

function parseCounts(text: string, counted: number, rule: string): ListedCounts {
  const listed: ListedCounts = new Map();
  const most = bitCount(counted);
  for (const [, digit, minus, written] of text.matchAll(COUNT_WITH_LETTERS)) {
    const count = Number(digit);
    if (count > most) throw new Refusal(RULE_PROBLEMS.tooManyNeighbours({ rule, most, count }));
    let chosen = lettersFor(count, counted);
    if (written !== '') {
      if (!hasLetters(counted)) throw new Refusal(RULE_PROBLEMS.lettersNeedEight({ rule }));
      const unknown = [...written].find((letter) => !chosen.includes(letter));
      if (unknown) throw new Refusal(RULE_PROBLEMS.noSuchShape({ rule, count, letter: unknown }));
      chosen = chosen.filter((letter) => (minus ? !written.includes(letter) : written.includes(letter)));
      if (chosen.length === 0) continue;
    }
    listed.set(count, new Set([...(listed.get(count) ?? []), ...chosen]));
  }
  return listed;
}

function formatCounts(listed: ListedCounts, counted: number): string {
  return [...listed]
    .sort(([a], [b]) => a - b)
    .map(([count, chosen]) => formatCount(count, chosen, counted))
    .join('');
}

/** Names the letters that are meant or, after a minus, those that are not, whichever are fewer. */
function formatCount(count: number, chosen: ReadonlySet<string>, counted: number): string {
  const letters = lettersFor(count, counted);
  const present = letters.filter((letter) => chosen.has(letter));
  const absent = letters.filter((letter) => !chosen.has(letter));
  if (absent.length === 0) return String(count);
  // Four of eight neighbours have 13 letters. The canonical spelling writes seven of them out, and not a minus and six.
  const leastSaving = count === 4 && counted === ALL_NEIGHBOURS ? 2 : 1;
  const prefersMinus = present.length - absent.length >= leastSaving;
  return prefersMinus ? `${count}-${absent.join('')}` : `${count}${present.join('')}`;
}
