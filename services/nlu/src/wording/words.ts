import { nameKey, type Description, type Language, type Span } from '@answergraph/domains';
import { lexiconOf, type Lexicon } from './lexicon.ts';

/** What parts a word from the one before it. A greeting in between is a `pause`. */
export type Gap = 'space' | 'pause' | 'comma' | 'stop';

/** A word, a phrase of the lexicon, or the placeholder of a description. */
export interface Word extends Span {
  readonly key: string;
  /** As it stands in the text; of a phrase, its first word. */
  readonly written: string;
  /** From the lexicon; ITEM, YEAR or SPEC for a placeholder; empty for any other word. */
  readonly kind: string;
  /** From the language's cues.txt. */
  readonly cue?: string | undefined;
  readonly gap: Gap;
  /** A question mark follows. */
  readonly asks: boolean;
  /** It has a capital and does not open its sentence. */
  readonly isName: boolean;
}

const placeholders = { item: 'ITEM', year: 'YEAR', attribute: 'SPEC' } as const;
/** Stands for every number and code. */
export const numberKey = '0';
const stemLength = 5;
const wordPattern =
  /https?:\/\/\S+|www\.\S+|\d+(?:[.,:]\d+)+|[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:['’`´]\p{L}+)?|[👍👎✅❌]/gu;

export function isPlaceholder(word: Pick<Word, 'kind'> | undefined): boolean {
  return word?.kind === 'ITEM' || word?.kind === 'YEAR' || word?.kind === 'SPEC';
}

/** A word that names something, as far as can be told without a dictionary. */
export function isContent({ key, kind }: Word): boolean {
  return kind === '' && key.length > 3;
}

/** Whether a text holds the word, with any ending. */
export function isIn(text: string, word: Word): boolean {
  return (
    word.kind === '' && word.key.length > 2 && nameKey(text).includes(word.key.replace(/s$/, '').slice(0, stemLength))
  );
}

/** The words before the first that passes the test; none if no word does. */
export function wordsBefore(words: readonly Word[], test: (word: Word) => boolean): readonly Word[] {
  const at = words.findIndex(test);
  return at < 0 ? [] : words.slice(0, at);
}

export function writtenWords(text: string): string[] {
  return text.match(wordPattern) ?? [];
}

function gapOf(between: string): Gap {
  if (between === ' ') return 'space';
  if (/[.!?;\n|¿¡…]/.test(between)) return 'stop';
  return /[,:()[\]–—]|\s-|-\s/.test(between) ? 'comma' : 'space';
}

function keyOf(written: string, lexicon: Lexicon): string {
  if (/^(https?:|www\.)/.test(written)) return 'link';
  return /\d/.test(written) ? numberKey : lexicon.mend(lexicon.keyOf(written));
}

function singleWords(text: string, descriptions: readonly Description[], lexicon: Lexicon): Word[] {
  const found: (Span & Pick<Word, 'key' | 'kind'>)[] = [];
  const addWords = (start: number, end: number): void => {
    for (const { 0: written, index } of text.slice(start, end).matchAll(wordPattern)) {
      const key = keyOf(written, lexicon);
      found.push({ key, kind: lexicon.kindOf(key) ?? '', start: start + index, end: start + index + written.length });
    }
  };
  let read = 0;
  for (const { kind, start, end } of descriptions) {
    addWords(read, start);
    found.push({ key: placeholders[kind], kind: placeholders[kind], start, end });
    read = end;
  }
  addWords(read, text.length);
  return found.map(({ key, kind, start, end }, at) => ({
    key,
    kind,
    start,
    end,
    written: text.slice(start, end),
    gap: at === 0 ? 'stop' : gapOf(text.slice(found[at - 1]?.end, start)),
    isName: at > 0 && /^,? \p{Lu}\p{Ll}/u.test(text.slice(found[at - 1]?.end, end)),
    asks: text.slice(end, found[at + 1]?.start).includes('?'),
  }));
}

/** The longest phrase of the lexicon that begins with the word at `from`, and where it ends. */
function phraseAt(words: readonly Word[], first: Word, from: number, lexicon: Lexicon): [Word, number] {
  let longest: [Word, number] = [first, from + 1];
  let key = first.key;
  for (let at = from + 1; lexicon.beginsPhrase(key); at++) {
    const next = words[at];
    if (next?.gap !== 'space') break;
    key += ` ${next.key}`;
    const kind = lexicon.kindOf(key);
    if (kind !== undefined) longest = [{ ...first, key, kind, end: next.end, asks: next.asks }, at + 1];
  }
  return longest;
}

const gapStrength: readonly Gap[] = ['space', 'pause', 'comma', 'stop'];

function stronger(one: Gap, other: Gap): Gap {
  return gapStrength.indexOf(one) > gapStrength.indexOf(other) ? one : other;
}

/** What the classifiers read: a text without its greetings, and with a placeholder for each description of an item. */
export function wordsOf(text: string, descriptions: readonly Description[], language: Language): Word[] {
  const lexicon = lexiconOf(language);
  const singles = singleWords(text, descriptions, lexicon);
  const words: Word[] = [];
  let gap: Gap = 'space';
  for (let at = 0, first = singles[0]; first; first = singles[at]) {
    const [word, next] = phraseAt(singles, first, at, lexicon);
    at = next;
    gap = stronger(gap, word.gap);
    if (word.kind === 'greeting') {
      const last = words.at(-1);
      if (last && word.asks && gap !== 'stop' && !/bem|tal|como|how/.test(word.key))
        words[words.length - 1] = { ...last, asks: true };
      gap = stronger(gap, 'pause');
    } else {
      words.push({ ...word, gap, cue: lexicon.cueOf(word.key) });
      gap = 'space';
    }
  }
  return words;
}
