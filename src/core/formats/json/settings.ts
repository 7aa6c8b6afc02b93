/** What the keys beside the cells say: the notes, the rule, the size, the edges and the generation. */
import { LIMITS } from '../../life/limits';
import { JSON_PROBLEMS } from '../../messages/reading';
import { EDGES_KEY, edgesStatedBy, type StatedEdges, WRAP_KEY } from '../boards/edgeWords';
import { type Reader, shortened } from '../reading/reader';
import { USUAL_RULE } from '../reading/ruleComments';
import type { TextRange } from '../types';
import { type Field, stringsIn, unquoted } from './fields';

const KEYS = {
  name: /^(?:name|title)$/,
  author: /^author$/,
  comment: /^(?:description|comments?)$/,
  rule: /^rule(?:s|set|string)?$/,
  birth: /^(?:b|births?|born)$/,
  survival: /^(?:s|survivals?|survives?|stay(?:alive)?)$/,
  width: /^(?:(?:grid|board|world|num|n)?(?:width|cols|columns)|w)$/,
  height: /^(?:(?:grid|board|world|num|n)?(?:height|rows)|h)$/,
  size: /^(?:grid|board|world)?size$/,
  wrap: WRAP_KEY,
  edges: EDGES_KEY,
  generation: /^gen(?:eration)?$/,
} as const;

const CELL_SIZE_KEY = /^(?:(?:cell|tile|pixel|square)(?:size|width)|scale|resolution)$/;
const NOTHING = /^(?:null|None|undefined|)$/;

export interface Side extends TextRange {
  readonly value: number;
}

export interface Settings {
  /** One number may give both. */
  readonly size?: { readonly width?: Side; readonly height?: Side; readonly keyStart: number };
  readonly edges?: TextRange & { readonly value: StatedEdges };
  readonly generation?: TextRange;
  /** In pixels. The size may then be in pixels too. */
  readonly cellSize?: number;
  /** Whether there are keys that mean nothing to us. */
  readonly hasOtherKeys: boolean;
}

const find = (fields: readonly Field[], key: RegExp): Field | undefined =>
  fields.find((field) => key.test(field.key) && !NOTHING.test(field.value));

function readNotes(reader: Reader, fields: readonly Field[]): void {
  for (const field of [...fields].sort((a, b) => a.start - b.start)) {
    if (KEYS.rule.test(field.parent ?? '')) continue;
    const label = KEYS.name.test(field.key) ? 'Name: ' : KEYS.author.test(field.key) ? 'Author: ' : '';
    if (label || KEYS.comment.test(field.key))
      for (const note of stringsIn(field.value)) reader.comment(label + note, field);
  }
}

function readRule(reader: Reader, fields: readonly Field[]): void {
  const [birth, survival] = [find(fields, KEYS.birth), find(fields, KEYS.survival)];
  const inRule = fields.filter(({ parent }) => KEYS.rule.test(parent ?? ''));
  const named = find(fields, KEYS.rule);
  const stated = named ?? (birth && survival ? undefined : find(inRule, /^(?:name|string|notation)$/));
  if (stated && /^["']/.test(stated.value)) {
    const spelled = unquoted(stated.value);
    if (!USUAL_RULE.test(spelled)) reader.rule.declare({ start: stated.start + 1, end: stated.end - 1 }, spelled);
  } else if (stated && /^\w*\/|^[a-z][\w &-]*$/i.test(stated.value)) reader.rule.declare(stated, stated.value);
  else if (birth && survival && /^[\d\s,"'[\]()]+$/.test(birth.value + survival.value))
    reader.rule.declare(birth, `B${birth.value.replace(/\D/g, '')}/S${survival.value.replace(/\D/g, '')}`);
  else {
    const unclear = stated ?? inRule.at(0);
    if (unclear && reader.rule.chosen.rule === undefined) reader.error(unclear, JSON_PROBLEMS.unclearRule());
  }
}

/** The numbers of a value that has nothing else: `5`, `"5"`, `[5, 4]` or `"5x4"`. */
function sidesIn(reader: Reader, field: Field | undefined): Side[] {
  if (!field || !/^[[("']?\s*\d+(?:\.0*)?(?:\s*[,x×]\s*\d+(?:\.0*)?)?\s*[\])"']?$/.test(field.value)) return [];
  return Array.from(field.value.matchAll(/\d+(?:\.0*)?/g), ({ 0: digits, index }) => {
    const side = { start: field.start + index, end: field.start + index + digits.length, value: Number(digits) };
    if (side.value > LIMITS.gridSide) reader.fail(side, JSON_PROBLEMS.tooLarge({ count: LIMITS.gridSide }));
    return side;
  }).filter(({ value }) => value > 0);
}

function readSize(reader: Reader, fields: readonly Field[]): Settings['size'] {
  const [wide, high, both] = [KEYS.width, KEYS.height, KEYS.size].map((key) => find(fields, key));
  const [width, height] = [sidesIn(reader, wide).at(0), sidesIn(reader, high).at(0)];
  // A key "rows" may hold the cells themselves, but a word or a fraction beside a true side is a damaged one.
  const unread = width ? !height && high : height && wide;
  if (unread && !/^[[({]|^0$/.test(unread.value))
    reader.error(unread, JSON_PROBLEMS.notASide({ found: shortened(unread.value) }));
  const first = width ? wide : height && high;
  if (first) return { width, height, keyStart: first.keyStart };
  const sides = sidesIn(reader, both);
  return both && sides.length > 0 ? { width: sides[0], height: sides.at(-1), keyStart: both.keyStart } : undefined;
}

function readEdges(reader: Reader, fields: readonly Field[]): Settings['edges'] {
  const field = find(fields, KEYS.edges) ?? find(fields, KEYS.wrap);
  if (!field) return undefined;
  const { start, end } = field;
  const word = unquoted(field.value);
  const value = edgesStatedBy(field.key, word);
  if (!value) reader.error(field, JSON_PROBLEMS.unknownEdges({ found: shortened(word) }));
  return value && { start, end, value };
}

function readGeneration(reader: Reader, fields: readonly Field[]): TextRange | undefined {
  const field = find(fields, KEYS.generation);
  const digits = field && /^["']?(-?\d+)(?:\.0*)?["']?$/.exec(field.value)?.[1];
  if (!field || digits === undefined) return undefined;
  reader.generation = reader.integer(digits, field);
  const start = field.start + field.value.indexOf(digits);
  return { start, end: start + digits.length };
}

export function readSettings(reader: Reader, fields: readonly Field[]): Settings {
  readNotes(reader, fields);
  readRule(reader, fields);
  return {
    size: readSize(reader, fields),
    edges: readEdges(reader, fields),
    generation: readGeneration(reader, fields),
    cellSize: sidesIn(reader, find(fields, CELL_SIZE_KEY)).at(0)?.value,
    hasOtherKeys: fields.some((field) => !Object.values(KEYS).some((key) => key.test(field.key))),
  };
}
