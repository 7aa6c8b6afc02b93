import { LIFE, type Rule } from '../../life/rules/rule';
import { OBJECT_NAMES } from '../../messages/objects';

/** The names belong to Conway's rule. */
export function nameOf(apgcode: string | undefined, rule: Rule): string | undefined {
  return apgcode !== undefined && rule.text === LIFE.text ? OBJECT_NAMES[apgcode] : undefined;
}
