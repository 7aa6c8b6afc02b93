/** Wolfram's rules, such as `W30`. Each row is born from the one above and then stays, so time runs downwards. */
import { Refusal } from '../../messages/refusal';
import { RULE_PROBLEMS } from '../../messages/rules';
import { CENTRE, ROW_ABOVE, type SpelledTable, tableOf } from './square';

export function parseOneDimensional(spelling: string): SpelledTable | undefined {
  if (!/^w\d+$/i.test(spelling)) return undefined;
  const number = Number(spelling.slice(1));
  if (number > 254 || number % 2 === 1) throw new Refusal(RULE_PROBLEMS.wolframNumber({ rule: spelling }));
  const table = tableOf((square) => (square & CENTRE) !== 0 || ((number >> (square >> 6)) & 1) === 1);
  return { text: `W${number}`, table, counted: ROW_ABOVE };
}
