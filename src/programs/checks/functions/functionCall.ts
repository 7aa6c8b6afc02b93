/** One call of a function, in the terms from which a test is written in the program's own language. */
import type { FunctionArguments, WireValue } from '../../functionWire';

/** Where a call leaves the next board: in what it returns or in an argument, and perhaps in one item of that. */
export interface ResultPlace {
  readonly source: 'returned' | number;
  readonly item?: number;
}

export interface CallToPaste extends Pick<FunctionArguments, 'args' | 'globals' | 'aliases'> {
  /** The test belongs below this line of the file. */
  readonly lastNeededLine: number;
  /** The function's name without its class. */
  readonly name: string;
  readonly callee: string;
  /** Statements of the main program that it needs. */
  readonly setup: readonly string[];
  /** A name for each argument, none of them empty. */
  readonly argumentNames: readonly string[];
  /** The globals that held stand-ins for a display. */
  readonly standIns: readonly string[];
  /** Set if the result is among the first two values that it yields. */
  readonly yieldsForEver?: boolean;
  readonly result: ResultPlace;
  /**
   * `rows`: `wanted` is a list of rows, each a list of cells. The result's rows may be any sequences, strings too.
   * `cells`: it is one flat list, and the result any sequence.
   * `members`: it lists the live cells, and the result is any collection of them, in any order.
   * `keys`: it lists the live cells, and the result is a map or an object in which they have the value `alive`.
   */
  readonly comparison: 'rows' | 'cells' | 'members' | 'keys';
  readonly wanted: readonly WireValue[];
  readonly alive: WireValue;
}
