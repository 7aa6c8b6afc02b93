/** Pointers, as native debuggers show them, and what to write in place of one. */
import { Refusal } from '../../../core/messages/refusal';
import { VALUE_REFUSALS } from '../../../core/messages/topics/values';
import type { WalkedVariable } from './children';
import { isPrintable, stringIn } from './shownText';

const POINTER_TYPE = /\*( ?const)?$|\(\*+\)/;
const POINTER_TO_POINTERS = /\* ?\*( ?const)?$/;
const REFERENCE_TYPE = /&$|\(&\)/;
const ADDRESS = /^0x[\da-f]+$/i;

export function isPointer({ type = '', value, variablesReference }: WalkedVariable): boolean {
  return POINTER_TYPE.test(type) || (ADDRESS.test(value) && variablesReference > 0 && !REFERENCE_TYPE.test(type));
}

export const isNull = ({ value }: WalkedVariable): boolean => /^0x0+$/.test(value);

/** A `char *` ends at its first zero. That is its true end only if it is text, and not cells of 0 and 1. */
export function pointsAtText({ value }: WalkedVariable): boolean {
  const text = stringIn(value)?.text ?? '';
  return text !== '' && [...text].every((sign) => isPrintable(sign.charCodeAt(0)));
}

export function pointsAtKindOf(field: WalkedVariable, owner: WalkedVariable): boolean {
  const kindOf = ({ type }: WalkedVariable): string | undefined => type?.replace(/ ?\*$/, '');
  return isPointer(field) && kindOf(field) === kindOf(owner);
}

const rowsRefusal = (rows: string): Refusal =>
  new Refusal(VALUE_REFUSALS.pointerRows({ expression: rows, example: `*${rows}[0..9]@20` }));

export function pointerRefusal({ path, type = '' }: WalkedVariable): Refusal {
  if (POINTER_TO_POINTERS.test(type)) return rowsRefusal(path);
  return new Refusal(VALUE_REFUSALS.pointer({ expression: path, example: `*${path}@100` }));
}

/** For a row that is a pointer. Its path is `rows[0]` or `(*rows@10)[0]`, and the advice names `rows`. */
export function pointerRowRefusal({ path }: WalkedVariable): Refusal {
  return rowsRefusal(path.replace(/\[\d+\]$/, '').replace(/^\(\*(.+)@\w+\)$/, '$1'));
}
