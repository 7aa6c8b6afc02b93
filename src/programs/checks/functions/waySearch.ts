/**
 * Lets Life choose the way to call a function. Ways are tried in the order of their likelihood, until one gives boards
 * that are like Life's. Unless those are right, each part of that way is then varied, so that no function is called
 * wrong while a way is left under which it is right.
 */
import type { BoardSize } from '../../../core/life/geometry';
import type { BoardForm } from './boardForms';
import type { CallingWay } from './callingWay';
import type { CellStates } from './cellStates';
import { cellsIn } from './ownSizes';
import type { ArgumentLayout } from './parameters';
import { sizesToTry, type WayTrial } from './wayTrial';

/** The choices for each part of a way, the likeliest first. */
export interface WayChoices {
  readonly form: readonly BoardForm[];
  readonly states: readonly CellStates[];
  readonly layout: readonly ArgumentLayout[];
  readonly ownSize: readonly (BoardSize | undefined)[];
}

type WayPart = keyof WayChoices;

const PARTS: readonly WayPart[] = ['form', 'states', 'layout', 'ownSize'];
/** A way's rarity is the product of its parts' places in their lists, from 1. */
const MOST_RARITY = 150;
/** The search for a first way steps no more cells than this. */
const MOST_CELLS_SEARCHED = 220_000;
/** Varying it steps this many, or that many of its own boards if those are more. */
const MOST_CELLS_VARIED = 60_000;
const MOST_LARGE_BOARDS_VARIED = 6;
/** A call that throws costs little more than handing over its board. */
const COST_OF_THROWING = 0.25;
/** A way that was tried later must be this much more like Life, or it may only have been lucky. */
const CLEARLY_MORE_LIKE = 0.1;
/** These errors do not go away at another size, and an IndexError does not with other states. */
const ERRORS_AT_ANY_SIZE = ['AttributeError', 'NameError', 'ReferenceError', 'ModuleNotFoundError'];

/** A step that writes into the board which it reads is only about this like Life. */
const PROMISING_LIKENESS = 0.18;

export const isPromising = ({ likeness, fitsSize }: WayTrial): boolean => fitsSize && likeness >= PROMISING_LIKENESS;

function isBetter(trial: WayTrial, best: WayTrial): boolean {
  if (trial.isRight || best.isRight) return !best.isRight;
  if (isPromising(trial) !== isPromising(best)) return isPromising(trial);
  return trial.likeness > best.likeness + CLEARLY_MORE_LIKE;
}

function waysByRarity(first: CallingWay, choices: WayChoices): CallingWay[] {
  let ways = [{ way: first, rarity: 1 }];
  for (const part of PARTS) {
    ways = ways.flatMap(({ way, rarity }) =>
      choices[part]
        .slice(0, Math.floor(MOST_RARITY / rarity))
        .map((choice, index) => ({ way: { ...way, [part]: choice }, rarity: rarity * (index + 1) })),
    );
  }
  return ways.sort((a, b) => a.rarity - b.rarity).map(({ way }) => way);
}

export class WaySearch {
  /** In the order in which they were made. */
  readonly trials: WayTrial[] = [];
  private cellsLeft = MOST_CELLS_SEARCHED;

  constructor(
    private readonly choices: WayChoices,
    private readonly attempt: (way: CallingWay) => Promise<WayTrial>,
  ) {}

  private get best(): WayTrial {
    return this.trials.reduce((best, trial) => (isBetter(trial, best) ? trial : best));
  }

  async find(aliases: readonly string[]): Promise<WayTrial> {
    const { form, states, layout } = this.choices;
    const first = { form: form[0], states: states[0], layout: layout[0], aliases };
    for (const way of waysByRarity(first, this.choices)) {
      const trial = await this.tryIfWorthwhile(way);
      if (trial && isPromising(trial)) break;
    }
    this.cellsLeft = Math.max(MOST_CELLS_VARIED, MOST_LARGE_BOARDS_VARIED * this.best.board.states.length);
    for (let start; start !== this.best && this.best.likeness > 0;) {
      start = this.best;
      for (const part of PARTS) await this.vary(part);
    }
    return this.best;
  }

  private async vary(part: WayPart): Promise<void> {
    const { way } = this.best;
    for (const choice of this.choices[part]) {
      if (this.best.isRight) return;
      await this.tryIfWorthwhile({ ...way, [part]: choice });
    }
  }

  private async tryIfWorthwhile(way: CallingWay): Promise<WayTrial | undefined> {
    const cells = cellsIn(sizesToTry(way.ownSize)[0]);
    const canHold = way.form.holds?.(way.states) ?? true;
    if (!canHold || cells > this.cellsLeft || this.trials.some((trial) => foretells(trial, way))) return undefined;
    const trial = await this.attempt(way);
    this.cellsLeft -= cells * (trial.applied.fault ? COST_OF_THROWING : 1);
    this.trials.push(trial);
    return trial;
  }
}

/** Whether the way would end as that trial did. */
function foretells({ way: tried, applied: { fault } }: WayTrial, way: CallingWay): boolean {
  if (tried.form !== way.form || tried.layout !== way.layout) return false;
  const hasSameSize = tried.ownSize === way.ownSize;
  const hasSameStates = tried.states === way.states || way.form.structure === 'members';
  if (hasSameSize) return hasSameStates || fault?.error === 'IndexError';
  return hasSameStates && ERRORS_AT_ANY_SIZE.includes(fault?.error ?? '');
}
