import { isOrdinary, shortenings, type Language } from '@answergraph/domains';
import { readSections } from './data-files.ts';

/** Words whose accent tells them from another. */
const accented: Readonly<Record<Language, ReadonlySet<string>>> = {
  pt: new Set(['é', 'ñ', 'dá']),
  es: new Set(['sí', 'qué', 'cuándo']),
  en: new Set(),
};
const shortestMended = 6;

/** A language's words and phrases by kind, as data/LANGUAGE/words.txt lists them. Kinds are alike in all languages. */
export class Lexicon {
  readonly language: Language;
  readonly #kinds = new Map<string, string>();
  readonly #cues = new Map<string, string>();
  readonly #beginnings = new Set<string>();
  readonly #bySlip = new Map<string, string>();

  constructor(language: Language) {
    this.language = language;
    for (const [cue, lines] of readSections(language, 'cues'))
      for (const phrase of lines.flatMap((line) => line.split(', '))) this.#cues.set(phrase, cue);

    for (const [kind, lines] of readSections(language, 'words')) {
      for (const phrase of lines.flatMap((line) => line.split(', '))) {
        if (!this.#kinds.has(phrase)) this.#kinds.set(phrase, kind);
        for (const { index } of phrase.matchAll(/ /g)) this.#beginnings.add(phrase.slice(0, index));
        if (phrase.length < shortestMended || phrase.includes(' ')) continue;
        for (const slip of [phrase, ...shortenings(phrase)])
          if (!this.#bySlip.has(slip)) this.#bySlip.set(slip, phrase);
      }
    }
  }

  kindOf(phrase: string): string | undefined {
    return this.#kinds.get(phrase);
  }

  cueOf(phrase: string): string | undefined {
    return this.#cues.get(phrase);
  }

  beginsPhrase(words: string): boolean {
    return this.#beginnings.has(words);
  }

  /** In lower case, without apostrophes and needless accents. */
  keyOf(written: string): string {
    const lower = written.toLowerCase();
    if (/^[a-z\d]*$/.test(lower)) return lower;
    const composed = lower.normalize('NFC');
    return accented[this.language].has(composed) ? composed : lower.normalize('NFKD').replace(/[\p{M}'’`´]/gu, '');
  }

  /** "simmm" is "sim", "cambiarle" is "cambiar" and "compatievl" is "compativel". Any other word stays as it is. */
  mend(key: string): string {
    if (this.#kinds.has(key) || key.length > 20 || isOrdinary(key, this.language)) return key;
    const squeezed = key.replace(/(.)\1+/g, '$1');
    if (squeezed.length > 1 && this.#kinds.has(squeezed)) return squeezed;
    const verb = this.language === 'es' ? key.replace(/(?<=[aei]r)(?:se|te)?(?:l[aeo]s?)?$/, '') : key;
    if (this.#kinds.has(verb)) return verb;
    if (key.length <= shortestMended) return key;
    const near = [key, ...shortenings(key)].map((slip) => this.#bySlip.get(slip));
    // Another beginning may be another meaning: "incompativel", "unlikely".
    return near.find((word) => word?.startsWith(key.slice(0, 2))) ?? key;
  }
}

const lexicons = new Map<Language, Lexicon>();

export function lexiconOf(language: Language): Lexicon {
  const lexicon = lexicons.get(language) ?? new Lexicon(language);
  lexicons.set(language, lexicon);
  return lexicon;
}
