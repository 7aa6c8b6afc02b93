import { translated } from './language';

/**
 * One of our own sources with its comments translated. Comments on consecutive lines are one text, and its translation
 * has as many lines, so all code stays at its line and column. `mark` starts a comment, and occurs nowhere else.
 */
export function withTranslatedComments(source: string, mark: '//' | '#'): string {
  const comment = new RegExp(`${mark} (?!prettier-ignore).*(?:\\n${mark} .*)*`, 'g');
  return source.replace(comment, (lines) => {
    const english = lines.slice(mark.length + 1).replaceAll(`\n${mark} `, '\n');
    return translated(english).replace(/^/gm, `${mark} `);
  });
}
