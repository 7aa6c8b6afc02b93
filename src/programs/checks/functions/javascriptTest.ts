/** Writes a call as a test that is pasted into the program's own file. It runs in Node and in a browser alike. */
import type { WireValue } from '../../functionWire';
import type { CallToPaste } from './functionCall';

const INDENT = '  ';
const STAND_IN = 'new Proxy(function () {}, { get: (_, key, self) => (key === Symbol.toPrimitive ? () => 0 : self) })';
/** A method of what some call makes, as in `new Game().step`. */
const METHOD_OF_NEW = /^(.*\))\.([\w$]+)$/s;

const isList = (value: WireValue): value is readonly WireValue[] => Array.isArray(value);
const listed = (values: readonly WireValue[]): string => `[${values.map(codeOf).join(', ')}]`;

function codeOf(value: WireValue): string {
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  if (isList(value)) return listed(value);
  switch (value.kind) {
    case 'tuple':
      return listed(value.items);
    case 'set':
      return `new Set(${listed(value.items)})`;
    case 'array':
      return `${value.type}.from(${listed(value.items)})`;
    case 'map':
      return `new Map(${listed(value.entries)})`;
    case 'object':
      return `{ ${value.entries.map(([key, item]) => `${codeOf(key)}: ${codeOf(item)}`).join(', ')} }`;
    case 'named':
      return value.name;
    case 'standIn':
      return STAND_IN;
    case 'earlier':
    case 'other':
      return 'undefined';
  }
}

/** A board gets a line for each row, so that it can be seen. */
function declared(name: string, value: WireValue, hasRows: boolean): string[] {
  if (!hasRows || !isList(value)) return [`const ${name} = ${codeOf(value)};`];
  return [`const ${name} = [`, ...value.map((row) => `${INDENT}${codeOf(row)},`), '];'];
}

/** The result as a list like `wanted`. */
function listOfResult({ comparison, alive }: CallToPaste): string {
  if (comparison === 'rows') return 'Array.from(result, (row) => Array.from(row))';
  if (comparison !== 'keys') return 'Array.from(result)';
  const entries = '(result instanceof Map ? [...result] : Object.entries(result))';
  return `${entries}.filter(([, state]) => state == ${codeOf(alive)}).map(([place]) => place)`;
}

/** A step may give `true` for 1, or leave dead cells unset. Cells are therefore compared as alive or not. */
function textFunction({ comparison, alive }: CallToPaste): string {
  const cell = `(cell) => (cell == ${codeOf(alive)} ? '#' : '.')`;
  if (comparison === 'rows') return `(rows) => rows.map((row) => row.map(${cell}).join('')).join('\\n')`;
  if (comparison === 'cells') return `(cells) => cells.map(${cell}).join('')`;
  const place = '(cell) => JSON.stringify(cell, Object.keys(cell).sort())';
  return `(cells) => [...new Set(cells.map(${place}))].sort().join(' ')`;
}

/** The variable may be a constant, which can be filled but not replaced. */
function aliasLine(outer: string, argument: string): string {
  return `if (Array.isArray(${outer})) ${outer}.splice(0, Infinity, ...${argument}); else ${outer} = ${argument};`;
}

export function javascriptTest(call: CallToPaste, isAsync = false): string[] {
  const { args, globals, aliases = {}, result, comparison } = call;
  const [, making, method] = METHOD_OF_NEW.exec(call.callee) ?? [];
  const callee = making ? `instance.${method}` : call.callee;
  const outer = (code: string): string => code.replaceAll(/\bthis(?=\.)/g, callee.split('.').slice(0, -1).join('.'));
  // Our own variables must not hide any of the program's that the test names.
  const taken = [callee, ...Object.keys(globals), ...Object.keys(aliases)].map((name) => name.split('.')[0]);
  const isTaken = (name: string): boolean => [...taken, 'instance', 'result', 'wanted', 'text', 'got'].includes(name);
  const names = call.argumentNames.map((name) => (isTaken(name) ? `${name}Before` : name));
  const passed = names.map((name, index) => Object.keys(aliases).find((alias) => aliases[alias] === index) ?? name);
  const called = `${isAsync ? 'await ' : ''}${callee}(${passed.join(', ')})`;
  const item = (whole: string): string =>
    result.item === undefined ? whole : `Object.values(${whole})[${result.item}]`;
  const hasRows = comparison === 'rows';
  const made = making ? `const instance = ${making};`.split('\n') : [];
  const body = [
    ...Object.entries(globals).map(([name, value]) => `if (${name} !== ${codeOf(value)}) ${name} = ${codeOf(value)};`),
    ...args.flatMap((value, index) => declared(names[index], value, hasRows)),
    ...Object.entries(aliases).map(([name, index]) => aliasLine(name, names[index])),
    ...declared('wanted', call.wanted, hasRows),
    ...(result.source === 'returned'
      ? [`const result = ${item(called)};`]
      : [`${called};`, `const result = ${item(passed[result.source])};`]),
    `const got = ${listOfResult(call)};`,
    `const text = ${textFunction(call)};`,
    'if (text(got) !== text(wanted)) throw new Error(`\\n${text(got)}\\n\\n!==\\n\\n${text(wanted)}`);',
  ];
  // Without `void`, the bracket would call the line above in a program that writes no semicolons.
  const [opening, closing] = isAsync ? ['void (async () => {', '})();'] : ['{', '}'];
  return [opening, ...[...made, ...body.map(outer)].map((line) => INDENT + line), closing];
}
