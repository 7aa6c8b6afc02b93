/** What a terminal makes of a program's output: lines of signs, with their colours. */
import ansiRegex from 'ansi-regex';
import type { TextRange } from '../formats/types';
import { BLANK, lineOfPlaces, NO_COLOURS, type SignColours, type SignLine, type Signs } from './signs';

const ESCAPES = ansiRegex();
/** `\n\r` is a slip for `\r\n` that many programs share. */
const LINE_END = /\r*\n\r?(?!\n)|\r*\n|\r/;
/** A character with its accents, or a whole emoji. */
const CHARACTER = /[^](?:[\p{M}\p{Emoji_Modifier}]|\u200d[^])*/u;
/** Its groups are an escape and a line end. They have no names, which would make each match twice as slow. */
const PIECE = new RegExp(`(\x1bc|\f|${ESCAPES.source})|(${LINE_END.source})|${CHARACTER.source}`, 'uy');
/** A whole line in which every unit is a sign as it stands. Most are, and they are taken in one go. */
const PLAIN_LINE = new RegExp(
  `([\\t -~\u00a1-\u02ff\u2010-\u2027\u2030-\u205e\u2100-\u2bff]*)(?:${LINE_END.source})`,
  'y',
);
/** A bell, a backspace, a byte-order mark and a space of no width. DOS shows the other control characters as signs. */
const INVISIBLE = ['\x07', '\b', '\ufeff', '\u200b'];
const NEXT_LINE = '\x1b[E';
const OTHER_BLANK = /^[\0\u00a0\u2000-\u200a\u2800]$/;

