/** The board shows a text as the judge read it, which may have other live symbols, cuts or sizes than opening gives. */
import type { Reading } from '../../core/formats/types';
import { board, type Grid } from '../../core/life/edges/topology';
import type { BoardSize } from '../../core/life/geometry';
import { patternOf, universeOf } from '../../core/life/pattern';
import { asTwoState } from '../../core/life/rules/twoState';
import { paragraph } from '../../core/messages/joining';
import { CHECK } from '../../core/messages/topics/recordings';
import type { VerifiedRecording } from '../../core/operations/verify';
import { cellsOfBoard, type Printout } from '../../core/printouts/printout';
import { type Loaded, plainProblems } from '../reports/facts';

export const isOrdinary = (reading: Reading | undefined, { printout }: VerifiedRecording): boolean =>
  printout.isOrdinary && reading?.recording !== undefined;

/** The least size that holds every board, and whether each board has it. */
function sizeAround(printout: Printout): BoardSize & { readonly isCommon: boolean } {
  let { width, height } = printout.sizeOf(0);
  let isCommon = true;
  for (let number = 1; number < printout.count; number++) {
    const size = printout.sizeOf(number);
    isCommon &&= size.width === width && size.height === height;
    width = Math.max(width, size.width);
    height = Math.max(height, size.height);
  }
  return { width, height, isCommon };
}

/** The text's first board, under the edges that fit the boards best. A run has one grid, so it holds the largest. */
export function loadedAsJudged(ordinary: Loaded, verified: VerifiedRecording): Loaded {
  const { printout, rule, warnings } = verified;
  const isAsOpened = isOrdinary(ordinary.reading, verified);
  if (isAsOpened && !verified.edges) return ordinary;
  // Where the judge cannot tell, the boards are on a torus, as any drawing is.
  const edges = verified.edges ?? ordinary.inForce.edges ?? 'torus';
  const { width, height, isCommon } = sizeAround(printout);
  const grid: Grid | undefined = edges === 'plane' || printout.cornerOf ? undefined : board(width, height, edges);
  if (ordinary.pattern && isAsOpened) {
    // The judge may have taken a rule that the program announced in words.
    const own = universeOf(ordinary.pattern).rule;
    const isOwnRule = asTwoState(own)?.text === rule.text;
    return { ...ordinary, pattern: { ...ordinary.pattern, grid, rule: isOwnRule ? own : rule } };
  }
  const judgesReading = paragraph([
    // Watched boards were not printed, and there is only one way to read them.
    ...(verified.isWatched ? [] : [CHECK.judgesReading({ count: printout.count })]),
    ...(grid && !isCommon && !verified.isWatched ? [CHECK.largestBoard()] : []),
  ]);
  const pattern = { ...patternOf(cellsOfBoard(printout, 0), grid), rule };
  return { ...ordinary, pattern, problems: plainProblems(warnings), judgesReading };
}
