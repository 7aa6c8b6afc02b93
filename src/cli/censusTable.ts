/** A census as `life census` and `life identify --census` print it. */
import type { Census } from '../core/analysis/census/census';
import { remarksOn } from '../core/analysis/census/wording';
import { columnsOf, padded } from '../core/messages/columns';
import { translated } from '../core/messages/language';
import { formatCount } from '../core/messages/values';

function widestOf(texts: readonly string[]): number {
  return texts.reduce((widest, text) => Math.max(widest, columnsOf(text)), 0);
}

/** A line for each kind of object, and then the remarks. */
export function censusTable(counts: Partial<Census>): string {
  const rows = (counts.census ?? []).map(({ count, name, apgcode }) => ({
    count: formatCount(count),
    name: name ? translated(name) : '',
    apgcode,
  }));
  const countWidth = widestOf(rows.map(({ count }) => count));
  const nameWidth = widestOf(rows.map(({ name }) => name));
  const lines = rows.map(({ count, name, apgcode }) => {
    const fields = [count.padStart(countWidth), padded(name, nameWidth), apgcode];
    // If no object has a name, there is no column for names.
    return fields.filter((field) => field !== '').join('  ');
  });
  return [...lines, ...remarksOn(counts)].map((line) => `${line}\n`).join('');
}
