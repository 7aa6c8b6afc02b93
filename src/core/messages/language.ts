/** The language of this runtime. Each entry sets it once, before it makes any text. Until then it is English. */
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

/** For our English that is data first: the names of objects, and the comments of the library and the lessons. */
export const translated = (english: string): string => l10n.t(english);
