/** Makes a kernel's binary into the program for one rule. */
import type { TwoStateRule } from '../../life/rules/twoState';
import { instanceOf, type KernelExports } from './instance';
import { withRule } from './splice';
import { synthesise } from './synthesis';

export { addressOf, type KernelExports, Views } from './instance';

/** Addresses must stay positive as 32-bit integers. */
export const MOST_BYTES = 1.5 * 2 ** 30;

/** Each kernel as compiled for the last rule that it ran. */
const compiled = new Map<Uint8Array, { readonly ruleText: string; readonly module: WebAssembly.Module }>();

export function compile(binary: Uint8Array, rule: TwoStateRule): WebAssembly.Module {
  let kernel = compiled.get(binary);
  if (kernel?.ruleText !== rule.text)
    kernel = { ruleText: rule.text, module: new WebAssembly.Module(withRule(binary, synthesise(rule))) };
  compiled.set(binary, kernel);
  return kernel.module;
}

export function instantiate<Exports extends KernelExports>(binary: Uint8Array, rule: TwoStateRule): Exports {
  return instanceOf(compile(binary, rule));
}
