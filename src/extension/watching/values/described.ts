/**
 * Python and JavaScript give a whole value in one request. A debugger shows only the start of a long list, so the
 * expression is wrapped in a function of ours that writes the value as JSON, and the debugger hands over that text.
 */
import { LIMITS } from '../../../core/life/limits';
import { Refusal } from '../../../core/messages/refusal';
import { VALUE_REFUSALS } from '../../../core/messages/topics/values';
import type { PlainValue } from '../../../core/values/plainValue';
import describeInPython from './describe.py';
import { describeInJavaScript, type ValueDescription } from './describeInJavaScript';
import type { ValueRequests } from './source';

/** Wraps the user's expression. That gets a line of its own, so that a comment in it hides nothing of ours. */
type Describer = (expression: string) => string;

/** Our code runs in a namespace of its own, where none of the program's names is seen or changed. */
const inPython: Describer = (expression) =>
  `(lambda value, scope: __import__("builtins").exec(${JSON.stringify(describeInPython)}, scope)` +
  ` or scope["describe"](value, ${LIMITS.watchedValues}))((\n${expression}\n), {})`;

const inJavaScript: Describer = (expression) =>
  `(${describeInJavaScript.toString()})((\n${expression.replace(/;$/, '')}\n), ${LIMITS.watchedValues})`;

const PYTHON_TYPES = /^(debugpy|python)$/;
const JAVASCRIPT_TYPES = /^(pwa-)?(node|node-terminal|chrome|msedge|extensionHost|editor-browser)$/;

export function describerFor(debugType: string): Describer | undefined {
  if (PYTHON_TYPES.test(debugType)) return inPython;
  return JAVASCRIPT_TYPES.test(debugType) ? inJavaScript : undefined;
}

/** In any other context, a long text is cut short. */
const WHOLE_TEXT = { context: 'clipboard', format: { rawString: true } };
const START_OF_DESCRIPTION = /^["']?\{\\?"(value|refusal)\\?":/;

/** Undefined if the text is not whole. js-debug puts it in quotes, as JSON does. */
function parsed(text: string): ValueDescription | undefined {
  try {
    return JSON.parse(text.startsWith('"') ? (JSON.parse(text) as string) : text) as ValueDescription;
  } catch {
    return undefined;
  }
}

export async function fetchDescribed(requests: ValueRequests, describer: Describer): Promise<PlainValue> {
  const { expression } = requests;
  const { result } = await requests.evaluate(describer(expression), WHOLE_TEXT);
  // debugpy gives an error as if it were the value.
  if (!START_OF_DESCRIPTION.test(result)) throw requests.notEvaluated(result);
  const description = parsed(result);
  if (!description) throw requests.cutShort();
  if ('value' in description) return description.value;
  throw new Refusal(VALUE_REFUSALS[description.refusal]({ expression, count: LIMITS.watchedValues }));
}
