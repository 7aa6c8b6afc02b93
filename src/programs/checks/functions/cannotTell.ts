import type { Message } from '../../../core/messages/catalogue';
import { FUNCTION_NOTES } from '../../../core/messages/topics/functions';
import { Mistaken } from '../../mistake';

/** Ends the test of a function without a verdict. The debugger can judge any program, so it is always named. */
export function cannotTell(reason: Message, line?: number, notes: readonly string[] = []): never {
  throw new Mistaken({ kind: 'undecided', reason, line, notes: [...notes, FUNCTION_NOTES.useDebugger().text] });
}
