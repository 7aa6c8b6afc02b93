/** Right boards prove little if a faulty program would have printed them too. */
import type { Edges } from '../../life/pattern';
import { countsOf } from '../../life/rules/square';
import type { TwoStateRule } from '../../life/rules/twoState';
import type { Task } from '../../life/task';
import type { Evidence } from '../boards';
import type { SingleCause } from './cause';
import { miscountsOf } from './miscounts';
import { liveNeighboursIn, NEIGHBOUR_COUNTS, Outcomes, stateOfCentre } from './outcomes';
import type { SquareObserver } from './squaresSeen';
import { RecordedSteps } from './steps';
import { handlingOf, Suspects } from './suspects';
import { observe, Trial } from './trial';

/** The numbers of neighbours at which programs go wrong in practice. The others are too rare to ask for. */
const USUAL_COUNTS_IF_DEAD = [2, 3, 4, 5, 6];
const USUAL_COUNTS_IF_ALIVE = [1, 2, 3, 4, 5];

/** The usual counts, and those at and beside the rule's own, where a wrong comparison would show. */
function countsThatMatter(usual: readonly number[], ofRule: readonly number[] = []): Set<number> {
  const nearby = NEIGHBOUR_COUNTS.filter((count) => ofRule.some((own) => Math.abs(own - count) <= 1));
  return new Set([...usual, ...nearby]);
}

/** Ends the reading once every count that matters has occurred. */
class MissingCounts implements SquareObserver {
  /** For a dead and for a live cell. */
  private readonly missing: readonly Set<number>[];
  private readonly wasSeen: Uint8Array;

  constructor({ table }: TwoStateRule) {
    const counts = countsOf(table);
    this.missing = [
      countsThatMatter(USUAL_COUNTS_IF_DEAD, counts?.birth),
      countsThatMatter(USUAL_COUNTS_IF_ALIVE, counts?.survival),
    ];
    this.wasSeen = new Uint8Array(table.length);
  }

  see(square: number): boolean {
    if (this.wasSeen[square]) return true;
    this.wasSeen[square] = 1;
    this.missing[stateOfCentre(square)].delete(liveNeighboursIn(square));
    return this.missing.some(({ size }) => size > 0);
  }
}

/** Under a rule without deaths, no board could show that deaths come too early. The same goes for births. */
function canShow(mistake: SingleCause, { table }: TwoStateRule): boolean {
  if (mistake.cause !== 'in-place' || !mistake.early) return true;
  const from = mistake.early === 'deaths' ? 1 : 0;
  return table.some((next, square) => stateOfCentre(square) === from && next !== from);
}

/** For boards that are right under those edges: whether they rule out every cause but those of the edges. */
export function* provesEnough(runs: readonly Evidence[], edges: Edges): Task<boolean> {
  const stepped = runs.filter(({ boards }) => boards.count > 1);
  if (stepped.length === 0) return false;
  const { rule } = stepped[0];
  const missingCounts = new MissingCounts(rule);
  const handling = handlingOf(edges);
  const lacksCounts = yield* new RecordedSteps(stepped).every((step) => observe(step, { handling }, missingCounts));
  if (lacksCounts) return false;
  const suspects = new Suspects(rule, [edges]).withSlipEverywhere();
  return !(yield* new Trial(stepped, 1).firstFit(suspects, ([mistake]) => canShow(mistake, rule)));
}

/** The same for a program that steps single cells and got these squares right. It can only miscount, or have another rule. */
export function squaresProveEnough(rule: TwoStateRule, squares: ReadonlySet<number>): boolean {
  const missingCounts = new MissingCounts(rule);
  const miscounts = new Outcomes(miscountsOf(rule));
  const lacksCounts = [...squares].every((square) => missingCounts.see(square));
  return !lacksCounts && ![...squares].every((square) => miscounts.see(square, rule.table[square]));
}
