import type { Edges } from '../life/pattern';
import type { Rule } from '../life/rules/rule';
import type { Message } from '../messages/catalogue';
import { listed } from '../messages/layout';
import { EDGE_NAMES, VERIFY_CAUSES, VERIFY_CELLS, VERIFY_CURES, VERIFY_VERDICTS } from '../messages/verify';
import type { WrongCell } from './judge';
import type { NeighbourOffset } from './miscounts';
import type { Verdict } from './verify';

const signed = (offset: number): string => (offset > 0 ? `+${offset}` : String(offset));
const offsetText = ({ row, column }: NeighbourOffset): string => `(${signed(row)}, ${signed(column)})`;
const edgesText = ({ edges }: { readonly edges: readonly Edges[] }): string =>
  listed(edges.map((name) => EDGE_NAMES[name]()));

function causeOf(verdict: Verdict & { ok: false }): Message {
  switch (verdict.cause) {
    case 'edges':
      return VERIFY_CAUSES.edges({ edges: edgesText(verdict) });
    case 'rule':
      return VERIFY_CAUSES.rule({ rule: verdict.rule });
    case 'neighbour': {
      const [leftOut = '', twice = ''] = [verdict.leftOut, verdict.twice].map((offset) => offset && offsetText(offset));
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

/** The part of the rule that applies to a wrong cell, and what the program did instead. `before` is its last state. */
export function describeWrongCell(
  { wanted, neighbours: count }: Pick<WrongCell, 'wanted' | 'neighbours'>,
  before: number,
): Message {
  if (before) return wanted ? VERIFY_CELLS.survives({ count }) : VERIFY_CELLS.dies({ count });
  return wanted ? VERIFY_CELLS.isBorn({ count }) : VERIFY_CELLS.staysDead({ count });
}
