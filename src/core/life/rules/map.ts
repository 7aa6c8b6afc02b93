/** `MAP` and base64: a rule's whole table, a bit for each arrangement of the cell and its neighbours. */
import { RULE_PROBLEMS } from '../../messages/rules';
import { Refusal } from '../../messages/refusal';
import { bitCount } from '../cells/quadtree';
import {
  ALL_NEIGHBOURS,
  CENTRE,
  HEXAGONAL_NEIGHBOURS,
  ORTHOGONAL_NEIGHBOURS,
  type SpelledTable,
  tableOf,
} from './square';

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

export function parseMap(spelling: string): SpelledTable | undefined {
  if (!/^map./i.test(spelling)) return undefined;
  const body = spelling.slice(3).replace(/={1,2}$/, '');
  const counted = [ALL_NEIGHBOURS, HEXAGONAL_NEIGHBOURS, ORTHOGONAL_NEIGHBOURS].find(
    (neighbours) => Math.ceil(2 ** bitCount(neighbours | CENTRE) / 6) === body.length,
  );
  if (counted === undefined || /[^A-Za-z\d+/]/.test(body))
    throw new Refusal(RULE_PROBLEMS.mapLength({ rule: spelling }));
  const table = tableOf((square) => {
    let entry = 0;
    for (let bit = 256; bit > 0; bit >>= 1) if ((counted | CENTRE) & bit) entry = entry * 2 + (square & bit ? 1 : 0);
    return ((BASE64.indexOf(body[Math.floor(entry / 6)]) >> (5 - (entry % 6))) & 1) === 1;
  });
  return { text: `MAP${body}`, table, counted };
}
