/**
 * Lets Life choose the way to call a function. Ways are tried in the order of their likelihood, until one gives boards
 * that are like Life's. Unless those are right, each part of that way is then varied, so that no function is called
 * wrong while a way is left under which it is right.
 */
import type { BoardSize } from '../../../core/life/geometry';
import { LIKE_A_STEP } from '../steps/testStep';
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
/** Each of the two stages of the search hands over no more cells than this. */
const MOST_CELLS_TRIED = 220_000;
/** A way that was tried later must be this much more like Life, or it may only have been lucky. */
const CLEARLY_MORE_LIKE = 0.1;
/** These errors of Python's do not go away at another size, and an IndexError does not with other states. */
const ERRORS_AT_ANY_SIZE = ['AttributeError', 'NameError', 'ReferenceError', 'ModuleNotFoundError'];

export const isLikeLife = ({ likeness, fitsSize }: WayTrial): boolean => fitsSize && likeness >= LIKE_A_STEP;

function isBetter(trial: WayTrial, best: WayTrial): boolean {
  if (trial.isRight || best.isRight) return !best.isRight;
  if (isLikeLife(trial) !== isLikeLife(best)) return isLikeLife(trial);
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
  private cellsLeft = MOST_CELLS_TRIED;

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
      if (trial && isLikeLife(trial)) break;
    }
    this.cellsLeft = MOST_CELLS_TRIED;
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
    this.cellsLeft -= cells;
    const trial = await this.attempt(way);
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
