import type { Edges } from '../life/pattern';
import type { Rule } from '../life/rules/rule';
import type { Message } from '../messages/catalogue';
import { listed } from '../messages/joining';
import { EDGE_NAMES, VERIFY_REMARKS, VERIFY_VERDICTS } from '../messages/topics/verify';
import type { Parting } from './runs';
import type { RightVerdict, WrongVerdict } from './verdict';

const MOST_BOARDS_NAMED = 5;

const edgesText = (edges: readonly Edges[]): string => listed(edges.map((name) => EDGE_NAMES[name]()));

/** `count` is the number of boards that were checked. */
export function describeRight({ edges, proves }: RightVerdict, count: number, { text: rule }: Rule): Message[] {
  const fitting = VERIFY_VERDICTS.fittingEdges({ edges: edgesText(edges) });
  if (proves === 'enough') return [VERIFY_VERDICTS.right({ count, rule }), fitting];
  return [VERIFY_VERDICTS.provesLittle({ count, rule }), VERIFY_VERDICTS.printMore(), fitting];
}

/** The edges are named only if they make a difference, since the program may have others. */
export function describeWrong(verdict: WrongVerdict, { text: rule }: Rule, doEdgesMatter: boolean): Message {
  const { generation, cells, judgedUnder } = verdict;
  return VERIFY_VERDICTS[doEdgesMatter ? judgedUnder : 'anyEdges']({ board: generation, count: cells.length, rule });
}

/** The arguments of a sentence about those boards. */
export function naming(numbers: readonly number[]): { count: number; boards: string } {
  const named = numbers.slice(0, MOST_BOARDS_NAMED).map(String);
  return { count: numbers.length, boards: listed(numbers.length > named.length ? [...named, '…'] : named) };
}

/** Names every board that was not judged as a step. */
export function describeParting(parting: Parting): Message[] {
  const kinds = ['beforeSeed', 'repeats', 'restarts', 'loose'] as const;
  return kinds.filter((kind) => parting[kind].length > 0).map((kind) => VERIFY_REMARKS[kind](naming(parting[kind])));
}
