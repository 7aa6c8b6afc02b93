/** Makes a kernel that keeps a bit for each cell into the program for one two-state rule. */
import { synthesise } from '../../life/rules/circuits/synthesis';
import type { TwoStateRule } from '../../life/rules/twoState';
import { withRule } from './splice';

/** Each kernel as compiled for the last rule that it ran. */
const compiled = new Map<Uint8Array, { readonly ruleText: string; readonly module: WebAssembly.Module }>();

export function compileForBits(binary: Uint8Array, rule: TwoStateRule): WebAssembly.Module {
  const known = compiled.get(binary);
  if (known?.ruleText === rule.text) return known.module;
  const module = new WebAssembly.Module(withRule(binary, synthesise(rule)));
  compiled.set(binary, { ruleText: rule.text, module });
  return module;
}
