/**
 * Decides whether watched boards prove a program wrong. That needs whole boards, and no board says that it is whole. So
 * only boards from one place in the program are compared, and they must go wrong in a way that neither a half-written
 * board nor the user's hand would: by one of the usual mistakes, or by a mistake that is as regular.
 */
import type { Task } from '../../life/task';
import { WATCH_REMARKS } from '../../messages/topics/watching';
import { PaddedBoard } from '../boards';
import { splitCause } from '../causes/cause';
import type { WrongVerdict } from '../verdict';
import { type Verification, withRemarks, type Witness } from '../verification';
import { isAboutPace, type Standard } from '../verify';
import { type Changes, liesWithin } from './changes';
import { hearRuns } from './hearing';
import { inhabitedAreaOf } from './scenes';
import { mostStopsAt, sightingsByPlace } from './stops';
import type { TrailLink } from './trail';

/** These show away from the edges, so they do not depend on where the board is taken to end. */
export const INNER_CAUSES: readonly string[] = ['in-place', 'counts-itself', 'neighbour', 'rule', 'stale-buffer'];
/** Nobody changes this many cells by hand just as a usual mistake would. */
const AMPLE_WRONG_CELLS = 8;
/** Some rule, stale buffer, set of neighbours or pair of mistakes fits almost any one step, or any few cells. */
const AMPLE_FOR_EASY_FIT = 16;
const CLASSIC_CAUSES: readonly string[] = ['in-place', 'counts-itself'];
/** Three boards: the fewest that show a mistake twice. */
const BOARDS_OF_WINDOW = 3;
const MOST_HEARINGS = 8;
/** A board that is always stopped at the same row has wrong cells only in the rows around that one. */
const LINES_OF_SEAM = 3;

/** Indices of sightings at one place, in order. */
type BoardsAtPlace = readonly number[];

interface StretchStep {
  readonly from: number;
  readonly to: number;
}

const stepsOf = (stretch: BoardsAtPlace): StretchStep[] =>
  stretch.slice(1).map((to, turn) => ({ from: stretch[turn], to }));

function cutAt(stretch: BoardsAtPlace, isCut: (step: StretchStep) => boolean): BoardsAtPlace[] {
  const pieces = [[stretch[0]]];
  for (const step of stepsOf(stretch)) {
    if (isCut(step)) pieces.push([]);
    pieces[pieces.length - 1].push(step.to);
  }
  return pieces;
}

const spanOf = (numbers: readonly number[]): number =>
  numbers.reduce((a, b) => Math.max(a, b)) - numbers.reduce((a, b) => Math.min(a, b)) + 1;

class Prosecution {
  constructor(
    private readonly changes: Changes,
    private readonly trail: readonly TrailLink[],
    private readonly standard: Standard,
    private readonly isReadingGuessed: boolean,
  ) {}

  *accusation(): Task<Verification | undefined> {
    const { changes, standard } = this;
    const wholes = sightingsByPlace(changes.scene)
      .flatMap((indices) => cutAt(indices, (step) => this.isInterrupted(step)))
      .flatMap((stretch) => this.withPiecesBetweenGaps(stretch))
      .filter((stretch) => this.tellingStepsOf(stretch).length > 0)
      .sort((a, b) => this.tellingStepsOf(b).length - this.tellingStepsOf(a).length);
    let unnamed: Verification | undefined;
    const stretches = wholes.flatMap((whole) => [whole, ...this.windowsOf(whole)]);
    for (const stretch of stretches.slice(0, MOST_HEARINGS)) {
      const heard = yield* hearRuns(changes.scene, [stretch], standard);
      const { verdict } = heard;
      if (verdict.answer !== 'wrong' || !heard.hasJudgedEveryStep) continue;
      const isWhole = wholes.includes(stretch);
      if (verdict.cause !== 'unknown' && this.provesCause(stretch, verdict, isWhole))
        return this.withCaution(stretch, heard);
      if (verdict.cause === 'unknown' && isWhole && !unnamed && (yield* this.isRegular(stretch, heard)))
        unnamed = heard;
    }
    return unnamed;
  }

