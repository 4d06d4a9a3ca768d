// The files of data/ list concepts, one a line:
//
//   name > absorbed absorbed: English, phrases | Portuguese | Spanish | Italian
//
// A concept makes those that it absorbs redundant: "dishwasher" says all of "safe to wash in a dishwasher". A phrase
// that starts with ! means the opposite, as "quiet" does of noise. A phrase on several lines means all of them.
import { readFileSync } from 'node:fs';
import { fold, languages, stemOf, wordsOf, type Language } from './words.ts';

const files = { grammar: 'grammar', properties: 'property', things: 'thing', units: 'unit' } as const;
export type ConceptKind = (typeof files)[keyof typeof files];

export interface Concept {
  readonly name: string;
  readonly kind: ConceptKind;
  readonly absorbs: readonly string[];
}

export interface Sense {
  readonly concept: Concept;
  readonly isOpposite: boolean;
}

export interface Match {
  /** How many words it takes. */
  readonly length: number;
  /** Empty for a word that the lexicon lacks. */
  readonly senses: readonly Sense[];
}

const lines = Object.entries(files).flatMap(([file, kind]) =>
  readFileSync(new URL(`../../data/${file}.txt`, import.meta.url), 'utf8')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => {
      const [head = '', body = ''] = line.split(':');
      const [name = '', ...absorbs] = head.split(/[ >]+/);
      return { concept: { name, kind, absorbs }, columns: body.split('|') };
    }),
);

export const concepts: ReadonlyMap<string, Concept> = new Map(lines.map(({ concept }) => [concept.name, concept]));

/** Among shorter words too many real ones are a letter apart. */
const minTypoLength = 7;
const maxTypoLength = 24;
const maxPhraseLength = 7;

/** One language's words for the concepts. */
export class Lexicon {
  readonly #language: Language;
  readonly #known = new Set<string>();
  readonly #written = new Map<string, Sense[]>();
  readonly #folded = new Map<string, Sense[]>();
  readonly #stems = new Map<string, Sense[]>();
  readonly #typos = new Map<string, Sense[]>();
  readonly #phrases = new Map<string, Sense[]>();
  readonly #inflected = new Map<string, Sense[]>();
  readonly #asides: string[] = [];

  constructor(language: Language) {
    this.#language = language;
    for (const { concept, columns } of lines) {
      for (const phrase of columns[languages.indexOf(language)]?.split(',') ?? []) {
        this.#add(wordsOf(phrase), { concept, isOpposite: phrase.includes('!') });
      }
    }
  }

  knows(word: string): boolean {
    return this.#known.has(fold(word));
  }

  /** Whether the words, from `start`, tell of the shopper: "I have a…". */
  opensAside(words: readonly string[], start: number): boolean {
    const text = `${fold(words.slice(start, start + maxPhraseLength).join(' '))} `;
    return this.#asides.some((aside) => text.startsWith(aside));
  }

  /** The longest phrase that starts at `start`. */
  match(words: readonly string[], start: number): Match {
    const stems = words.slice(start, start + maxPhraseLength).map((word) => stemOf(word, this.#language));
    for (let length = stems.length; length > 1; length--) {
      const senses =
        this.#phrases.get(fold(words.slice(start, start + length).join(' '))) ??
        this.#inflected.get(stems.slice(0, length).join(' '));
      if (senses) return { length, senses };
    }
    return { length: 1, senses: this.#sensesOf(words[start] ?? '', stems[0] ?? '') };
  }

  #sensesOf(word: string, stem: string): readonly Sense[] {
    const folded = fold(word);
    const exact = this.#written.get(word) ?? this.#folded.get(folded);
    if (exact || /\d/.test(word) || word.length < 4) return exact ?? [];
    const [inflected] = basesOf(folded, this.#language).flatMap((base) => [this.#folded.get(base)].filter(Boolean));
    if (inflected) return inflected;
    // A short stem is shared by unrelated words, and a word taken for grammar would vanish from the question.
    const byStem = (this.#stems.get(stem) ?? []).filter(({ concept }) => concept.kind !== 'grammar' || stem.length > 3);
    const near = byStem.length > 0 ? byStem : withOneLetterLess(folded).flatMap((key) => this.#typos.get(key) ?? []);
    return new Set(near.map(({ concept }) => concept)).size === 1 ? near.slice(0, 1) : [];
  }

  #add(words: readonly string[], sense: Sense): void {
    const [word] = words;
    if (word === undefined) return;
    for (const each of words) this.#known.add(fold(each));
    const put = (index: Map<string, Sense[]>, key: string): void => {
      const senses = index.get(key) ?? [];
      if (!senses.some(({ concept }) => concept === sense.concept)) index.set(key, [...senses, sense]);
    };
    const stems = words.map((each) => stemOf(each, this.#language)).join(' ');
    if (sense.concept.name === 'aside') this.#asides.push(`${fold(words.join(' '))} `);
    else if (words.length > 1) {
      put(this.#phrases, fold(words.join(' ')));
      // By its stems, "libre de" would deny what follows "libro de".
      if (sense.concept.name !== 'not') put(this.#inflected, stems);
    } else {
      put(this.#written, word);
      put(this.#folded, fold(word));
      // Verbs share stems with nouns that have nothing to do with them: mandar, mando.
      if (sense.concept.kind !== 'thing' || this.#language === 'en') put(this.#stems, stems);
      for (const key of withOneLetterLess(fold(word))) put(this.#typos, key);
    }
  }
}

/** What a word may be the plural of; or a Spanish verb without its pronoun. */
function basesOf(word: string, language: Language): string[] {
  if (language === 'it') return [word.replace(/i$/, 'o'), word.replace(/i$/, 'e'), word.replace(/e$/, 'a')];
  const withoutPronoun = word.replace(/(?<=[aei]r)(?:se|l[aeo]s?)$/, '');
  return [
    withoutPronoun,
    word.replace(/s$/, ''),
    word.replace(/es$/, ''),
    word.replace(/oes$/, 'ao'),
    word.replace(/is$/, 'l'),
  ];
}

/** Two words that share one of these are a slip apart. The ends stay, where a letter makes another word: "pitched", "pitcher". */
function withOneLetterLess(word: string): string[] {
  if (word.length < minTypoLength || word.length > maxTypoLength) return [];
  const shorter = Array.from({ length: word.length - 3 }, (_, at) => word.slice(0, at + 2) + word.slice(at + 3));
  return [word, ...shorter];
}

const lexicons = new Map(languages.map((language) => [language, new Lexicon(language)]));

export function lexiconOf(language: Language): Lexicon {
  return lexicons.get(language) as Lexicon;
}
