/** Finds out whether a suspect would have printed every board of every run. */
import type { Edges } from '../../life/pattern';
import { hasBirthOnZero } from '../../life/rules/rule';
import { tableOf } from '../../life/rules/square';
import { TwoStateRule } from '../../life/rules/twoState';
import type { Task } from '../../life/task';
import type { Evidence } from '../boards';
import type { InPlaceCause, SingleCause } from './cause';
import { RIGHT_EDGES } from './edgeMistakes';
import { fitsEveryRun, rightModel } from './model';
import { type Decision, Outcomes } from './outcomes';
import { observeBoard, observeInside, REACH_OF_EDGES, type SquareObserver } from './squaresSeen';
import { type RecordedStep, RecordedSteps, stepTo } from './steps';
import type { SquareSuspect, Suspect } from './suspects';

export interface Fit {
  readonly suspect: Suspect;
  /** One or two. */
  readonly mistakes: readonly SingleCause[];
  readonly edges?: Edges;
  /** False if it may well fit by chance. */
  readonly isCredible: boolean;
}

type IsWanted = (mistakes: readonly SingleCause[]) => boolean;

/**
 * Few cells fit anything, so what fits easily needs this many different squares. One step of a glider has about 20,
 * and one of a random board of 12×12 about 100.
 */
const AMPLE_SQUARES = 40;
const AMPLE_SQUARES_FOR_TWO = 80;
/** A stray cell or two can have a count of neighbours that occurs nowhere else, and would then pass for another rule. */
const AMPLE_WRONG_SQUARES = 3;

/** Shows the squares that the suspect saw in that step, as far as the boards tell them. */
export function observe(
  step: RecordedStep,
  { inPlace, handling }: Pick<SquareSuspect, 'inPlace' | 'handling'>,
  observer: SquareObserver,
): boolean {
  // At first nothing lives outside a window on the plane.
  const known = handling ?? (step.isFirst ? RIGHT_EDGES.walls : undefined);
  return known ? observeBoard(step, inPlace, known, observer) : observeInside(step, inPlace, 1, observer);
}

function mistakesOf({ inPlace, handling }: SquareSuspect, decision: Decision, seen: Outcomes): SingleCause[] {
  return [inPlace, handling?.cause, decision.causeFrom(seen)].filter((cause) => cause !== undefined);
}

export class Trial {
  readonly steps: RecordedSteps;
  private readonly rule: TwoStateRule;
  private readonly likelyStep: RecordedStep;
  /** The results of `fittingInside`, which hundreds of suspects share. */
  private readonly sifted = new Map<readonly Decision[], Map<InPlaceCause | undefined, readonly Decision[]>>();

  /** `likelyMisfit` is the board of the first run that is tried first. */
  constructor(
    private readonly runs: readonly Evidence[],
    private readonly likelyMisfit: number,
  ) {
    this.rule = runs[0].rule;
    this.likelyStep = stepTo(runs[0], likelyMisfit);
    this.steps = new RecordedSteps(runs, [this.likelyStep]);
  }

  *firstFit(suspects: readonly Suspect[], isWanted: IsWanted = () => true): Task<Fit | undefined> {
    for (const suspect of suspects) {
      if ('decisions' in suspect) {
        const fit = yield* this.fitBySquares(suspect, isWanted);
        if (fit) return fit;
      } else if (isWanted([suspect.cause]) && (yield* fitsEveryRun(this.runs, suspect.modelFor, this.likelyMisfit))) {
        return { suspect, mistakes: [suspect.cause], edges: suspect.edges, isCredible: true };
      }
    }
    return undefined;
  }

  /** The decisions that fit the middle of one board, where the edges make no difference. Seldom is more than one left. */
  private fittingInside({ inPlace, decisions }: SquareSuspect): readonly Decision[] {
    const byOrder = this.sifted.get(decisions) ?? new Map<InPlaceCause | undefined, readonly Decision[]>();
    let fitting = byOrder.get(inPlace);
    if (!fitting) {
      const seen = new Outcomes(decisions);
      observeInside(this.likelyStep, inPlace, REACH_OF_EDGES, seen);
      fitting = seen.fitting;
      this.sifted.set(decisions, byOrder.set(inPlace, fitting));
    }
    return fitting;
  }

  private *fitBySquares(suspect: SquareSuspect, isWanted: IsWanted): Task<Fit | undefined> {
    const possible = this.fittingInside(suspect);
    if (possible.length === 0) return undefined;
    const seen = new Outcomes(possible);
    if (!observe(this.likelyStep, suspect, seen)) return undefined;
    seen.fitting = seen.fitting.filter((decision) => isWanted(mistakesOf(suspect, decision, seen)));
    if (seen.fitting.length === 0 || !(yield* this.steps.every((step) => observe(step, suspect, seen))))
      return undefined;
    for (const decision of seen.fitting) {
      if (suspect.edges === 'plane' && !(yield* this.fitsOnPlane(decision, seen))) continue;
      const mistakes = mistakesOf(suspect, decision, seen);
      return { suspect, mistakes, edges: suspect.edges, isCredible: this.isCredible(decision, mistakes, seen) };
    }
    return undefined;
  }

  /** The outermost cells of a window can only be checked by running the plane around it. */
  private *fitsOnPlane(decision: Decision, seen: Outcomes): Task<boolean> {
    const table = tableOf((square) => (decision.nextState(square, seen) ?? this.rule.table[square]) === 1);
    // Engines keep what they compile by the rule's text, so each table needs a text of its own.
    const rule = new TwoStateRule(table.join(''), table);
    if (hasBirthOnZero(rule)) return false;
    return yield* fitsEveryRun(this.runs, (run) => rightModel({ ...run, rule }, 'plane'), this.likelyMisfit);
  }

  private isCredible(decision: Decision, mistakes: readonly SingleCause[], seen: Outcomes): boolean {
    const areTwo = mistakes.length > 1;
    if (!areTwo && !decision.fitsEasily) return true;
    if (!seen.hasBothStates || seen.squares.length < (areTwo ? AMPLE_SQUARES_FOR_TWO : AMPLE_SQUARES)) return false;
    const decidesRightly = decision.causeFrom(seen) === undefined;
    return decidesRightly || seen.countSquaresAgainst(this.rule.table) >= AMPLE_WRONG_SQUARES;
  }
}
