/** A number for people: in groups of three, or in scientific form once it would not fit a line. */
export function formatCount(value: bigint | number): string {
  const digits = String(value).replace('-', '');
  if (digits.length <= 4) return String(value);
  if (digits.length <= 24) return value.toLocaleString('en-US');
  return `${value < 0 ? '-' : ''}${digits[0]}.${digits.slice(1, 5)}e${digits.length - 1}`;
}
