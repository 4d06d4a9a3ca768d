import type { Language } from '@answergraph/domains';
import { isPlaceholder, type Word } from '../wording/words.ts';

export type Term = Pick<Word, 'key' | 'kind'>;

/** Kinds that say little alone, and so form no pairs at a distance. */
const slight = new Set(['', 'the', 'to', 'of', 'and']);
const listKinds = new Set(['and', 'or', 'the', 'to', 'of']);
/** Stands for every word that training never saw. */
export const unknownKey = '?';
const stemLength = 5;
/** Pairs are formed within this many telling words, so that a long clause costs no more than its length. */
const reach = 6;

/** "ITEM, ITEM and the ITEM" reads as one ITEM. */
function withoutLists(terms: readonly Term[]): Term[] {
  const kept: Term[] = [];
  for (const term of terms) {
    const last = isPlaceholder(term) ? kept.findLastIndex(({ kind }) => !listKinds.has(kind)) : -1;
    const between = kept.slice(last + 1);
    const isListed = between.length === 0 || between.some(({ kind }) => kind === 'and');
    if (isPlaceholder(kept[last]) && isListed) kept.length = last + 1;
    else kept.push(term);
  }
  return kept;
}

function addRuns(features: Set<string>, prefix: string, sequence: readonly string[], longest: number): void {
  const padded = ['^', ...sequence, '$'];
  for (const [at, first] of padded.entries()) {
    let run = `${prefix}${first}`;
    if (at > 0 && at <= sequence.length) features.add(run);
    for (const next of padded.slice(at + 1, at + longest)) features.add((run += `|${next}`));
  }
}

/** A clause's words, which belong to its language, and their kinds, which carry over between languages. */
export function clauseFeatures(
  clause: readonly Term[],
  language: Language,
  asks: boolean,
  knows: (key: string) => boolean,
): string[] {
  const terms = withoutLists(clause).filter(({ kind }) => kind !== 'the');
  const features = new Set(['bias', `length ${Math.min(4, Math.ceil(Math.log2(terms.length + 1)))}`]);
  if (asks) features.add('?');
  addRuns(
    features,
    `${language} `,
    terms.map((term) => (isPlaceholder(term) ? 'X' : term.kind !== '' || knows(term.key) ? term.key : unknownKey)),
    2,
  );
  for (const { key, kind } of terms)
    if (kind === '' && key.length > stemLength) features.add(`~${key.slice(0, stemLength)}`);

  const kinds = terms.map((term) => (isPlaceholder(term) ? 'X' : term.kind));
  addRuns(
    features,
    'kind ',
    kinds.filter((kind, at) => kind !== '' || kinds[at - 1] !== ''),
    3,
  );
  for (const term of terms) if (isPlaceholder(term)) features.add(term.kind);
  const telling = kinds.filter((kind) => !slight.has(kind));
  for (const [at, kind] of telling.entries()) {
    for (const later of telling.slice(at + 1, at + reach)) features.add(`pair ${kind}>${later}`);
  }
  features.add(`all ${telling.join('|')}${kinds.includes('') ? '+' : ''}`);
  return [...features];
}

/** The words around the gap before the one at `at`, within the stretch that punctuation bounds. */
export function gapFeatures(terms: readonly Term[], at: number, language: Language): string[] {
  const key = (offset: number): string => {
    const term = terms[at + offset];
    return isPlaceholder(term) ? 'X' : (term?.key ?? '#');
  };
  const kind = (offset: number): string => {
    const term = terms[at + offset];
    return isPlaceholder(term) ? 'X' : (term?.kind ?? '#');
  };
  const [a, b, c, d, e, f] = [-3, -2, -1, 0, 1, 2].map(kind);
  const fitsIn = (from: number, to: number): boolean =>
    terms.slice(Math.max(0, from), to).some((term) => term.kind === 'fit');
  const verbs = `${fitsIn(at - 6, at)} ${fitsIn(at, at + 4)}`;
  return [
    'bias',
    `${language} ${key(-1)}|`,
    `${language} |${key(0)}`,
    `${language} ${key(-1)}|${key(0)}`,
    `${language} ${key(-2)} ${key(-1)}|`,
    `${language} |${key(0)} ${key(1)}`,
    `${c}|`,
    `|${d}`,
    `${c}|${d}`,
    `${b} ${c}|`,
    `|${d} ${e}`,
    `${b} ${c}|${d}`,
    `${c}|${d} ${e}`,
    `${a} ${b} ${c}|`,
    `|${d} ${e} ${f}`,
    `${b} ${c}|${d} ${e}`,
    `${verbs} ${c}|${d}`,
  ];
}
