import type { Domain } from '../domain.ts';
import { matchesAt, type Match } from '../names/matches.ts';
import type { NameIndex } from '../names/name-index.ts';
import { tokenize, type Token } from '../names/tokens.ts';
import {
  fillers,
  guessLanguage,
  isAlsoWord,
  isHarmless,
  isOrdinary,
  languages,
  type Language,
} from '../names/words.ts';
import { linkBetween } from './links.ts';
import type { Part } from './part.ts';

export interface FindOptions {
  /** The domain that the text is expected to be about. */
  readonly domain?: string | undefined;
  /** The product's title, the question, or both. It makes "the 13 Pro" readable, but adds no item of its own. */
  readonly context?: string | undefined;
  /** Such as "pt" or "en-US". Guessed when left out. */
  readonly language?: string | undefined;
  /** Joins stray years and attributes to the text's only model, as suits a question: "Fits a Gol? Thanks. 2012." */
  readonly gather?: boolean | undefined;
}

interface Setting extends Pick<FindOptions, 'domain' | 'language'> {
  readonly around: Scene | undefined;
}

/** A text that is being read from left to right, with all that is known around it. */
export class Scene {
  readonly names: NameIndex;
  readonly domains: readonly Domain[];
  readonly tokens: readonly Token[];
  /** The tokens' keys, with typos mended. */
  readonly keys: readonly string[];
  /** What follows the last token. */
  readonly tail: string;
  readonly language: Language | undefined;
  /** The domains that the text and its context speak of beyond doubt. */
  readonly topics: ReadonlySet<string>;
  /** What has been read so far. */
  readonly parts: Part[] = [];
  /** The latest brands and models, the context's among them, latest first. */
  readonly named: Part[];
  readonly #matches: readonly (readonly Match[])[];
  readonly #capitalsTell: boolean;

  constructor(names: NameIndex, domains: readonly Domain[], text: string, { domain, language, around }: Setting) {
    this.names = names;
    this.domains = domains;
    this.tokens = tokenize(text);
    this.tail = text.slice(this.tokens.at(-1)?.end);
    this.keys = this.tokens.map((token) => mend(names, token));
    this.#matches = this.tokens.map((_, at) => matchesAt(names, this.tokens, this.keys, at));
    this.language =
      languages.find((each) => language?.startsWith(each)) ?? guessLanguage(this.tokens) ?? around?.language;
    this.named = [...(around?.named ?? [])];
    this.topics = new Set(domain ? [domain] : [...this.#matches.flatMap(topicOf), ...(around?.topics ?? [])]);
    this.#capitalsTell = this.tokens.some(({ key, text: word }) => key.length > 1 && word === key && isOrdinary(key));
  }

  add(part: Part): void {
    this.parts.push(part);
    if (part.kind === 'brand' || part.kind === 'model') this.named.unshift(part);
    this.named.length = Math.min(this.named.length, 12);
  }

  matchesAt(at: number): readonly Match[] {
    return this.#matches[at] ?? [];
  }

  key(at: number): string {
    return this.tokens[at]?.key ?? '';
  }

  /** The word before a token, unless punctuation parts them. */
  wordBefore(at: number): string {
    const gap = this.tokens[at]?.gap;
    return gap === 'stop' || gap === 'comma' ? '' : this.key(at - 1);
  }

  /** Whether the token goes on with the phrase of the one before it. */
  continues(at: number): boolean {
    const gap = this.tokens[at]?.gap;
    return gap === 'space' || gap === 'glued' || gap === 'hyphen' || gap === 'bracket';
  }

  /** The first token from `at` on that is not a word like "year" or "version". */
  skipFillers(at: number): number {
    let next = at;
    while (next < at + 3 && fillers.has(this.key(next)) && this.matchesAt(next).length === 0) next++;
    return next;
  }

  /** The parts that lead up to a token with nothing else between them, nearest first. */
  leadingParts(at: number): Part[] {
    const leading: Part[] = [];
    for (const part of this.parts.slice(-8).reverse()) {
      if (linkBetween(this, part.to, leading.at(-1)?.from ?? at) !== 'tight') break;
      leading.push(part);
      if (part.kind === 'model') break;
    }
    return leading;
  }

  /** Written with a capital where grammar asks for none, in a text that is not all capitals. */
  standsOut(at: number): boolean {
    const token = this.tokens[at];
    return this.#capitalsTell && token !== undefined && token.gap !== 'stop' && /^\p{Lu}/u.test(token.text);
  }

  hasYears(domain: string): boolean {
    return this.domains.some(({ name, hasYears }) => name === domain && hasYears);
  }

  /** False when the text is known to be about something else. */
  mayBeAbout(domain: string): boolean {
    return this.topics.size === 0 || this.topics.has(domain) || this.named.some((part) => part.domain === domain);
  }

  offsets(from: number, to: number): { start: number; end: number } {
    return { start: this.tokens[from]?.start ?? 0, end: this.tokens[to - 1]?.end ?? 0 };
  }
}

/** The model behind a fond or grand form of its name: "unozinho", "fuscão", "golcito". */
function withoutDiminutive(names: NameIndex, key: string): string | undefined {
  const stem = /^(.{2,}?)(?:z?inh[oa]|z?ao|zona|c?it[oa])$/.exec(key)?.[1]?.replace(/qu$/, 'c');
  const forms = stem === undefined ? [] : [stem, `${stem}a`, `${stem}o`, `${stem}e`];
  return forms.find((form) => names.meanings(form, 'model', 'car').some(({ needsBrand }) => !needsBrand));
}

/** A word is mended only if it is no word of its own and resembles the spellings of exactly one name. */
function mend(names: NameIndex, { key, isNumber }: Token): string {
  if (isNumber || key.length < 4 || isOrdinary(key) || isAlsoWord(key) || names.get(key).length > 0) return key;
  const like = isHarmless(key) ? [] : names.wordsLike(key);
  const meant = new Set(like.map((word) => names.get(word)[0]?.meaning.value ?? word));
  // "Golfinho" is a little Golf, though it is one letter from "Golzinho".
  return withoutDiminutive(names, key) ?? (meant.size === 1 ? like[0] : undefined) ?? key;
}

function topicOf([match]: readonly Match[]): string[] {
  if (!match) return [];
  const isDistinct = /\p{L}{3}/u.test(match.key) && !isAlsoWord(match.key);
  const telling = match.meanings.filter(
    ({ kind, needsBrand }) => kind === 'keyword' || (isDistinct && kind !== 'attribute' && !needsBrand),
  );
  const domains = new Set(telling.map(({ domain }) => domain));
  return domains.size === 1 ? [...domains] : [];
}
