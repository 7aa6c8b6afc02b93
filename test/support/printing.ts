// The ways in which programs print their boards. A style is a choice from each table.
import fc from 'fast-check';
import { readPattern } from '../../src/core/formats/read';
import { finish } from '../../src/core/life/task';
import { Refusal } from '../../src/core/messages/refusal';
import { reportOf, verifyRecording } from '../../src/core/operations/verify';
import { engineOptions } from './boards';

/** What `life verify --json` says of the text. A refusal is the answer `refused`. */
export function verdictOn(text, choices = {}) {
  try {
    return reportOf(finish(verifyRecording(readPattern(text), engineOptions(), choices)));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ok: false, answer: 'refused', messages: [error.message] };
  }
}

const painted = (code, text) => `\x1b[${code}m${text}\x1b[0m`;

/** The texts of a dead cell and a live one. */
const SYMBOLS = [
  ['.', '#'],
  ['0', '1'],
  ['-', 'X'],
  [' ', '*'],
  [' ', 'o'],
  ['  ', '██'],
  ['  ', '[]'],
  [' . ', ' O '],
  ['⬛', '⬜'],
  ['⬜', '⬛'],
  ['□', '■'],
  ['  ', '🟩'],
  ['🌑', '🌕'],
  [painted(40, '  '), painted(47, '  ')],
  [painted(90, '■'), painted(32, '■')],
  [' ', painted('38;5;46', '@')],
];
const WORDS = [
  ['False', 'True'],
  ['0', '255'],
  ['0.0', '1.0'],
  ["'.'", "'*'"],
  ['dead', 'alive'],
];

const joined = (cells, separator) => cells.join(separator);
const ROWS = {
  plain: (cells) => joined(cells, ''),
  spaced: (cells) => joined(cells, ' '),
  'a blank after each': (cells) => `${joined(cells, ' ')} `,
  trimmed: (cells) => joined(cells, '').trimEnd(),
  'spaced and trimmed': (cells) => joined(cells, ' ').trimEnd(),
  indented: (cells) => `    ${joined(cells, '')}`,
  framed: (cells) => `|${joined(cells, '')}|`,
  'framed and spaced': (cells) => `| ${joined(cells, ' ')} |`,
  barred: (cells) => `|${joined(cells, '|')}|`,
  numbered: (cells, row) => `${String(row).padStart(2)} | ${joined(cells, ' ')}`,
};
const WORD_ROWS = {
  spaced: ROWS.spaced,
  tabbed: (cells) => joined(cells, '\t'),
  listed: (cells) => `[${joined(cells, ', ')}]`,
};

/** What is printed before each board. */
const HEADINGS = {
  nothing: () => '',
  'an empty line': () => '\n',
  'three empty lines': () => '\n\n\n',
  'a heading': (number) => `Generation ${number}\n`,
  'a heading and a gap': (number) => `\n--- Step ${number + 1} ---\n\n`,
  'a ruled line': () => `${'='.repeat(30)}\n`,
  'a cleared screen': () => '\x1b[H\x1b[2J',
  'a prompt': (number) => (number === 0 ? '' : 'Press Enter to go on: '),
  'a population': (_, board) => `Alive: ${board.flat().filter(Boolean).length}\n`,
};
const PREAMBLES = ['', "Welcome to Conway's Game of Life!\n\n", 'How many rows? How many columns? \n'];

const named = (table) => fc.constantFrom(...Object.keys(table));

export const anyStyle = fc
  .tuple(
    fc.oneof(
      { weight: 4, arbitrary: fc.record({ symbols: fc.constantFrom(...SYMBOLS), rows: named(ROWS) }) },
      fc.record({ symbols: fc.constantFrom(...WORDS), wordRows: named(WORD_ROWS) }),
    ),
    fc.record({
      heading: named(HEADINGS),
      preamble: fc.constantFrom(...PREAMBLES),
      lineEnd: fc.constantFrom('\n', '\n', '\r\n'),
    }),
  )
  .map(([cells, around]) => ({ ...cells, ...around }));

export function printedIn({ symbols, rows, wordRows, heading, preamble, lineEnd }, boards) {
  const rowText = rows ? ROWS[rows] : WORD_ROWS[wordRows];
  const boardText = (board) =>
    board
      .map(
        (cells, row) =>
          `${rowText(
            cells.map((state) => symbols[state]),
            row,
          )}\n`,
      )
      .join('');
  const text = preamble + boards.map((board, number) => HEADINGS[heading](number, board) + boardText(board)).join('');
  return text.replaceAll('\n', lineEnd);
}