  /** A missed stop need not have been a missed generation, so the stretch is heard both whole and in pieces. */
  private withPiecesBetweenGaps(stretch: BoardsAtPlace): BoardsAtPlace[] {
    const pieces = cutAt(stretch, ({ from, to }) => this.changes.hasGap(from, to));
    return pieces.length > 1 ? [stretch, ...pieces] : pieces;
  }

  /** A seed came, generations were skipped, or one of the two boards is known not to be whole. */
  private isInterrupted({ from, to }: StretchStep): boolean {
    const isWithin = (index: number, link: TrailLink): boolean => link.from < index && index < link.to;
    const isOfLink = (link: TrailLink): boolean =>
      isWithin(from, link) || isWithin(to, link) || (link.generations > 1 && from <= link.from && link.to <= to);
    return !this.changes.statesOf(from).includes(1) || this.trail.some(isOfLink);
  }

  /** The wrong steps that no single turn of a loop, and no clearing of the board, accounts for. */
  private tellingStepsOf(stretch: BoardsAtPlace): StretchStep[] {
    const { changes } = this;
    return stepsOf(stretch).filter(
      ({ from, to }) =>
        !changes.isWithinOneLine(from, to) &&
        changes.statesOf(to).includes(1) &&
        !changes.follows(from, to) &&
        !changes.isWrittenUpToSomeCell(from, to),
    );
  }

  /** One new seed or edit spoils a stretch for every cause, so its first and last wrong steps are also heard apart. */
  private windowsOf(stretch: BoardsAtPlace): BoardsAtPlace[] {
    if (stretch.length <= BOARDS_OF_WINDOW) return [];
    const starts = this.tellingStepsOf(stretch)
      .map(({ from }) => stretch.indexOf(from))
      .filter((start) => start + BOARDS_OF_WINDOW <= stretch.length);
    const chosen = new Set([...starts.slice(0, 2), ...starts.slice(-1)]);
    return [...chosen].map((start) => stretch.slice(start, start + BOARDS_OF_WINDOW));
  }

  private provesCause(stretch: BoardsAtPlace, verdict: WrongVerdict, isWhole: boolean): boolean {
    const { changes } = this;
    // One of two swapped buffers also takes two steps at a time.
    if (isAboutPace(verdict) || this.mayBePadding(verdict)) return false;
    // Life with dead and alive swapped is a rule with B0.
    if ('rule' in verdict && verdict.rule?.startsWith('B0')) return false;
    const telling = this.tellingStepsOf(stretch);
    const fitsEasily = ['rule', 'stale-buffer'].includes(verdict.cause) || 'counted' in verdict || 'also' in verdict;
    if (fitsEasily && (telling.length < 2 || this.wrongCellsOf(telling) < AMPLE_FOR_EASY_FIT)) return false;
    // Among boards that only thin out, some three fit a count that is too low.
    const onlyThinOut = telling.every(({ from, to }) => liesWithin(changes.statesOf(to), changes.statesOf(from)));
    if (onlyThinOut && !isWhole) return false;
    if (telling.length > 1 && (isWhole || this.wrongCellsOf(telling) >= AMPLE_WRONG_CELLS)) return true;
    // A board that lacks only its first or last row can look like one step with a mistake at that edge.
    const showsInside = INNER_CAUSES.includes(verdict.cause);
    const whole = telling.filter(
      ({ from, to }) => this.isSteppedOn(stretch, to) || (showsInside && !changes.mayBeHalfWritten(from, to)),
    );
    // These mistakes can leave a glider still after one step. Their few forms are not what an edit happens to give.
    const isClassic = isWhole && !('also' in verdict) && CLASSIC_CAUSES.includes(verdict.cause);
    const isSeenAgain = stretch.length >= BOARDS_OF_WINDOW || mostStopsAt(changes.scene.sightings[stretch[1]]) > 1;
    return this.wrongCellsOf(whole) >= (isClassic && isSeenAgain ? 2 : AMPLE_WRONG_CELLS);
  }

  /** On so little, an edit could have given the same boards. */
  private withCaution(stretch: BoardsAtPlace, heard: Verification): Verification {
    const isThin = this.wrongCellsOf(this.tellingStepsOf(stretch)) < AMPLE_WRONG_CELLS;
    return withRemarks(heard, isThin ? [WATCH_REMARKS.unlessEdited()] : []);
  }

