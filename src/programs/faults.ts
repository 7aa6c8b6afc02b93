/** Words a fault that a runner reports. */
import { MISTAKE_NOTES, MISTAKES } from '../core/messages/topics/programs';
import type { Mistake } from './mistake';
import { IMPORT_ALLOWANCE, type LanguageName, USUAL_TIMEOUT_SECONDS } from './runner';
import type { Fault } from './wire';

export interface Circumstances {
  readonly language: LanguageName;
  readonly isLoading?: boolean;
  /** Whether `step_cell` was there before the fault, which then lies in code that tries it out. */
  readonly isDemo?: boolean;
  readonly timeoutSeconds?: number;
}

function verdictOn(
  { cause, error: name = '', detail = '' }: Fault,
  { isLoading, timeoutSeconds = USUAL_TIMEOUT_SECONDS }: Circumstances,
): Pick<Mistake, 'kind' | 'reason'> {
  const error = detail ? MISTAKE_NOTES.error({ error: name, detail }) : name;
  switch (cause) {
    case 'syntax':
      return { kind: 'syntax', reason: MISTAKES.syntax({ error }) };
    case 'threw':
      return { kind: 'exception', reason: MISTAKES[isLoading ? 'threwLoading' : 'threw']({ error }) };
    case 'timeout':
      return { kind: 'timeout', reason: MISTAKES.timeout({ count: timeoutSeconds }) };
    case 'slowImport':
      return {
        kind: 'timeout',
        reason: MISTAKES.slowImport({ name: detail, count: timeoutSeconds * IMPORT_ALLOWANCE }),
      };
    case 'flood':
      return { kind: 'timeout', reason: MISTAKES.flood() };
    case 'exit':
    case 'input':
    case 'memory':
      return { kind: 'exception', reason: MISTAKES[cause]() };
    default:
      return { kind: 'exception', reason: MISTAKES.crashed({ status: name, detail }) };
  }
}

export function mistakeOfFault(fault: Fault, circumstances: Circumstances): Mistake {
  const { cause, lines } = fault;
  const isDemo =
    circumstances.isDemo || (circumstances.isLoading && !['syntax', 'threw', 'slowImport'].includes(cause));
  const advice = MISTAKE_NOTES[circumstances.language === 'python' ? 'whileLoading' : 'whileLoadingScript'];
  return { ...verdictOn(fault, circumstances), line: lines.at(-1), notes: isDemo ? [advice()] : [] };
}
