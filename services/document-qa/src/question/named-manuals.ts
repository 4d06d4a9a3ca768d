import type { Scope, Source } from '../library/library.ts';
import { squeeze } from '../library/terms.ts';
import { isCode, type Question, type QuestionTerm } from './question.ts';

/** How a question names a manual. */
export interface Naming {
  /** From 0 to 1: how far the name sets the manual apart from the others. */
  readonly strength: number;
  /** Whether it is a name beyond doubt: it sets the manual well apart, or has a code such as "DW60". */
  readonly isSure: boolean;
  /** The terms that make the name. They hold for each of the manual's sentences, whether it repeats them or not. */
  readonly terms: ReadonlySet<QuestionTerm>;
}

const maxSkuWords = 5;

function* bySku({ words, terms }: Question, { shelf, sources }: Scope): Generator<[Source, Naming]> {
  for (const [at, { start }] of words.entries()) {
    let sku = '';
    for (const word of words.slice(at, at + maxSkuWords)) {
      sku += squeeze(word.text);
      // A SKU that is a plain word or a small number is met by chance.
      const documents = new Set(sku.length >= 4 && /\d/.test(sku) ? shelf.documentsOf(sku) : []);
      if (documents.size === 0) continue;
      const naming = {
        strength: 1,
        isSure: true,
        terms: new Set(terms.filter((term) => term.start >= start && term.start <= word.start)),
      };
      for (const source of sources) if (documents.has(source.document)) yield [source, naming];
    }
  }
}

/** The manuals whose title, key or SKU the question has. */
export function namedManuals(question: Question, scope: Scope): Map<Source, Naming> {
  const named = new Map<Source, { strength: number; isSure: boolean; terms: Set<QuestionTerm> }>();
  for (const term of question.terms) {
    const bearers = scope.sources.filter(({ manual }) => term.keys.some((key) => manual.names.has(key)));
    // A word that other manuals use as much is no name.
    const own = bearers.reduce(
      (sum, { manual }) => sum + Math.max(...term.keys.map((key) => manual.words.countOf(key))),
      0,
    );
    const strength = (term.count > 0 ? own / term.count : 1) * (1 - bearers.length / scope.sources.length);
    for (const source of bearers) {
      const naming = named.get(source) ?? { strength: 0, isSure: false, terms: new Set() };
      named.set(source, {
        strength: Math.max(naming.strength, strength),
        isSure: naming.isSure || strength >= 0.5 || isCode(term),
        terms: naming.terms.add(term),
      });
    }
  }
  return new Map([...named, ...bySku(question, scope)]);
}