/** A reset, a form feed, a cleared screen, or a cursor that is sent up or to a place. */
const NEW_SCREEN = /^(?:.c|\f|.\[[\d;]*[HfJAF])$/;
const CURSOR_PLACE = /^.\[(\d*)(?:;(\d*))?[Hf]$/;
const SETS_COLOURS = /^.\[([\d;:]*)m$/;
/** One setting of such an escape: a colour of many digits, or a single number. */
const COLOUR_SETTING = /[34]8[;:]5[;:]\d+|[34]8[;:]2(?:[;:]+\d+){3}|\d+/g;
/** Reversed video shows as another paper. */
const REVERSED = 7;
const INK = /^(?:3[0-8]|9[0-7])\b/;
const PAPER = /^(?:4[0-8]|10[0-7])\b/;

/** Output that is cut off may end in the first half of an escape. */
const UNFINISHED_ESCAPE = /^.(?:\[[\d;:?]*)?$/;

export const hasEscapes = (text: string): boolean => text.includes('\x1b') || text.includes('\f');
export const withoutEscapes = (text: string): string => (text.includes('\x1b') ? text.replace(ESCAPES, '') : text);

export function withoutUnfinishedEscape(text: string): string {
  const start = text.lastIndexOf('\x1b');
  return start >= 0 && UNFINISHED_ESCAPE.test(text.slice(start)) ? text.slice(0, start) : text;
}

/** The text without a last line that is still being printed. A line ends at a line end, or where a new screen begins. */
export function finishedLinesOf(text: string): string {
  const start = text.lastIndexOf('\n') + 1;
  const lastScreen = [...text.slice(start).matchAll(ESCAPES)].findLast(([escape]) => NEW_SCREEN.test(escape));
  return text.slice(0, start + (lastScreen?.index ?? 0));
}

function coloursAfter(escape: string, before: SignColours): SignColours {
  const settings = SETS_COLOURS.exec(escape)?.[1];
  if (settings === undefined) return before;
  let { ink, paper } = before;
  for (const setting of settings.match(COLOUR_SETTING) ?? ['0']) {
    const isReset = Number(setting) === 0;
    if (isReset || setting === '39') ink = '';
    if (isReset || setting === '49' || setting === '27') paper = '';
    if (INK.test(setting)) ink = setting;
    if (PAPER.test(setting) || Number(setting) === REVERSED) paper = setting;
  }
  return { ink, paper };
}

/** The colours in force. A program sets the same few for every cell, so each change is worked out once. */
class Pen {
  private readonly afterEscape = new Map<string, Pen>();
  private readonly signOfText = new Map<string, string>();

  /** `all` holds the pens of one text, by their colours. */
  constructor(
    private readonly signs: Signs,
    readonly colours = NO_COLOURS,
    private readonly all = new Map<string, Pen>(),
  ) {}

  after(escape: string): Pen {
    let pen = this.afterEscape.get(escape);
    if (!pen) {
      const colours = coloursAfter(escape, this.colours);
      const key = `${colours.ink}/${colours.paper}`;
      pen = this.all.get(key) ?? new Pen(this.signs, colours, this.all);
      this.all.set(key, pen);
      this.afterEscape.set(escape, pen);
    }
    return pen;
  }

  signFor(text: string): string {
    let sign = this.signOfText.get(text);
    if (sign === undefined) {
      sign = this.signs.signFor(OTHER_BLANK.test(text) ? BLANK : text, this.colours);
      this.signOfText.set(text, sign);
    }
    return sign;
  }
}

export interface TerminalOptions {
  readonly seesColours: boolean;
  /**
   * `clear` is a process of its own, so where a program buffers its output the escapes land anywhere, even within a
   * row. They are then better ignored.
   */
  readonly obeysClears: boolean;
}

type OutputPiece =
  | { readonly kind: 'line'; readonly line: SignLine }
  | { readonly kind: 'sign'; readonly sign: string; readonly place: TextRange }
  | { readonly kind: 'lineEnd'; readonly place: TextRange }
  | { readonly kind: 'move'; readonly escape: string; readonly place: TextRange };

function plainLine(signs: string, start: number): SignLine {
  const end = start + signs.length;
  const placeOf = (index: number): TextRange => ({
    start: Math.min(start + index, end),
    end: Math.min(start + index + 1, end),
  });
  return { start, end, signs, placeOf };
}

function* piecesOf(output: string, signs: Signs, seesColours: boolean): Generator<OutputPiece, void, void> {
  const text = withoutUnfinishedEscape(output);
  let pen = new Pen(signs);
  let isAtLineStart = true;
  for (let start = 0; start < text.length;) {
    PLAIN_LINE.lastIndex = start;
    const plain: RegExpExecArray | null =
      isAtLineStart && pen.colours.ink === '' && pen.colours.paper === '' ? PLAIN_LINE.exec(text) : null;
    if (plain) {
      yield { kind: 'line', line: plainLine(plain[1], start) };
      start += plain[0].length;
      continue;
    }
    PIECE.lastIndex = start;
    const match = PIECE.exec(text)!;
    const piece = match[0];
    const escape = match.at(1);
    const place = { start, end: start + piece.length };
    start = place.end;
    isAtLineStart = match.at(2) !== undefined || piece === NEXT_LINE;
    if (isAtLineStart) {
      yield { kind: 'lineEnd', place };
    } else if (escape === undefined) {
      if (!INVISIBLE.includes(piece)) yield { kind: 'sign', sign: pen.signFor(piece), place };
    } else if (NEW_SCREEN.test(escape)) {
      yield { kind: 'move', escape, place };
    } else if (seesColours) {
      pen = pen.after(escape);
    }
  }
}

/** The lines in the order in which they were printed. */
export function printedLines(text: string, signs: Signs, { seesColours, obeysClears }: TerminalOptions): SignLine[] {
  const lines: SignLine[] = [];
  let pending = '';
  let places: TextRange[] = [];
  let startsScreen = false;
  const add = (line: SignLine): void => {
    lines.push(startsScreen ? { ...line, startsScreen } : line);
    startsScreen = false;
  };
  const endLine = (end: number): void => {
    add(lineOfPlaces(pending, places, { start: places.at(0)?.start ?? end, end }));
    pending = '';
    places = [];
  };
  for (const piece of piecesOf(text, signs, seesColours)) {
    if (piece.kind === 'line') {
      add(piece.line);
    } else if (piece.kind === 'lineEnd') {
      endLine(piece.place.start);
    } else if (piece.kind === 'sign') {
      pending += piece.sign;
      places.push(piece.place);
    } else if (obeysClears) {
      if (pending !== '') endLine(piece.place.start);
      startsScreen = true;
    }
  }
  if (pending !== '') endLine(text.length);
  return lines;
}

/** A cursor that is sent to a column other than the first. */
const PLACES_CELLS = /\[\d+;(?:[2-9]|\d\d+)[Hf]/;
const ERASES_SCREEN = /^(?:.c|.\[[23]J)$/;
/** No terminal is larger, and a made-up place must not cost memory. */
const LARGEST_SCREEN = 1000;
/** A few escapes can make a whole new picture. Past this many signs, the text is not read in this way. */
const MOST_PAINTED_SIGNS = 5_000_000;
/** What an empty line costs. */
const SIGNS_PER_LINE = 20;

export const paintsCells = (text: string): boolean => hasEscapes(text) && PLACES_CELLS.test(text);

/**
 * For a program that sends the cursor to each cell, often only to those that change. Whenever the cursor goes back up
 * and writes again, the screen so far was a finished picture.
 */
export function paintedLines(text: string, signs: Signs): SignLine[] {
  const lines: SignLine[] = [];
  let screen: { sign: string; place: TextRange }[][] = [];
  let row = 0;
  let column = 0;
  let lastWritten = -1;
  let pictureStart = 0;
  let signsTaken = 0;
  const takePicture = (end: number): void => {
    if (lastWritten < 0) return;
    for (const [index, cells = []] of screen.entries()) {
      const shown = Array.from(cells, (cell) => cell?.sign ?? BLANK).join('');
      signsTaken += shown.length + SIGNS_PER_LINE;
      const places = cells.map(({ place }) => place);
      lines.push({ ...lineOfPlaces(shown, places, { start: pictureStart, end }), startsScreen: index === 0 });
    }
    pictureStart = end;
    lastWritten = -1;
  };
  const write = (sign: string, place: TextRange): void => {
    if (row >= LARGEST_SCREEN || column >= LARGEST_SCREEN) return;
    const position = row * LARGEST_SCREEN + column;
    if (position <= lastWritten) takePicture(place.start);
    lastWritten = position;
    (screen[row] ??= [])[column++] = { sign, place };
  };
  for (const piece of piecesOf(text, signs, true)) {
    if (piece.kind === 'sign') {
      write(piece.sign, piece.place);
    } else if (piece.kind !== 'move') {
      if (piece.kind === 'line') [...piece.line.signs].forEach((sign, index) => write(sign, piece.line.placeOf(index)));
      row++;
      column = 0;
    } else if (ERASES_SCREEN.test(piece.escape)) {
      takePicture(piece.place.start);
      screen = [];
    } else {
      const place = CURSOR_PLACE.exec(piece.escape);
      if (!place) continue;
      row = Math.max(0, Number(place[1]) - 1);
      column = Math.max(0, Number(place[2] ?? 0) - 1);
    }
    if (signsTaken > MOST_PAINTED_SIGNS) return [];
  }
  takePicture(text.length);
  return lines;
}
