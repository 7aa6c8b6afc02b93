/** Puts some of a scene's boards before the judge, and gives the answer in the timeline's numbers, rows and columns. */
import type { RowAndColumn } from '../../life/geometry';
import type { Task } from '../../life/task';
import type { Message } from '../../messages/catalogue';
import { WATCH_VERDICTS } from '../../messages/topics/watching';
import type { ShownBoards } from '../shown';
import type { Verification, Witness } from '../verification';
import { type Standard, verify } from '../verify';
import { describeWrong } from '../wording';
import type { WatchScene } from './stops';

/** The judge's remarks count the boards that it was given, and are about printouts. */
const isRemark = ({ code }: Message): boolean => code.startsWith('verifyRemark.');
const isAboutPrintout = (message: Message): boolean => isRemark(message) || message.code === 'clue.repeats';

function withoutPrinting(message: Message): Message {
  if (message.code === 'verify.printMore') return WATCH_VERDICTS.watchMore();
  return message.code === 'cause.rival' ? WATCH_VERDICTS.rival({ explanation: message.args.explanation }) : message;
}

export interface HeardRuns extends Verification {
  /** False if the judge passed over a board, or took one for a new seed. */
  readonly hasJudgedEveryStep: boolean;
}

/** Each run is the indices of sightings that are taken to be one step apart. */
export function* hearRuns(
  scene: WatchScene,
  runs: readonly (readonly number[])[],
  standard: Standard,
): Task<HeardRuns> {
  const sightings = runs.flat().map((index) => scene.sightings[index]);
  // A count that starts again tells the judge that a new run begins.
  const counters = runs.flatMap((run) => [...run.keys()]);
  const shown: ShownBoards = {
    count: sightings.length,
    sizeOf: () => scene,
    statesOf: (board) => sightings[board].states,
    cornerOf: scene.isOnPlane ? (): RowAndColumn => [0, 0] : undefined,
    counterOf: (board) => counters[board],
  };
  const heard = yield* verify(shown, standard);
  const messages = heard.messages.filter((message) => !isAboutPrintout(message)).map(withoutPrinting);
  const hasJudgedEveryStep = !heard.messages.some(isRemark);
  if (heard.verdict.answer !== 'wrong') return { ...heard, messages, hasJudgedEveryStep };

  const [top, left] = scene.corner;
  const moved = <Cell extends { row: number; column: number }>(cell: Cell): Cell => ({
    ...cell,
    row: cell.row + top,
    column: cell.column + left,
  });
  const generation = BigInt(sightings[Number(heard.verdict.generation)].number);
  const verdict = { ...heard.verdict, generation, cells: heard.verdict.cells.map(moved) };
  return {
    verdict,
    messages: [describeWrong(verdict, standard.rule, messages[0].code !== 'verify.anyEdges'), ...messages.slice(1)],
    edges: heard.edges,
    hasJudgedEveryStep,
    *witnessAt(board): Task<Witness | undefined> {
      const witness = yield* heard.witnessAt(sightings.findIndex(({ number }) => number === board));
      if (!witness) return undefined;
      const corner: RowAndColumn = [witness.corner[0] + top, witness.corner[1] + left];
      return { ...witness, corner, cells: witness.cells.map(moved) };
    },
  };
}
