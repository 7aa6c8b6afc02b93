import type { Edges } from '../life/pattern';
import type { Rule } from '../life/rules/rule';
import type { Message } from '../messages/catalogue';
import { listed } from '../messages/joining';
import { EDGE_NAMES, VERIFY_VERDICTS } from '../messages/topics/verify';
import type { Verdict } from './verdict';

const edgesText = ({ edges }: { readonly edges: readonly Edges[] }): string =>
  listed(edges.map((name) => EDGE_NAMES[name]()));

export function describeVerdict(verdict: Verdict, { text: rule }: Rule): Message[] {
  if (verdict.ok) {
    return [
      VERIFY_VERDICTS.right({ count: verdict.boards, rule }),
      VERIFY_VERDICTS.fittingEdges({ edges: edgesText(verdict) }),
    ];
  }
  const { generation, cells, judgedUnder } = verdict;
  return [VERIFY_VERDICTS[judgedUnder]({ board: generation, count: cells.length, rule })];
}
