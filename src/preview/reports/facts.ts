/** What the page is told of how a source was read. */
import { fillsBoard } from '../../core/formats/toolkit/cropped';
import type { Body } from '../../core/formats/types';
import type { LocatedProblem } from '../../core/formats/read';
import type { Reading } from '../../core/formats/types';
import type { Pattern } from '../../core/life/pattern';
import { hasBirthOnZero, isRunnable } from '../../core/life/rules/rule';
import { nameOfRule } from '../../core/life/rules/ruleText';
import { ruleInWords } from '../../core/life/rules/ruleWords';
import { stateName } from '../../core/life/rules/stateNames';
import { RUN } from '../../core/messages/run';
import type { Choices } from '../../core/operations/choices';
import type { Suspensions } from '../../core/operations/openLive';
import type { Facts, Source } from '../protocol/run';
import { paletteOf } from '../../core/view/palette';

export interface Loaded {
  readonly reading?: Reading;
  /** Missing when the source cannot be read. */
  readonly pattern?: Pattern;
  readonly problems: Facts['problems'];
  readonly inForce: Choices;
  readonly suspended: Suspensions;
}

/** Only what the page shows of them, which leaves out their fixes. */
export function plainProblems(problems: readonly LocatedProblem[]): Facts['problems'] {
  return problems.map(({ severity, message, range, line, column, placeInRuleFile }) => ({
    severity,
    message,
    range,
    line,
    column,
    placeInRuleFile,
  }));
}

function sentencesOn({ rule, edges, engine }: Suspensions): string[] {
  return [
    rule && RUN.ruleSuspended({ reason: rule.text }),
    edges && RUN.edgesSuspended({ reason: edges.text }),
    engine && RUN.engineSuspended({ reason: engine.text }),
  ].flatMap((sentence) => sentence?.text ?? []);
}

/** `shown` is the pattern on the board: the last one that could be read. */
export function factsOf({ revision }: Source, latest: Loaded, shown: Loaded): Facts {
  const { pattern, reading = latest.reading } = shown;
  const rule = pattern?.rule;
  const runnable = rule && isRunnable(rule) ? rule : undefined;
  const palette = rule && paletteOf(rule);
  return {
    revision,
    name: pattern?.name,
    author: pattern?.author,
    comments: pattern?.comments.slice(0, 2000) ?? [],
    format: reading?.format,
    description: reading?.description ?? '',
    rule: rule?.text ?? '',
    ruleName: rule && nameOfRule(rule),
    ruleInWords: !rule ? '' : isRunnable(rule) ? ruleInWords(rule) : rule.reason.text,
    hasBirthOnZero: runnable !== undefined && hasBirthOnZero(runnable),
    isHexagonal: runnable?.isHexagonal ?? false,
    palette,
    stateNames:
      runnable && palette && Array.from({ length: palette.states }, (_, state) => stateName(runnable, state) ?? ''),
    ruleFileName: latest.reading?.ruleFileName,
    grid: pattern?.grid,
    bounds: pattern?.cells.bounds,
    problems: latest.problems,
    isStale: pattern !== undefined && latest !== shown,
    canStep: runnable !== undefined,
    inForce: shown.inForce,
    suspended: sentencesOn(shown.suspended),
    guessedEdges: reading?.body && guessedEdgesOf(reading.body),
  };
}

/** A drawing with a dead margin is plainly a board. Only one whose cells touch all four sides leaves us to guess. */
function guessedEdgesOf({ unnamedBoard, board, cells }: Body): Facts['guessedEdges'] {
  if (!unnamedBoard || !fillsBoard(cells, unnamedBoard.width, unnamedBoard.height)) return undefined;
  return board ? 'torus' : 'plane';
}
