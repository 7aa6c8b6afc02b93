/** Starts a kernel that keeps a byte for each cell, and teaches it a rule (kernel/byteRule.ts). */
import { IF_ALIVE, IF_DEAD, WALL } from '../../life/rules/history';
import type { Rule } from '../../life/rules/rule';
import { countsOf } from '../../life/rules/square';
import type { TwoStateRule } from '../../life/rules/twoState';
import { addressOf, type KernelExports, Views } from './kernel';

export type ByteRule = Exclude<Rule, TwoStateRule>;

export interface ByteExports extends KernelExports {
  readonly COUNT_TABLE: WebAssembly.Global;
  readonly SQUARE_TABLE: WebAssembly.Global;
  readonly HISTORY_TABLE: WebAssembly.Global;
  readonly INPUT_MASKS: WebAssembly.Global;
  readonly PLANES: WebAssembly.Global;
  useGenerations(byCount: boolean, states: number): void;
  useHistory(byCount: boolean, wall: number, counted: number): void;
}

const compiled = new Map<Uint8Array, WebAssembly.Module>();

/** Fills one of the two tables for a base rule, and says whether it is the one that goes by count. */
function writeBase(kernel: ByteExports, bytes: Uint8Array, { table }: TwoStateRule): boolean {
  const counts = countsOf(table);
  if (!counts) {
    const squares = addressOf(kernel.SQUARE_TABLE);
    table.forEach((lives, square) => (bytes[squares + (square >> 3)] |= lives << (square & 7)));
    return false;
  }
  for (const count of counts.birth) bytes[addressOf(kernel.COUNT_TABLE) + count] |= 1;
  for (const count of counts.survival) bytes[addressOf(kernel.COUNT_TABLE) + count + 1] |= 2;
  return true;
}

/** Larger than Life is left to the caller. */
export function instantiateForBytes<Exports extends ByteExports>(
  binary: Uint8Array<ArrayBuffer>,
  rule: ByteRule,
): Exports {
  const module = compiled.get(binary) ?? new WebAssembly.Module(binary);
  compiled.set(binary, module);
  const lookup = rule.family === 'table' ? rule.lookup : undefined;
  const inputs = new Uint8Array(lookup?.inputs.length ?? 0);
  const askRule = (cell: number, stride: number): number | undefined => {
    const { u8 } = views.current();
    lookup?.inputs.forEach(([dx, dy], input) => (inputs[input] = u8[cell + dy * stride + dx]));
    return lookup?.next(inputs);
  };
  const instance: { exports: unknown } = new WebAssembly.Instance(module, { tables: { askRule } });
  const kernel = instance.exports as Exports;
  const views = new Views(kernel.memory);
  const { u8 } = views;
  for (const [dx, dy] of lookup?.inputs ?? []) u8[addressOf(kernel.INPUT_MASKS) + (dy + 1) * 4 + dx + 1] = 255;
  if (rule.family === 'generations') kernel.useGenerations(writeBase(kernel, u8, rule.base), rule.states);
  if (rule.family === 'history') {
    kernel.useHistory(writeBase(kernel, u8, rule.base), WALL, rule.base.counted);
    u8.set(IF_DEAD, addressOf(kernel.HISTORY_TABLE));
    u8.set(IF_ALIVE, addressOf(kernel.HISTORY_TABLE) + 8);
  }
  return kernel;
}
