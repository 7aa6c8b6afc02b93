/** Writes a failing call as a test in Python. It is pasted into the program's own file, and needs nothing of ours. */
import type { WireValue } from '../../functionWire';
import type { CallToPaste } from './functionCall';
import { isList, itemsOf } from './wireValues';

const INDENT = '    ';
const MOCK = 'mock.MagicMock()';

/** `callee` makes the instance to which a name such as `self.alive` belongs. */
export function pythonLiteral(value: WireValue, callee: string): string {
  const all = (items: readonly WireValue[]): string => items.map((item) => pythonLiteral(item, callee)).join(', ');
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value !== 'object') return JSON.stringify(value);
  if (isList(value)) return `[${all(value)}]`;
  switch (value.kind) {
    case 'tuple':
      return `${value.type ?? ''}(${all(value.items)})`;
    case 'set':
      return value.items.length > 0 ? `{${all(value.items)}}` : 'set()';
    case 'map':
      return `{${value.entries.map(([key, item]) => `${all([key])}: ${all([item])}`).join(', ')}}`;
    case 'array':
      return `numpy.array([${all(value.items)}], dtype=${value.type})`;
    case 'named':
      return value.name.replace(/^self(?=\.)/, () => callee.slice(0, callee.lastIndexOf('.')));
    case 'other':
      return value.text;
    default:
      return MOCK;
  }
}

/** A large board is mostly dead, so only its live cells are written out. */
const MOST_CELLS_DRAWN = 400;

/** A board of rows is drawn a row to a line. */
function assignment(name: string, value: WireValue, { callee, comparison, alive }: CallToPaste): string[] {
  const literal = (each: WireValue): string => pythonLiteral(each, callee);
  const rows = itemsOf(value);
  if (comparison !== 'rows' || !rows?.every((row) => isList(row) || typeof row === 'string'))
    return [`${name} = ${literal(value)}`];
  // What stands around the rows, such as the call that makes an array of them.
  const emptied = typeof value === 'object' && value && 'items' in value ? { ...value, items: [] } : [];
  const [opening, closing] = literal(emptied).split('[]');
  const cells = rows.flatMap((row) => itemsOf(row) ?? []);
  const dead = cells.find((cell) => cell !== alive);
  if (cells.length <= MOST_CELLS_DRAWN || dead === undefined)
    return [`${name} = ${opening}[`, ...rows.map((row) => `${INDENT}${literal(row)},`), `]${closing}`];
  const width = cells.length / rows.length;
  const live = cells.flatMap((cell, index) =>
    cell === alive ? [`(${Math.floor(index / width)}, ${index % width})`] : [],
  );
  const cell = `${literal(alive)} if (r, c) in live else ${literal(dead)}`;
  return [
    `live = [${live.join(', ')}]`,
    `${name} = ${opening}[[${cell} for c in range(${width})] for r in range(${rows.length})]${closing}`,
  ];
}

function assertion({ result, argumentNames, comparison, alive, callee }: CallToPaste): string {
  const whole = result.source === 'returned' ? 'made' : argumentNames[result.source];
  const made = result.item === undefined ? whole : `${whole}[${result.item}]`;
  const comparisons = {
    rows: `[list(row) for row in ${made}] == wanted`,
    cells: `list(${made}) == wanted`,
    members: `set(map(tuple, ${made})) == set(map(tuple, wanted))`,
    keys: `{cell for cell in ${made} if ${made}[cell] == ${pythonLiteral(alive, callee)}} == set(wanted)`,
  };
  return `assert ${comparisons[comparison]}`;
}

export function pythonTest(call: CallToPaste): string[] {
  const { name, callee, args, argumentNames, globals, aliases = {}, standIns, result, wanted } = call;
  const patched = [
    ...Object.entries(globals).map(([global, value]) => `${global}=${pythonLiteral(value, callee)}`),
    ...Object.entries(aliases).map(([global, index]) => `${global}=${argumentNames[index]}`),
    ...standIns.map((global) => `${global}=${MOCK}`),
  ];
  const called = `${callee}(${argumentNames.join(', ')})`;
  const returned = call.yieldsForEver ? `[copy.deepcopy(each) for each in itertools.islice(${called}, 2)]` : called;
  const calling = result.source === 'returned' ? `made = ${returned}` : called;
  const body = [
    ...args.flatMap((value, index) => assignment(argumentNames[index], value, call)),
    ...assignment('wanted', wanted, call),
    ...(patched.length > 0 ? [`with mock.patch.dict(globals(), ${patched.join(', ')}):`, INDENT + calling] : [calling]),
    assertion(call),
  ];
  const uses = (module: string): boolean => body.some((line) => line.includes(`${module}.`));
  const modules = ['copy', 'itertools', 'numpy'].filter(uses);
  const imports = [
    ...modules.map((module) => `import ${module}`),
    ...(uses('mock') ? ['from unittest import mock'] : []),
  ];
  return [
    ...call.setup,
    `def test_${name}():`,
    ...[...imports, ...body].map((line) => INDENT + line),
    '',
    `test_${name}()`,
  ];
}
