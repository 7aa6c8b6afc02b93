/**
 * An answer is what a program prints when it is handed one board. Unlike a recording's, its size is known beforehand,
 * and it may be tiny or empty. So a layout is settled once, on large boards, and then reads every answer.
 */
import type { SizedBoard } from '../../judging/shown';
import type { SingleStep } from '../../judging/steps/rightStep';
import type { BoardSize } from '../../life/geometry';
import type { Message } from '../../messages/catalogue';

export interface PrintedAnswer {
  readonly before: SizedBoard;
  readonly text: string;
}

export type AnsweredBoard = Pick<SingleStep, 'got' | 'corner'>;

export interface AnswerContent {
  readonly boards: readonly AnsweredBoard[];
  /** How many characters lie outside the boards. */
  readonly leftOver: number;
}

/** The texts of the two states. */
export interface CellTexts {
  readonly dead: string;
  readonly alive: string;
}

/** What the user says where the evidence cannot: characters, or one word. */
export type CellHints = Partial<CellTexts>;

export interface AnswerLayout {
  /** `size` is that of the board that was handed over. Undefined if the text is not laid out in this way. */
  contentOf(text: string, size: BoardSize): AnswerContent | undefined;
  /** How it reads, in sentences. */
  readonly description: readonly Message[];
  /** Whether the text itself shows where a board's cells are, so that a misplaced reading is ruled out. */
  readonly showsPlaces: boolean;
  /** Whether the text shows how large a board is meant to be. Trimmed rows and cropped RLE do not. */
  readonly showsSize: boolean;
  /** Set if the signs are read the other way round than a reader would guess. */
  readonly isUnusual?: boolean;
  /** Set if each state has one text. */
  readonly cellTexts?: CellTexts;
}
