/** The 14-digit form of a GTIN-8, -12, -13 or -14; undefined when the length or the check digit is wrong. */
export function toGtin14(gtin: string): string | undefined {
  const digits = gtin.replace(/[\s-]/g, '');
  if (!/^(\d{8}|\d{12,14})$/.test(digits)) return undefined;
  const padded = digits.padStart(14, '0');
  const sum = Array.from(padded, Number).reduce((total, digit, index) => total + digit * (index % 2 === 0 ? 3 : 1), 0);
  return sum % 10 === 0 ? padded : undefined;
}

/**
 * GS1 leaves the prefixes 02, 04 and 2, and the 8-digit numbers that start with 0 or 2, to each shop's own use: two
 * stores may give the same such number to different products. The all-zero placeholder is among them.
 */
export function isWorldwide(gtin14: string): boolean {
  return !/^\d(02|04|2|00000[02])/.test(gtin14);
}