  private wrongCellsOf(steps: readonly StretchStep[]): number {
    return steps.reduce((sum, { from, to }) => sum + this.changes.countWrongCells(from, to), 0);
  }

  /** Whether the next board of the stretch is the right one for this one, which was therefore whole. */
  private isSteppedOn(stretch: BoardsAtPlace, index: number): boolean {
    const next = stretch.at(stretch.indexOf(index) + 1);
    return next !== undefined && this.changes.statesOf(next).includes(1) && this.changes.follows(index, next);
  }

  /** Whether the cause is that outermost cells are not stepped, and no cell was ever alive on those sides. */
  private mayBePadding(verdict: WrongVerdict): boolean {
    if (verdict.cause === 'unknown') return false;
    const { scene } = this.changes;
    const { corner, width, height } = inhabitedAreaOf(scene);
    const isDead = {
      top: corner[0] > 0,
      left: corner[1] > 0,
      bottom: corner[0] + height < scene.height,
      right: corner[1] + width < scene.width,
    };
    return splitCause(verdict).some(
      (mistake) =>
        (mistake.cause === 'dead-border' || mistake.cause === 'frozen-border') &&
        mistake.sides.every((side) => isDead[side]),
    );
  }

  /** Whether a mistake without a name is too regular to come from half-written boards, edits or new seeds. */
  private *isRegular(stretch: BoardsAtPlace, heard: Verification): Task<boolean> {
    const telling = this.tellingStepsOf(stretch);
    if (this.isReadingGuessed || telling.length < BOARDS_OF_WINDOW - 1) return false;
    const hasClue = (...names: string[]): boolean =>
      heard.messages.some(({ code }) => names.some((name) => code === `clue.${name}`));
    const witnesses: (Witness | undefined)[] = [];
    for (const { to } of telling) witnesses.push(yield* heard.witnessAt(this.changes.scene.sightings[to].number));
    const all = witnesses.flatMap((witness) => witness?.cells ?? []);
    if (all.length < AMPLE_WRONG_CELLS) return false;
    if (hasClue('transposed', 'shifted')) return true;
    const isSeam =
      Math.min(spanOf(all.map(({ row }) => row)), spanOf(all.map(({ column }) => column))) <= LINES_OF_SEAM;
    if (isSeam) return false;
    const { width, height } = inhabitedAreaOf(this.changes.scene);
    const fillsBoard = width === this.changes.scene.width && height === this.changes.scene.height;
    if (fillsBoard && hasClue('border', 'corners') && telling.length >= BOARDS_OF_WINDOW) return true;
    return this.hasOtherRule(stretch);
  }

  /**
   * Whether the same nine cells always give the same next state away from the edges, and often change wrongly. A cell
   * that wrongly stays as it is does not count, since every cell that has yet to be written does that.
   */
  private hasOtherRule(stretch: BoardsAtPlace): boolean {
    const { changes, standard } = this;
    const { width, height } = changes.scene;
    const outcomes = new Map<number, number>();
    let wrongAgain = 0;
    for (const { from, to } of stepsOf(stretch)) {
      const before = changes.statesOf(from);
      const padded = new PaddedBoard(changes.scene, before);
      const after = changes.statesOf(to);
      for (let row = 1; row < height - 1; row++) {
        for (let column = 1, index = row * width + 1; column < width - 1; column++, index++) {
          const square = padded.squareAt(row, column);
          const state = after[index];
          if ((outcomes.get(square) ?? state) !== state) return false;
          if (outcomes.has(square) && state !== before[index] && state !== standard.rule.table[square]) wrongAgain++;
          outcomes.set(square, state);
        }
      }
    }
    return wrongAgain >= AMPLE_WRONG_CELLS;
  }
}

/** Undefined unless the program is wrong beyond doubt. */
export function accusationOf(
  changes: Changes,
  trail: readonly TrailLink[],
  standard: Standard,
  isReadingGuessed: boolean,
): Task<Verification | undefined> {
  return new Prosecution(changes, trail, standard, isReadingGuessed).accusation();
}
