import type { Edges } from '../life/pattern';
import type { Rule } from '../life/rules/rule';
import type { Message } from '../messages/catalogue';
import { listed } from '../messages/joining';
import { EDGE_NAMES, VERIFY_CAUSES, VERIFY_CURES, VERIFY_VERDICTS } from '../messages/topics/verify';
import type { NeighbourOffset, Verdict, WrongVerdict } from './verdict';

const signed = (offset: number): string => (offset > 0 ? `+${offset}` : String(offset));
const offsetText = ({ row, column }: NeighbourOffset): string => `(${signed(row)}, ${signed(column)})`;
const edgesText = ({ edges }: { readonly edges: readonly Edges[] }): string =>
  listed(edges.map((name) => EDGE_NAMES[name]()));

function causeOf(verdict: WrongVerdict): Message {
  switch (verdict.cause) {
    case 'edges':
      return VERIFY_CAUSES.edges({ edges: edgesText(verdict) });
    case 'rule':
      return VERIFY_CAUSES.rule({ rule: verdict.rule });
    case 'neighbour': {
      const leftOut = verdict.leftOut ? offsetText(verdict.leftOut) : '';
      const twice = verdict.twice ? offsetText(verdict.twice) : '';
      if (leftOut && twice) return VERIFY_CAUSES.neighbourMistyped({ leftOut, twice });
      return leftOut ? VERIFY_CAUSES.neighbourLeftOut({ leftOut }) : VERIFY_CAUSES.neighbourTwice({ twice });
    }
    default:
      return VERIFY_CAUSES[verdict.cause]();
  }
}

export function describeVerdict(verdict: Verdict, { text: rule }: Rule): Message[] {
  if (verdict.ok) {
    return [
      VERIFY_VERDICTS.right({ count: verdict.boards, rule }),
      VERIFY_VERDICTS.fittingEdges({ edges: edgesText(verdict) }),
    ];
  }
  const { generation, cells, judgedUnder } = verdict;
  const sentences = [VERIFY_VERDICTS[judgedUnder]({ board: generation, count: cells.length, rule }), causeOf(verdict)];
  return verdict.cause === 'unknown' ? sentences : [...sentences, VERIFY_CURES[verdict.cause]()];
}
