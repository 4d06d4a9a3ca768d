import type { Token } from '../graph/document-graph.ts';

/** What word scoring counts, and where it stands in its sentence. */
export interface Term {
  readonly key: string;
  readonly start: number;
  readonly end: number;
  /** A whole token; a run of letters or digits of a code; or two tokens that are also written as one. */
  readonly form: 'token' | 'part' | 'joint';
}

/** "E 41" and "err 4471" may be codes; "error 41" is a word and a number. */
const maxCodeLetters = 4;

/** Lower case and without accents. */
export function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
}

/** Lower case, letters and digits only: "E-41" and "e 41" are one. */
export function squeeze(text: string): string {
  return plain(text).replace(/[^\p{L}\p{N}]/gu, '');
}

function endOf({ word, start }: Token): number {
  return start + word.text.length;
}

function jointOf(sentence: string, before: Token, after: Token): string | undefined {
  if (after.start - endOf(before) !== 1) return undefined;
  const gap = sentence.charAt(after.start - 1);
  const [first, second] = [before.word, after.word];
  if (gap === '-' || gap === '‑' || gap === '‐') return plain(first.text).replaceAll(',', '.') + second.stem;
  if (gap !== ' ' || (first.type === 'NUMBER') === (second.type === 'NUMBER')) return undefined;
  const letters = first.type === 'NUMBER' ? second : first;
  if (letters.type === 'CODE' || letters.text.length > (letters.type === 'FUNCTION' ? 1 : maxCodeLetters))
    return undefined;
  return letters === first ? plain(first.text) + second.stem : first.stem + plain(second.text);
}

/** A sentence's terms, in order. "E41", "E-41" and "e 41" all give e41 and 41; "Wi-Fi" and "wifi" both give wifi. */
export function termsOf(sentence: string, tokens: readonly Token[]): Term[] {
  const terms: Term[] = [];
  let before: Token | undefined;
  for (const token of tokens) {
    const { word, start } = token;
    const end = endOf(token);
    const joint = before && jointOf(sentence, before, token);
    if (before && joint) terms.push({ key: joint, start: before.start, end, form: 'joint' });
    if (word.type !== 'FUNCTION') terms.push({ key: word.stem, start, end, form: 'token' });
    if (word.type === 'CODE') {
      for (const key of word.stem.match(/[\d.]+|[^\d.]{2,}/g) ?? []) terms.push({ key, start, end, form: 'part' });
    }
    before = token;
  }
  return terms;
}
