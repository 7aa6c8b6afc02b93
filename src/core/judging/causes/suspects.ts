/** The faulty programs that may have printed the boards, in the order in which they are tried. */
import type { Edges } from '../../life/pattern';
import type { TwoStateRule } from '../../life/rules/twoState';
import type { Evidence } from '../boards';
import type { InPlaceCause, SingleCause } from './cause';
import { EDGE_MISTAKES, type EdgeHandling, RIGHT_EDGES } from './edgeMistakes';
import { miscountsOf } from './miscounts';
import { type Model, rightModel, staleBufferModel, writtenSquaresOf } from './model';
import { anyRuleInsteadOf } from './otherRule';
import type { Decision } from './outcomes';
import { IN_PLACE_CAUSES } from './writingOrder';

/** Programs that see the same squares, and differ in what they make of them. */
export interface SquareSuspect {
  readonly inPlace?: InPlaceCause;
  /** Missing where the mistake is in the edges themselves. */
  readonly edges?: Edges;
  /** Missing on the plane, where the boards do not show what the outermost cells see. */
  readonly handling?: EdgeHandling;
  readonly decisions: readonly Decision[];
}

/** A program whose next board depends on more than one square for each cell, so that it has to be run. */
export interface ModelSuspect {
  readonly cause: SingleCause;
  readonly edges: Edges;
  readonly modelFor: (run: Evidence) => Model;
}

export type Suspect = SquareSuspect | ModelSuspect;

export const handlingOf = (edges: Edges): EdgeHandling | undefined =>
  edges === 'plane' ? undefined : RIGHT_EDGES[edges];

const BOUNDED_EDGES = ['torus', 'walls'] as const;

export class Suspects {
  private readonly byTheRule: readonly Decision[];
  private readonly wrongDecisions: readonly Decision[];
  private readonly bounded: readonly Edges[];

  constructor(
    private readonly rule: TwoStateRule,
    private readonly permitted: readonly Edges[],
  ) {
    this.byTheRule = [{ fitsEasily: false, nextState: (square) => rule.table[square], causeFrom: () => undefined }];
    const miscounts = miscountsOf(rule);
    this.wrongDecisions = [
      ...miscounts.filter(({ fitsEasily }) => !fitsEasily),
      anyRuleInsteadOf(rule),
      ...miscounts.filter(({ fitsEasily }) => fitsEasily),
    ];
    this.bounded = permitted.filter((edges) => edges !== 'plane');
  }

  /** What fits most easily by chance comes last. */
  withOneMistake(): Suspect[] {
    return [
      ...this.writingInPlace(this.byTheRule),
      ...this.deciding(this.wrongDecisions.filter(({ fitsEasily }) => !fitsEasily)),
      ...EDGE_MISTAKES.map((handling) => ({ handling, decisions: this.byTheRule })),
      ...this.mixingUpBoards(),
      ...this.deciding(this.wrongDecisions.filter(({ fitsEasily }) => fitsEasily)),
    ];
  }

  withTwoMistakes(): Suspect[] {
    const otherEdges = BOUNDED_EDGES.filter((edges) => !this.permitted.includes(edges)).map((edges): EdgeHandling => ({
      ...RIGHT_EDGES[edges],
      cause: { cause: 'edges', edges: [edges] },
    }));
    const handlings = [...otherEdges, ...EDGE_MISTAKES];
    return [
      ...this.writingInPlace(this.wrongDecisions),
      ...handlings.map((handling) => ({ handling, decisions: this.wrongDecisions })),
      ...IN_PLACE_CAUSES.flatMap((inPlace) =>
        handlings.map((handling) => ({ inPlace, handling, decisions: this.byTheRule })),
      ),
    ];
  }

  /** Those with one mistake that is neither at the edges nor another rule. */
  withSlipEverywhere(): Suspect[] {
    return [...this.writingInPlace(this.byTheRule), ...this.deciding(miscountsOf(this.rule)), ...this.mixingUpBoards()];
  }

  private writingInPlace(decisions: readonly Decision[]): SquareSuspect[] {
    return IN_PLACE_CAUSES.flatMap((inPlace) =>
      this.bounded.map((edges) => ({ inPlace, edges, handling: handlingOf(edges), decisions })),
    );
  }

  private deciding(decisions: readonly Decision[]): SquareSuspect[] {
    return this.permitted.map((edges) => ({ edges, handling: handlingOf(edges), decisions }));
  }

  private *mixingUpBoards(): Generator<ModelSuspect, void, void> {
    for (const isWritten of writtenSquaresOf(this.rule)) {
      for (const edges of this.bounded)
        yield { cause: { cause: 'stale-buffer' }, edges, modelFor: (run) => staleBufferModel(run, edges, isWritten) };
    }
    for (const edges of this.permitted)
      yield { cause: { cause: 'skipped' }, edges, modelFor: (run) => rightModel(run, edges, 2) };
  }
}
