import { areaOf, isPlainTorus } from '../../life/edges/topology';
import { fullRuleText, type Pattern } from '../../life/pattern';
import { LIFE } from '../../life/rules/rule';
import { JSON_LISTS } from '../../messages/topics/formats';
import { drawRows } from '../rows/rows';
import { onCentredGrid, type Output } from '../text/output';

/** The fewest characters that a value of a matrix takes, and a pair. */
const SHORTEST = { value: BigInt('0, '.length), pair: BigInt('    [0, 0],\n'.length) };

/** Each item is written when the next has come, because the last gets no comma. */
function writeList(out: Output, key: string, items: Iterable<string>): void {
  out.line(`  "${key}": [`);
  let previous: string | undefined;
  for (const item of items) {
    if (previous !== undefined) out.line(`    [${previous}],`);
    previous = item;
  }
  if (previous !== undefined) out.line(`    [${previous}]`);
  out.line('  ]');
}

function* pairsOf(pattern: Pattern): Generator<string, void> {
  for (const { x, y } of onCentredGrid(pattern)) yield `${x}, ${y}`;
}

/** A board is written as a matrix, and a pattern on the plane as pairs. */
export function writeJson(pattern: Pattern, out: Output): void {
  const { name, author, comments, cells, grid, generation } = pattern;
  const area = areaOf(grid);
  const rule = grid && area && isPlainTorus(grid) ? pattern.rule.text : fullRuleText(pattern);
  const fields = {
    name,
    author,
    comments: comments.length > 0 ? comments : undefined,
    rule: rule === LIFE.text ? undefined : rule,
  };
  out.expect(area ? area.width * area.height * SHORTEST.value : cells.population * SHORTEST.pair);
  out.line('{');
  for (const [key, value] of Object.entries(fields))
    if (value !== undefined) out.line(`  "${key}": ${JSON.stringify(value)},`);
  if (generation !== 0n) out.line(`  "generation": ${generation},`);
  if (area) {
    if (area.left !== 0n || area.top !== 0n) out.warn(JSON_LISTS.movesCorner({ left: area.left, top: area.top }));
    // Rows of two numbers would be read as pairs.
    const [dead, alive] = area.width === 2n ? ['false', 'true'] : ['0', '1'];
    writeList(out, 'grid', drawRows(cells, area, { alive, dead, separator: ', ' }, true));
  } else writeList(out, 'cells', pairsOf(pattern));
  out.line('}');
}
