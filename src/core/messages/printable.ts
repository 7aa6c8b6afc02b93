/** Shows control characters as pictures of themselves, so that no terminal obeys text from a file. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]/gu, (character) => {
    const code = character.charCodeAt(0);
    return character === '\t' ? character : code < 32 ? String.fromCharCode(0x2400 + code) : '\uFFFD';
  });
}
