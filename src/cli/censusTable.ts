import type { Census } from '../core/analysis/census/census';
import { remarksOn } from '../core/analysis/census/wording';
import { translated } from '../core/messages/language';
import { columnsOf, padded } from '../core/messages/layout';
import { formatCount } from '../core/messages/numbers';

/** A line for each kind of object, and then the remarks. */
export function censusTable(counts: Partial<Census>): string {
  const rows = (counts.census ?? []).map(({ count, name, apgcode }) => [
    formatCount(count),
    name ? translated(name) : '',
    apgcode,
  ]);
  const widthOf = (column: number): number => rows.reduce((most, row) => Math.max(most, columnsOf(row[column])), 0);
  const [countWidth, nameWidth] = [widthOf(0), widthOf(1)];
  const lines = rows.map(([count, name, apgcode]) =>
    [count.padStart(countWidth), padded(name, nameWidth), apgcode].filter((field) => field !== '').join('  '),
  );
  return [...lines, ...remarksOn(counts)].map((line) => `${line}\n`).join('');
}
