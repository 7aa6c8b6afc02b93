/** The language of this runtime. Each entry point sets it once, before it makes any text. Until then it is English. */
import * as l10n from '@vscode/l10n';

export interface Language {
  /** Such as `zh-cn`. */
  readonly tag: string;
  /** The contents of a file in l10n/: translations by their English. */
  readonly bundle: Readonly<Record<string, string>>;
}

export const ENGLISH: Language = { tag: 'en', bundle: {} };

let current = ENGLISH;

export const currentLanguage = (): Language => current;

export function useLanguage(language: Language): void {
  current = language;
  l10n.config({ contents: language.bundle });
}

/** Translates English that we keep as data, not in the catalogue: the names of objects, and the library's comments. */
export const translated = (english: string): string => l10n.t(english);

/**
 * The source of a lesson with its comments translated. Comments on consecutive lines are one text, and its translation
 * has as many lines, so all code stays at its line and column. `mark` starts a comment, and must occur nowhere else.
 */
export function withTranslatedComments(source: string, mark: '//' | '#'): string {
  const firstLine = `${mark} (?!prettier-ignore).*`;
  const furtherLine = `\\n${mark} .*`;
  return source.replace(new RegExp(`${firstLine}(?:${furtherLine})*`, 'g'), (comment) => {
    const english = comment.slice(`${mark} `.length).replaceAll(`\n${mark} `, '\n');
    const lines = translated(english).split('\n');
    return lines.map((line) => `${mark} ${line}`).join('\n');
  });
}
