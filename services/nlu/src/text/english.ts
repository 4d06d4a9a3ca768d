import type { Span } from '@answergraph/domains';
import model from 'wink-eng-lite-web-model';
import winkNLP, { type Document, type ItsFunction, type WinkMethods } from 'wink-nlp';

export interface Tag {
  /** A Universal Dependencies part of speech. */
  readonly partOfSpeech: string;
  /** Unset for a word that the dictionary lacks. */
  readonly lemma: string | undefined;
}

let loaded: { readonly tagger: WinkMethods; readonly dictionary: Document } | undefined;

function load(): NonNullable<typeof loaded> {
  if (loaded) return loaded;
  const tagger = winkNLP(model, ['pos']);
  return (loaded = { tagger, dictionary: tagger.readDoc('') });
}

export function isEnglishWord(word: string): boolean {
  return !load().dictionary.isOOV(word.toLowerCase());
}

/** The tagger keeps each new word for good, so it is shown only what it would guess by: the capital and the ending. */
function standInFor(word: string): string {
  if (/^\d/.test(word)) return '1';
  return (/^\p{Lu}/u.test(word) ? 'Xx' : 'xx') + (/[a-z]{0,3}$/.exec(word.slice(-3))?.[0] ?? '');
}

/** One tag for each word of a sentence. */
export function tagEnglish(sentence: string, words: readonly Span[]): Tag[] {
  const { tagger } = load();
  let shown = '';
  const places = words.map(({ start, end }, index) => {
    const word = sentence.slice(start, end);
    const isKnown = isEnglishWord(word);
    const punctuation = /[,;:.?!]/.exec(sentence.slice(words[index - 1]?.end ?? start, start))?.[0];
    shown += punctuation ? ` ${punctuation} ` : ' ';
    const place = { offset: shown.length, isKnown };
    // The capital that starts a sentence would make "Updates" a name, which keeps its plural.
    const known = index === 0 && /^\p{Lu}\p{Ll}+$/u.test(word) ? word.toLowerCase() : word;
    shown += isKnown ? known : standInFor(word);
    return place;
  });

  const tokens = tagger.readDoc(shown).tokens();
  /* oxlint-disable typescript/unbound-method -- wink-nlp recognises its helpers by identity */
  const partsOfSpeech = tokens.out(tagger.its.pos);
  const lemmas = tokens.out(tagger.its.lemma as ItsFunction<string>);
  /* oxlint-enable typescript/unbound-method */
  const tokenAt = new Map<number, number>();
  let end = 0;
  for (const [index, text] of tokens.out().entries()) {
    const offset = shown.indexOf(text, end);
    if (offset < 0) continue;
    tokenAt.set(offset, index);
    end = offset + text.length;
  }
  return places.map(({ offset, isKnown }) => {
    const index = tokenAt.get(offset) ?? -1;
    return { partOfSpeech: partsOfSpeech[index] ?? 'X', lemma: isKnown ? lemmas[index] : undefined };
  });
}
