/** The end of what a program wrote to one stream, for showing to the user: a prompt, or its last words. */
import ansiRegex from 'ansi-regex';

const KEPT_CHARACTERS = 8000;
const MOST_LINES = 20;
const MOST_CHARACTERS_IN_LINE = 200;
/** A row of cells may be drawn with two letters, such as X and O. */
const LEAST_LETTERS_IN_WORDS = 3;
const ASKS = /[?:>=？：]\s*$|\b(enter|press)\b|[请按]/i;
const RULED_LINE = /^[\s=]+$/;

export interface Prompt {
  /** The last is the one to answer on. It is empty if the program ended its line. */
  readonly lines: readonly string[];
  /** Otherwise these are only words, after which the program may be busy or may wait. */
  readonly isQuestion: boolean;
}

const isBlank = (line: string): boolean => line.trim() === '';
const asks = (line: string): boolean => ASKS.test(line) && !RULED_LINE.test(line);

function hasWords(line: string): boolean {
  const letters = new Set(line.toLowerCase().match(/\p{L}/gu));
  return letters.size >= LEAST_LETTERS_IN_WORDS || /\p{Script=Han}{2}/u.test(line) || asks(line);
}

function shortened(line: string): string {
  return line.length > MOST_CHARACTERS_IN_LINE ? `…${line.slice(-MOST_CHARACTERS_IN_LINE)}` : line;
}

function linesOf(text: string): string[] {
  return text
    .replace(ansiRegex(), '')
    .split(/\r\n|\r|\n/)
    .map(shortened);
}

export class StreamTail {
  private text = '';
  private sinceLastPrompt = '';

  add(text: string): void {
    this.text = (this.text + text).slice(-KEPT_CHARACTERS);
    this.sinceLastPrompt = (this.sinceLastPrompt + text).slice(-KEPT_CHARACTERS);
  }

  get lastLines(): string[] {
    return linesOf(this.text)
      .filter((line) => !isBlank(line))
      .slice(-MOST_LINES);
  }

  get isMostlyWords(): boolean {
    const lines = this.lastLines;
    return lines.filter(hasWords).length > lines.length / 2;
  }

  /** The words that follow the last row of cells, so that a menu comes along with its question. Each is given once. */
  takePrompt(): Prompt | undefined {
    const all = linesOf(this.sinceLastPrompt).slice(-MOST_LINES);
    this.sinceLastPrompt = '';
    const lines: string[] = [];
    for (const line of all) {
      if (hasWords(line) || (isBlank(line) && lines.length > 0)) lines.push(line);
      else lines.length = 0;
    }
    const lastWords = lines.filter(hasWords).at(-1);
    if (lastWords === undefined) return undefined;
    const isUnfinished = lastWords === lines.at(-1);
    return { lines, isQuestion: isUnfinished || asks(lastWords) };
  }
}
