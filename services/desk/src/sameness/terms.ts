import { concepts, lexiconOf, type ConceptKind, type Match } from './lexicon.ts';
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
  /** Why the same question may lack it: it names the product, is a number's unit, or tells of the shopper. */
  readonly role?: 'product' | 'unit' | 'aside' | undefined;
  /** What stands before it: a word like "this" or "to", or the place of a clause's subject, so that it is a verb. */
  readonly follows?: 'this' | 'to' | 'subject' | undefined;
}

export interface Clause {
  readonly terms: readonly Term[];
  /** The names of its concepts of grammar. */
  readonly grammar: readonly string[];
}

const conjunctions = /^(?:how|when|where|who|why)$/;
const adverb = /.{4}(?:ly|mente)$/;

export function readClause(words: readonly string[], language: Language): Clause {
  const terms: Term[] = [];
  const grammar: string[] = [];
  let follows: Term['follows'];
  let isNegated = false;
  const add = (key: string, kind: Term['kind'], text: string, isOpposite = false): void => {
    const role = kind === 'unit' && terms.at(-1)?.kind === 'number' ? 'unit' : undefined;
    terms.push({ key, kind, text, isNegated, isOpposite, role, follows });
  };
  for (let at = 0, match: Match; at < words.length; at += match.length) {
    match = lexiconOf(language).match(words, at);
    const text = words.slice(at, at + match.length).join(' ');
    const before = terms.length;
    if (isVerbsPlace(words, at, language)) follows = 'subject';
    else if (follows === 'subject') follows = undefined;
    const isAfterNumber = /^-?\d/.test(words[at - 1] ?? '');
    const senses = match.senses.filter(({ concept }) => concept.kind !== 'unit' || text.length > 1 || isAfterNumber);
    // "Size M" and "type A" hang on a letter that is otherwise grammar.
    const isLabel =
      text.length === 1 && /^(?:size|tamanho|talla|talle|type|tipo|class|classe)$/.test(words[at - 1] ?? '');
    if (/^-?\d/.test(text)) add(numberOf(text), 'number', text);
    else if (isLabel || (senses.length === 0 && (/\d/.test(text) || text.length < 3))) add(fold(text), 'code', text);
    else if (senses.length === 0 && !adverb.test(text)) add(stemOf(text, language), 'word', text);
    for (const { concept, isOpposite } of isLabel ? [] : senses) {
      const { name, kind } = concept;
      // In the middle of a clause these are conjunctions: "serve como mesa?"
      if (
        conjunctions.test(name) &&
        match.length === 1 &&
        at < words.length - 1 &&
        (before > 0 || grammar.includes('use'))
      )
        continue;
      if (
        name === 'use' &&
        /^takes?$/.test(text) &&
        words.slice(at + 2).some((word) => word === 'out' || word === 'off')
      )
        add('@remove', 'property', text);
      else if (kind !== 'grammar') add(`@${name}`, kind, text, isOpposite);
      else if (/^\d/.test(name)) add(name, 'number', text);
      else grammar.push(name);
    }
    const names = senses.map(({ concept }) => concept.name);
    const last = terms.at(-1);
    if (names.includes('free') && last) terms[terms.length - 1] = { ...last, isNegated: true };
    if (terms.length > before) [follows, isNegated] = [undefined, false];
    else if (names.includes('not')) isNegated = true;
    else if (names.includes('this') || names.includes('to')) follows = names.includes('this') ? 'this' : 'to';
    else if (follows === 'this') follows = undefined;
  }
  // "…or is it not?" denies nothing that follows, and must still count.
  if (isNegated) add('not', 'code', 'not');
  return { terms, grammar };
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

/** Concepts that together say another: how much weight it holds is its load. */
const compounds = `
  weight hold: load, weight resist: load, count kilogram hold: load, count kilogram resist: load, count pound hold: load
  weight capacity: load, battery last: runtime, charge last: runtime, water resist: waterproof, water safe: waterproof
  where made: origin, who made: brand, count litre: capacity, count millilitre: capacity, count kilogram: weight
  count gram: weight, count pound: weight, count watt: power, count volt: voltage, count metre: long, count foot: long
  count centimetre: size, count inch: size, count hour: long, count minute: long, count day: long, count month: long
  count year: long, count degree: temperature, count gigabyte: memory, count lumen: bright, consumption power: consumption`
  .split(/[,\n]/)
  .filter((rule) => rule.trim())
  .map((rule) => rule.split(':').map((side) => side.trim().split(' ')) as [string[], [string]]);

/** Alone in an open question: "What is it made…?", "How much does it hold?" */
const meaningsAlone: Readonly<Record<string, string>> = { '@made': '@material', '@hold': '@capacity' };

/** Beside another term these add nothing: "is it made of veneer?" asks "is it veneer?" */
const idle = /^@(?:come|issue|full)$/;
const idleInYesOrNo = /^@(?:come|issue|full|made|material)$/;

/** Leaves one term for each thing that is said, so that wordings of one question have the same terms. */
export function condense(given: readonly Term[], isOpen: boolean): Term[] {
  const isLoose = (term: Term): boolean => term.role !== 'unit' && !term.isNegated;
  let terms = [...given];
  for (const [parts, [whole]] of compounds) {
    const found = parts.flatMap((part) => terms.find((term) => term.key === `@${part}` && isLoose(term)) ?? []);
    const [first] = found;
    if (!first || found.length < parts.length) continue;
    const text = found.map((term) => term.text).join(' ');
    terms = [...terms.filter((term) => !found.includes(term)), { ...first, key: `@${whole}`, kind: 'property', text }];
  }
  const absorbed = new Set(
    terms.flatMap(({ key }) => (key.startsWith('@') && concepts.get(key.slice(1))?.absorbs) || []),
  );
  terms = terms.filter((term) => !(term.key.startsWith('@') && absorbed.has(term.key.slice(1)) && isLoose(term)));
  return terms
    .map((term): Term => {
      const key =
        isOpen && terms.every((other) => other === term || other.kind !== 'property') && meaningsAlone[term.key];
      return typeof key === 'string' ? { ...term, key } : term;
    })
    .filter((term, _, all) => !(all.length > 1 && (isOpen ? idle : idleInYesOrNo).test(term.key) && !term.isNegated))
    .filter((term, at, all) => term.kind === 'number' || all.findIndex((other) => isSameTerm(term, other)) === at);
}

export function isSameTerm(one: Term, other: Term): boolean {
  return one.key === other.key && one.isNegated === other.isNegated;
}
