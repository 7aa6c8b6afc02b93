/** A result as programs get it. A bigint can outgrow a double, so it becomes a string. */
export type Json<Value> = Value extends bigint
  ? string
  : Value extends object
    ? { readonly [Key in keyof Value]: Json<Value[Key]> }
    : Value;

export function jsonText(value: unknown): string {
  return JSON.stringify(value, (_, field: unknown) => (typeof field === 'bigint' ? String(field) : field));
}

export const asJson = <Value>(value: Value): Json<Value> => JSON.parse(jsonText(value)) as Json<Value>;
