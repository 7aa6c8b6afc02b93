import type { EngineOptions } from '../../core/engines/auto';
import type { Reading } from '../../core/formats/types';
import { describeMisstep } from '../../core/judging/misstep';
import { STILL_WORKING, summaryOfRecording, summaryOfRefusal } from '../../core/judging/summary';
import { isWatchLog } from '../../core/judging/watching/logText';
import type { Edges } from '../../core/life/pattern';
import { finish } from '../../core/life/task';
import { Refusal } from '../../core/messages/refusal';
import { CHECK, RECORDINGS } from '../../core/messages/topics/recordings';
import { type VerifiedRecording, verifyRecording } from '../../core/operations/verify';
import { placeOfCell } from '../../core/printouts/printout';
import type { PrintoutHints } from '../../core/printouts/propose';
import { type Clock, schedule } from '../../core/simulation/scheduler';
import type { Check } from '../protocol/run';
import { isOrdinary } from './judgesReading';

const MOST_PROBLEMS = 200;

export interface TextToJudge {
  readonly reading: Reading;
  readonly engine: EngineOptions;
  /** Without these, the reading's suffix decides, and without that any will do. */
  readonly edges?: Edges;
  /** Set if the user has asked to verify the text. */
  readonly printout?: PrintoutHints;
  /** The verdict to show until the new one is in. */
  readonly meanwhile?: Check;
}

/** The wrong cells of the first wrong board, at their characters in the text. */
function problemsOf(verified: VerifiedRecording): Check['problems'] {
  const { verdict, printout } = verified;
  if (verdict.answer !== 'wrong') return [];
  const board = Number(verdict.generation);
  const listed = finish(verified.witnessAt(board))?.cells.slice(0, MOST_PROBLEMS) ?? [];
  const problems = listed.flatMap((misstep) => {
    const { row, column } = misstep;
    const range = placeOfCell(printout, board, row, column);
    const message = RECORDINGS.cell({ board, row, column, why: describeMisstep(misstep).text }).text;
    return range ? [{ range, message }] : [];
  });
  // A board of the wrong size need not have a wrong cell.
  const range = printout.rangeOf(board);
  return problems.length === 0 && range ? [{ range, message: verified.messages[0].text }] : problems;
}

/** Judges one state of a text in the background. */
export class RecordingCheck {
  /** The verdict so far. It is another object whenever it changes. */
  check: Check;
  private readonly dropWork: () => void;

  /** `onVerdict` is given nothing if the judge refuses the text. */
  constructor(text: TextToJudge, clock: Clock, onVerdict: (verified?: VerifiedRecording) => void) {
    const { reading, engine, edges, printout, meanwhile } = text;
    this.check = meanwhile ?? { ...STILL_WORKING, problems: [] };
    const isPrinted = !isWatchLog(reading.text);
    const hasHints = printout?.size !== undefined || printout?.alive !== undefined;
    const offersUsualReading = isPrinted && printout !== undefined && !reading.recording;
    this.dropWork = schedule(clock, verifyRecording(reading, engine, { edges, ...printout }), {
      progress: () => undefined,
      done: (verified) => {
        const isInDoubt = verified.verdict.answer === 'undecided' || !isOrdinary(reading, verified);
        const offersHints = isPrinted && (hasHints || isInDoubt);
        this.check = {
          ...summaryOfRecording(verified),
          problems: problemsOf(verified),
          offersHints,
          offersUsualReading,
        };
        onVerdict(verified);
      },
      failed: (error) => {
        if (!(error instanceof Refusal)) throw error;
        const offersHints = isPrinted && (hasHints || !reading.recording);
        this.check = { ...summaryOfRefusal(error.message), problems: [], offersHints, offersUsualReading };
        onVerdict();
      },
    });
  }

  /** Call when the text has changed and cannot be read, so that its last boards stay in sight. */
  outdate(): void {
    this.dropWork();
    this.check = { state: 'outdated', sentences: [CHECK.outdated()], problems: [] };
  }

  dispose(): void {
    this.dropWork();
  }
}
