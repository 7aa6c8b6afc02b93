import type { Edges } from '../../life/pattern';
import type { Message } from '../../messages/catalogue';
import { listed } from '../../messages/joining';
import { VERIFY_CAUSES, VERIFY_CURES } from '../../messages/topics/causes';
import { EDGE_NAMES } from '../../messages/topics/verify';
import type { Cause, NeighbourOffset, UnknownCause } from './cause';

const signed = (offset: number): string => (offset > 0 ? `+${offset}` : String(offset));
const offsetText = ({ row, column }: NeighbourOffset): string => `(${signed(row)}, ${signed(column)})`;
const edgesText = ({ edges }: { readonly edges: readonly Edges[] }): string =>
  listed(edges.map((name) => EDGE_NAMES[name]()));

function causeOf(cause: Cause): Message {
  switch (cause.cause) {
    case 'edges':
      return VERIFY_CAUSES.edges({ edges: edgesText(cause) });
    case 'rule':
      return VERIFY_CAUSES.rule({ rule: cause.rule });
    case 'neighbour': {
      const leftOut = cause.leftOut ? offsetText(cause.leftOut) : '';
      const twice = cause.twice ? offsetText(cause.twice) : '';
      if (leftOut && twice) return VERIFY_CAUSES.neighbourMistyped({ leftOut, twice });
      return leftOut ? VERIFY_CAUSES.neighbourLeftOut({ leftOut }) : VERIFY_CAUSES.neighbourTwice({ twice });
    }
    default:
      return VERIFY_CAUSES[cause.cause]();
  }
}

/** The mistake, and then its cure. */
export function describeCause(cause: Cause | UnknownCause): Message[] {
  return cause.cause === 'unknown' ? [VERIFY_CAUSES.unknown()] : [causeOf(cause), VERIFY_CURES[cause.cause]()];
}
