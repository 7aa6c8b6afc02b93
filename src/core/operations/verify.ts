import type { EngineOptions } from '../engines/auto';
import { type LocatedProblem, locateProblems, readPattern } from '../formats/read';
import type { Reading, Recording } from '../formats/types';
import type { Boards } from '../judging/boards';
import { edgesThatCanRun } from '../judging/surroundings';
import type { Verdict } from '../judging/verdict';
import { type Verification, verify } from '../judging/verify';
import { cropped } from '../life/cells/cellOps';
import { drawTree } from '../life/cells/raster';
import { isPlainTorus } from '../life/edges/topology';
import { gridSuffix } from '../life/edges/topologyText';
import type { BoardSize } from '../life/geometry';
import { type Edges, type Pattern, universeOf } from '../life/pattern';
import type { NamedGrid } from '../life/ruleAndGrid';
import { asTwoState } from '../life/rules/twoState';
import type { Task } from '../life/task';
import { Refusal } from '../messages/refusal';
import { VERIFY_PROBLEMS } from '../messages/topics/verify';
import { asProblem, RefusedInput } from './refusedInput';

interface VerifyChoices {
  /** Without this, or a suffix on the rule, any of the three will do. */
  readonly edges?: Edges;
  /** The board before the first. It is then board 0, and the recording's own count from 1. */
  readonly start?: Pattern;
  /** The size of a board, where the text leaves it open. */
  readonly size?: BoardSize;
  /** The symbols of live cells, where the text leaves them open. */
  readonly alive?: string;
}

export interface VerifiedRecording extends Verification {
  readonly recording: Recording;
  /** What is odd in the text, as it was read for this verdict. */
  readonly warnings: readonly LocatedProblem[];
}

function recordingIn(reading: Reading): Recording {
  // A single board of "." and "O" is read as plaintext, which has no size. Read as a grid, it has one.
  const asGrid = reading.format === 'plaintext' ? readPattern(reading.text, { format: 'grid' }) : undefined;
  const recording = (asGrid && !asGrid.recording ? asGrid : reading).body?.boards;
  if (!recording || recording.count * recording.width === 0) throw new Refusal(VERIFY_PROBLEMS.noRecording());
  if (recording.fault?.kind !== 'otherSize') return recording;
  const { range, message } = recording.fault;
  const problem = asProblem('error', message, range);
  throw new RefusedInput(locateProblems({ ...reading, problems: [problem] }), reading.options.fileName);
}

/** The recording with another board before its first. */
function withStart(recording: Recording, { cells, grid }: Pattern): Boards {
  const { width, height, count } = recording;
  if (grid && (grid.width !== width || grid.height !== height))
    throw new Refusal(
      VERIFY_PROBLEMS.startOfOtherSize({ startWidth: grid.width, startHeight: grid.height, width, height }),
    );
  const corner = { left: BigInt(grid?.left ?? 0), top: BigInt(grid?.top ?? 0) };
  if (cropped(cells, { ...corner, width: BigInt(width), height: BigInt(height) }).population < cells.population)
    throw new Refusal(VERIFY_PROBLEMS.startTooLarge({ width, height }));
  const start = drawTree(cells, { ...corner, width, height, shift: 0 }).map(Math.sign);
  return {
    width,
    height,
    count: count + 1,
    statesOf: (board) => (board === 0 ? start : recording.statesOf(board - 1)),
  };
}

/** The edges that a suffix names. Only a plain torus or walls of the recording's own size can be judged. */
function edgesInSuffix(grid: NamedGrid | undefined, { width, height }: Recording): Edges | undefined {
  if (grid === undefined || grid === 'plane') return grid;
  if (grid.width === width && grid.height === height) {
    if (grid.surface === 'walls') return 'walls';
    if (isPlainTorus(grid)) return 'torus';
  }
  throw new Refusal(VERIFY_PROBLEMS.otherGrid({ grid: gridSuffix(grid), width, height }));
}

/** A last board that is cut short is left out. */
export function* verifyRecording(
  reading: Reading,
  engine: EngineOptions,
  options: VerifyChoices = {},
): Task<VerifiedRecording> {
  if (!reading.pattern) throw new RefusedInput(locateProblems(reading), reading.options.fileName);
  const recording = recordingIn(reading);
  const { start } = options;
  const boards = start ? withStart(recording, start) : recording;
  if (boards.count < 2) throw new Refusal(VERIFY_PROBLEMS.oneBoard());
  const namesRule = reading.options.rule !== undefined || reading.ruleRange !== undefined;
  const rule = asTwoState(universeOf(start && !namesRule ? start : reading.pattern).rule);
  if (!rule) throw new Refusal(VERIFY_PROBLEMS.otherFamily({ rule: reading.pattern.rule.text }));
  const edges = options.edges ?? edgesInSuffix(reading.namedGrid, recording) ?? reading.body?.namedEdges;
  if (edges && !edgesThatCanRun(rule).includes(edges))
    throw new Refusal(VERIFY_PROBLEMS.birthOnZero({ rule: rule.text }));
  return { ...(yield* verify({ boards, rule, engine }, edges)), recording, warnings: locateProblems(reading) };
}

/** What `life verify --json` prints. */
export function reportOf({ verdict, messages }: Verification): Verdict & { readonly messages: readonly string[] } {
  return { ...verdict, messages: messages.map(({ text }) => text) };
}
