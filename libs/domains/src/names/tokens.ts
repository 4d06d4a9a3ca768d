/** What stands between a token and the one before it. */
export type Gap = 'glued' | 'space' | 'hyphen' | 'dash' | 'bracket' | 'slash' | 'comma' | 'stop';

/** A run of letters, or a number. "HB20S" is three. */
export interface Token {
  /** In lower case, without accents; a decimal comma is a point, and "+" is "plus". */
  readonly key: string;
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly isNumber: boolean;
  readonly gap: Gap;
  /** The characters of the gap. */
  readonly before: string;
}

// A comma is decimal in "1,6" and "120,000" but not in "2010,2011"; a point is not in "2012.1.6".
const tokenPattern =
  /\d{1,3}(?:[.,]\d{3})+(?!\d)|\d{1,2}[.,]\d(?!\d)|\d{1,3}[.,]\d\d(?!\d)|\d+|\p{L}[\p{L}\p{M}]*|\+/gu;

function fold(word: string): string {
  if (word === '+') return 'plus';
  const plain = /^[ -~]*$/.test(word) ? word : word.normalize('NFKD').replace(/\p{M}/gu, '');
  return plain.toLowerCase().replaceAll(',', '.');
}

function gapOf(before: string): Gap {
  if (before === '') return 'glued';
  if (before === ' ') return 'space';
  if (/^[-‐‑–._'’]$/.test(before)) return 'hyphen';
  if (/[.?!;\n|]/.test(before)) return 'stop';
  if (/[,&]/.test(before)) return 'comma';
  if (/[/\\]/.test(before)) return 'slash';
  if (/[-–—:~]/.test(before)) return 'dash';
  return /[()[\]]/.test(before) ? 'bracket' : 'space';
}

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let end = 0;
  for (const { 0: word, index: start } of text.matchAll(tokenPattern)) {
    const before = text.slice(end, start);
    end = start + word.length;
    const gap = tokens.length === 0 ? 'stop' : gapOf(before);
    tokens.push({ key: fold(word), text: word, start, end, isNumber: /^\d/.test(word), gap, before });
  }
  return tokens;
}

/** Equal for two spellings of one name: "CR-V" and "crv", "Citroën" and "CITROEN", "S21+" and "s21 plus". */
export function nameKey(name: string): string {
  // Most names are of this kind, and every verdict compares several.
  if (/^[A-Za-z\d]*$/.test(name)) return name.toLowerCase();
  return (name.match(tokenPattern) ?? []).map(fold).join('');
}

/** The tokens from `from` up to `to`, as they were written. */
export function textOf(tokens: readonly Token[], from: number, to: number): string {
  return tokens
    .slice(from, to)
    .map((token, index) => (index === 0 ? '' : token.before) + token.text)
    .join('');
}

/** Where the written word that holds the token at `at` ends: "MFC-L2710DW" is one. */
export function endOfWord(tokens: readonly Token[], at: number): number {
  let end = at + 1;
  while (tokens[end]?.gap === 'glued' || tokens[end]?.before === '-') end++;
  return end;
}
