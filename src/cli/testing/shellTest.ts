/** The test that the user can paste into a shell: a POSIX one, or PowerShell on Windows. */
import type { SizedBoard } from '../../core/judging/shown';
import { rowsOf } from '../../core/judging/steps/placed';
import type { CellTexts } from '../../core/printouts/answers/layout';

/** Which of the cells' texts in an output are the next board. A prompt, or the board before, may have some too. */
export type CellsTaken = 'all' | 'last' | 'first';

export interface WantedOutput {
  readonly texts: CellTexts;
  readonly taken: CellsTaken;
  readonly board: SizedBoard;
}

export interface ShellDialect {
  quoted(word: string): string;
  /** Runs the command with those lines for its input. */
  piped(lines: readonly string[], words: readonly string[]): string;
  /** Fails unless the output of that pipeline has the wanted cells. */
  compared(pipeline: string, wanted: WantedOutput): string[];
}

const PLAIN_WORD = /^[\w./:+-]+$/;
const asPattern = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
const eitherOf = ({ dead, alive }: CellTexts): string => `${asPattern(dead)}|${asPattern(alive)}`;

const spelt = ({ states }: SizedBoard, { dead, alive }: CellTexts): string =>
  Array.from(states, (state) => (state ? alive : dead)).join('');

export function inputLinesFor(board: SizedBoard): string[] {
  return [`${board.height} ${board.width}`, ...rowsOf(board).map((row) => row.join(' '))];
}

/** What the comparison in the shell would say of that output. */
export function passes(output: string, { texts, taken, board }: WantedOutput): boolean {
  const all = output.match(new RegExp(eitherOf(texts), 'g')) ?? [];
  const count = board.states.length;
  const cells = { all, last: all.slice(-count), first: all.slice(0, count) }[taken];
  return cells.join('') === spelt(board, texts);
}

const inPosixQuotes = (word: string): string => `'${word.replaceAll("'", String.raw`'\''`)}'`;

export const POSIX_SHELL: ShellDialect = {
  quoted: (word) => (PLAIN_WORD.test(word) ? word : inPosixQuotes(word)),
  piped(lines, words) {
    return `printf '%s\\n' ${lines.map(inPosixQuotes).join(' ')} | ${words.map(this.quoted).join(' ')}`;
  },
  compared(pipeline, { texts, taken, board }) {
    const count = board.states.length;
    const cut = { all: '', last: ` | tail -n ${count}`, first: ` | head -n ${count}` }[taken];
    return [
      `cells=$(${pipeline} | grep -oE -e ${inPosixQuotes(eitherOf(texts))}${cut} | tr -d '\\n')`,
      `test "$cells" = ${inPosixQuotes(spelt(board, texts))} && echo right || { echo "wrong: $cells"; false; }`,
    ];
  },
};

/** PowerShell takes typographic quotes for plain ones. */
const inPowerShellQuotes = (word: string): string => `'${word.replace(/['‘’‚‛]/g, '$&$&')}'`;

export const POWERSHELL: ShellDialect = {
  quoted: (word) => (PLAIN_WORD.test(word) ? word : inPowerShellQuotes(word)),
  // A bare word such as 010 would be taken for a number.
  piped: (lines, words) => `${lines.map(inPowerShellQuotes).join(', ')} | & ${words.map(inPowerShellQuotes).join(' ')}`,
  compared(pipeline, { texts, taken, board }) {
    const count = board.states.length;
    const cut = { all: '', last: ` | Select-Object -Last ${count}`, first: ` | Select-Object -First ${count}` }[taken];
    return [
      `$output = ${pipeline} | Out-String`,
      `$cells = -join ([regex]::Matches($output, ${inPowerShellQuotes(eitherOf(texts))})${cut})`,
      `if ($cells -ceq ${inPowerShellQuotes(spelt(board, texts))}) { 'right' } else { throw "wrong: $cells" }`,
    ];
  },
};

export const USERS_SHELL = process.platform === 'win32' ? POWERSHELL : POSIX_SHELL;
