/**
 * Finds lines in a program's text, so that a mistake can point at one. It does not parse: it goes by keywords and
 * indentation, and can be wrong. So a verdict of "right" must never rest on it.
 */
import { type LanguageName, LANGUAGES } from './languages';

export interface CodeLine {
  /** From 1. */
  readonly line: number;
  /** Without its comment, and with its strings emptied. */
  readonly code: string;
}

const QUOTED_STRING = /(['"]).*?\1/g;
/** Captures the name in `def name`, `function* name`, `const name` or `exports.name`. */
const DEFINITION = /(?:\b(?:def|function|const|let)[\s*]+|\bexports\.)([\p{ID_Continue}$]+)/u;
const BETWEEN_NAMES = /[^\p{ID_Continue}$]+/u;
const UNINDENTED = /^\S/;
/** An unindented line ends a function, unless it only closes a list of parameters. */
const AFTER_BODY = /^[^\s)]/;
/** A line that ends in `:`, `{` or `{}`. */
const OPENS_BLOCK = /[:{]\s*}?\s*$/;

export class Listing {
  private readonly lines: readonly CodeLine[];

  constructor(
    source: string,
    private readonly language: LanguageName,
  ) {
    this.lines = source.split(/\r\n?|\n/).map((text, at) => {
      // Strings go first, because a state is often written '#', which starts no comment.
      const withoutStrings = text.replace(QUOTED_STRING, '$1$1');
      return { line: at + 1, code: withoutStrings.replace(LANGUAGES[language].comment, '') };
    });
  }

  /** Code that follows a book may define a function several times. The last definition at the top level counts. */
  definitionOf(name: string): number | undefined {
    const definitions = this.lines.filter(({ code }) => DEFINITION.exec(code)?.[1] === name);
    const atTopLevel = definitions.findLast(({ code }) => UNINDENTED.test(code));
    return (atTopLevel ?? definitions.at(-1))?.line;
  }

  /** A function's lines of code after its first. */
  bodyOf(name: string): CodeLine[] {
    const definition = this.definitionOf(name);
    if (definition === undefined) return [];
    const following = this.lines.slice(definition);
    const end = following.findIndex(({ code }) => AFTER_BODY.test(code));
    const body = end < 0 ? following : following.slice(0, end);
    return body.filter(({ code }) => code.trim() !== '');
  }

  /** The line at which one function calls another. */
  callOf(callee: string, caller: string): number | undefined {
    return this.bodyOf(caller).find(({ code }) => code.split(BETWEEN_NAMES).includes(callee))?.line;
  }

  /** The line of a function's `return` if it has just one, or else its first line. */
  resultOf(name: string): number | undefined {
    const returns = this.bodyOf(name).filter(({ code }) => /\breturn\b/.test(code));
    return returns.length === 1 ? returns[0].line : this.definitionOf(name);
  }

  hasYield(name: string): boolean {
    return this.bodyOf(name).some(({ code }) => /\byield\b/.test(code));
  }

  /** Whether a function is defined, with nothing in it but `pass`. One that is written on a single line is not empty. */
  isEmpty(name: string): boolean {
    const definition = this.definitionOf(name);
    if (definition === undefined || !OPENS_BLOCK.test(this.lines[definition - 1].code)) return false;
    return this.bodyOf(name).every(({ code }) => code.trim() === 'pass');
  }

  /** Whether the line has a `yield from`, or a `yield*`. */
  delegatesAt(line: number | undefined): boolean {
    const code = line === undefined ? undefined : this.lines[line - 1]?.code;
    return code !== undefined && LANGUAGES[this.language].delegation.test(code);
  }
}
