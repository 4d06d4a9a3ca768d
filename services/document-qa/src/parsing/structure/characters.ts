/** Spells out ligatures, and drops controls, soft hyphens, zero-width marks and icon-font glyphs. */
export function cleanCharacters(text: string): string {
  if (!/[^\n -~]/.test(text)) return text;
  return text
    .toWellFormed()
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/[^\P{Cc}\s]|[\p{Co}\u00ad\u200b\u2060\ufeff\ufffc-\uffff]/gu, '')
    .normalize();
}

export function oneLine(text: string): string {
  return cleanCharacters(text)
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}

export function hasWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

export function endsSentence(text: string): boolean {
  return /[.!?:;。]["'”’»)\]]*$/.test(text.slice(-6));
}

export function startsInLowerCase(text: string): boolean {
  return /^\p{Ll}/u.test(text);
}

export function isInCapitals(text: string): boolean {
  return /\p{Lu}{3}/u.test(text) && !/\p{Ll}/u.test(text);
}

/** Keeps an exponent or the mark of a footnote from becoming a digit of the number before it. */
export function raiseDigits(text: string): string {
  return text.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit)));
}

export function isMonospacedFont(name: string): boolean {
  return /mono(?!type)|courier|consol|menlo|nimbusmon|^(?:cm|sf|ec|tx)tt/i.test(name);
}
