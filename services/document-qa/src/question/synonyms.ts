import { plain } from '../library/terms.ts';
import type { SearchSettings } from '../settings/search-settings.ts';
import type { Edit, Question, QuestionWord } from './question.ts';

type Groups = SearchSettings['synonyms'];

interface Phrase {
  readonly text: string;
  readonly words: readonly string[];
  readonly group: readonly string[];
}

/** Bounds the work on a question that is full of synonyms. */
const maxMatches = 4;
const maxAdded = 2;

const phrasesByFirstWord = new WeakMap<Groups, Map<string, Phrase[]>>();

/** A plural's ending aside. */
function looseWord(word: string): string {
  return plain(word).replace(/(?<=\p{L}{3})(?:e?s|e)$/u, '');
}

function indexOf(groups: Groups): Map<string, Phrase[]> {
  const known = phrasesByFirstWord.get(groups);
  if (known) return known;
  const phrases = groups
    .flatMap((group) =>
      group.map((text) => ({ text, group, words: text.match(/[\p{L}\p{N}\p{M}]+/gu)?.map(looseWord) ?? [] })),
    )
    .sort((one, other) => other.words.length - one.words.length);
  const index = Map.groupBy(phrases, ({ words }) => words[0] ?? '');
  phrasesByFirstWord.set(groups, index);
  return index;
}

/** The longest phrase at each place, and the words that spell it. */
function* findPhrases(words: readonly QuestionWord[], groups: Groups): Generator<[Phrase, QuestionWord[]]> {
  const index = indexOf(groups);
  const loose = index.size > 0 ? words.map(({ text }) => looseWord(text)) : [];
  for (let at = 0; at < loose.length; at++) {
    const phrase = index
      .get(loose[at] ?? '')
      ?.find((one) => one.words.every((word, next) => word === loose[at + next]));
    if (!phrase) continue;
    yield [phrase, words.slice(at, at + phrase.words.length)];
    at += phrase.words.length - 1;
  }
}

/**
 * Puts the manuals' own words for a thing in the place of the shopper's, or beside them if the manuals use both.
 * `countOf` gives how many passages may have a phrase.
 */
export async function applySynonyms(
  question: Question,
  groups: Groups,
  countOf: (phrase: string) => Promise<number>,
): Promise<Edit[]> {
  const edits: Edit[] = [];
  for (const [phrase, words] of findPhrases(question.words, groups).take(maxMatches)) {
    const counted = await Promise.all(phrase.group.map(async (text) => ({ text, count: await countOf(text) })));
    const used = counted.filter(({ count }) => count > 0).sort((one, other) => other.count - one.count);
    const others = used.flatMap(({ text }) => (text === phrase.text ? [] : text)).slice(0, maxAdded);
    if (others.length === 0) continue;
    const [start, end] = [words[0]?.start ?? 0, (words.at(-1)?.start ?? 0) + (words.at(-1)?.text.length ?? 0)];
    const own = used.some(({ text }) => text === phrase.text) ? [question.text.slice(start, end)] : [];
    edits.push({ start, end, text: [...own, ...others].join(' / ') });
  }
  return edits;
}
