function digitsOf(text: string): number[] {
  return Array.from(text.replace(/\D/g, ''), Number);
}

/** The check of payment cards and IMEIs. */
export function passesLuhn(text: string): boolean {
  const weighted = digitsOf(text)
    .reverse()
    .map((digit, place) => (place % 2 === 0 ? digit : digit * 2 - (digit > 4 ? 9 : 0)));
  return weighted.reduce((sum, digit) => sum + digit, 0) % 10 === 0;
}

/** Brazil's taxpayer number ends in two digits that check those before them. */
export function isCpf(text: string): boolean {
  const digits = digitsOf(text);
  return [9, 10].every((length) => {
    const sum = digits.slice(0, length).reduce((total, digit, place) => total + digit * (length + 1 - place), 0);
    return ((sum * 10) % 11) % 10 === digits[length];
  });
}

/** Spain's identity number ends in a letter that checks its digits. */
export function isDni(text: string): boolean {
  return 'TRWAGMYFPDXBNJZSQVHLCKE'[Number(digitsOf(text).join('')) % 23] === text.at(-1)?.toUpperCase();
}
