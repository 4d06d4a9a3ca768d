import { lexiconOf, type ConceptKind, type Match, type Sense } from './lexicon.ts';
import { fold, stemOf, type Language } from './words.ts';

/** One thing that a question is about. */
export interface Term {
  /** A concept's name after @, a number, a code, or the stem of a word that the lexicon lacks. */
  readonly key: string;
  readonly kind: Exclude<ConceptKind, 'grammar'> | 'number' | 'code' | 'word';
  readonly text: string;
  readonly isNegated: boolean;
  /** "Quiet" is the opposite of noise: the same matter, with yes and no exchanged. */
  readonly isOpposite: boolean;
  /** Why the same question may lack it: it names the product, is a number's unit, tells of the shopper, or is up or down. */
  readonly role?: 'product' | 'unit' | 'aside' | 'particle' | undefined;
  /** Counts up at each "and" and "or". Terms of two stretches are two things that are asked. */
  readonly stretch: number;
  /** What stands before it: a word like "this" or "to", or the place of a clause's subject, so that it is a verb. */
  readonly follows?: 'this' | 'to' | 'subject' | undefined;
}

export interface Clause {
  readonly terms: readonly Term[];
  /** The names of its concepts of grammar. */
  readonly grammar: readonly string[];
}

/** "Size M" and "type A" hang on a letter that is otherwise grammar. */
const labelled = /^(?:size|tamanho|talla|talle|type|tipo|class|classe)$/;
/** These make another model of one name. */
const modelSuffix = /^(?:pro|plus|mini|ultra|lite|air)$/;

/** `firstStretch` numbers the clause's stretches apart from those of other clauses. */
export function readClause(words: readonly string[], language: Language, firstStretch = 0): Clause {
  const terms: Term[] = [];
  const grammar: string[] = [];
  let [stretch, isNegated] = [firstStretch, false];
  let follows: Term['follows'];
  for (let at = 0, match: Match; at < words.length; at += match.length) {
    match = lexiconOf(language).match(words, at);
    const text = words.slice(at, at + match.length).join(' ');
    const hasBegun = terms.at(-1)?.stretch === stretch || grammar.includes('use');
    const senses = match.senses.flatMap((sense) => senseInPlace(sense, words, at, match.length, hasBegun) ?? []);
    const names = senses.map(({ concept }) => concept.name);
    const found = meaningsOf(text, words[at - 1] ?? '', senses, match.senses.length > 0, language);
    const last = terms.at(-1);
    if (isVerbsPlace(words, at, language)) follows = 'subject';
    for (const meaning of found) {
      const isUnit = meaning.kind === 'unit' && last?.kind === 'number';
      const role = isUnit ? 'unit' : meaning.key === '@up' || meaning.key === '@down' ? 'particle' : undefined;
      terms.push({ ...meaning, text, isNegated, role, follows, stretch });
    }
    grammar.push(...senses.flatMap(({ concept }) => (concept.kind === 'grammar' ? concept.name : [])));
    if (names.includes('free') && last) terms[terms.length - 1] = { ...last, isNegated: true };
    if (names.includes('and') || names.includes('or')) stretch++;
    isNegated = found.length === 0 && (isNegated || names.includes('not'));
    follows =
      found.length > 0
        ? undefined
        : names.includes('this')
          ? 'this'
          : names.includes('to') || follows === 'to'
            ? 'to'
            : undefined;
  }
  // A "not" with nothing after it must still count.
  if (isNegated) terms.push({ key: 'not', kind: 'code', text: 'not', isNegated: false, isOpposite: false, stretch });
  return { terms, grammar };
}

/** A sense as the words around it leave it; undefined when they rule it out. */
function senseInPlace(
  sense: Sense,
  words: readonly string[],
  at: number,
  length: number,
  hasBegun: boolean,
): Sense | undefined {
  const { name, kind } = sense.concept;
  if (length > 1) return sense;
  if (kind === 'unit') return words[at]?.length === 1 && !/^-?\d/.test(words[at - 1] ?? '') ? undefined : sense;
  // Within a clause these are conjunctions: "serve como mesa?"
  if (/^(?:how|when|where|who|why)$/.test(name)) return hasBegun && at < words.length - 1 ? undefined : sense;
  const isTakingOut = /^takes?$/.test(words[at] ?? '') && words.slice(at + 2).includes('out');
  return isTakingOut ? { concept: { name: 'remove', kind: 'property', absorbs: [] }, isOpposite: false } : sense;
}

type Meaning = Pick<Term, 'key' | 'kind' | 'isOpposite'>;

function meaningsOf(
  text: string,
  previous: string,
  senses: readonly Sense[],
  isKnown: boolean,
  language: Language,
): Meaning[] {
  const literal = (key: string, kind: Term['kind']): Meaning[] => [{ key, kind, isOpposite: false }];
  if (/^-?\d/.test(text)) return literal(numberOf(text), 'number');
  const isCode = isKnown
    ? text.length === 1 && labelled.test(previous) && !/^[eoy]$/.test(text)
    : /\d/.test(text) || text.length < 3 || modelSuffix.test(text);
  if (isCode || (isKnown && senses.length === 0 && text.length === 1)) return literal(fold(text), 'code');
  if (!isKnown) return literal(stemOf(text, language), 'word');
  return senses.flatMap(({ concept: { name, kind }, isOpposite }) => {
    if (kind !== 'grammar') return { key: `@${name}`, kind, isOpposite };
    return /^\d/.test(name) ? literal(name, 'number') : [];
  });
}

/** "Does it *block* light?" and "¿*Bloquea* la luz?" */
function isVerbsPlace(words: readonly string[], at: number, language: Language): boolean {
  if (language !== 'en')
    return at === 0 ? /^(?:[oa]s?|el|l[aeo]s?|il|i|um|uma|un|una)$/.test(words[1] ?? '') : words[at - 1] === 'se';
  return /^(?:do|does|can|will|would) (?:it|they|i|you|we)$/.test(words.slice(Math.max(0, at - 2), at).join(' '));
}

/** "1,5" and "1.50" are one number, as are "1.000" and "1000". */
function numberOf(text: string): string {
  if (/^[1-9]\d{0,2}(?:[.,]\d{3})+$/.test(text)) return text.replace(/[.,]/g, '');
  return /^\d{1,9}[.,]\d{1,6}$/.test(text) ? String(Number(text.replace(',', '.'))) : text;
}

export function isSameTerm(one: Term, other: Term): boolean {
  return one.key === other.key && one.isNegated === other.isNegated;
}
