import type { Word } from '../graph/document-graph.ts';
import type { Scope } from '../library/library.ts';
import { isNearShape, shapeOf } from '../library/shapes.ts';
import { plain } from '../library/terms.ts';
import { countPassages, type Edit, type Question, type QuestionWord } from './question.ts';

/** Each one costs a pass over the manuals' words. */
const maxTypos = 3;
/** Short words lie too close together, so the shorter a word, the less is forgiven. */
const shortest = {
  withSwap: 4,
  withLetterLostOrAdded: 5,
  withWrongLetter: 6,
  unsureLetterLostOrAdded: 6,
  unsureWrongLetter: 9,
};

/** Whether one slip of a finger turns `word` into `typed`. The first letter is taken as meant. */
export function isSlip(typed: string, word: string): boolean {
  let at = 0;
  while (at < word.length && typed[at] === word[at]) at++;
  if (at === 0 || typed === word) return false;
  if (typed.length !== word.length) {
    const [longer, shorter] = typed.length > word.length ? [typed, word] : [word, typed];
    return word.length >= shortest.withLetterLostOrAdded && longer.slice(at + 1) === shorter.slice(at);
  }
  if (typed.slice(at + 1) === word.slice(at + 1)) return word.length >= shortest.withWrongLetter;
  const isSwap = typed[at] === word[at + 1] && typed[at + 1] === word[at] && typed.slice(at + 2) === word.slice(at + 2);
  return isSwap && word.length >= shortest.withSwap;
}

/** Without a dictionary, a word that the manuals lack may well be right: "nació" is no "nación", nor "casa" a "causa". */
function isSureSlip(typed: string, word: string): boolean {
  const isSwap = typed.length === word.length && shapeOf(typed) === shapeOf(word);
  const least = typed.length === word.length ? shortest.unsureWrongLetter : shortest.unsureLetterLostOrAdded;
  return isSlip(typed, word) && (isSwap || (word.length >= least && typed.at(-1) === word.at(-1)));
}

/** Of the manuals' words that are one slip away, the commonest. */
function wordMeant(typed: string, language: string | undefined, scope: Scope): string | undefined {
  const shape = shapeOf(typed);
  const near = new Set<Word | undefined>();
  const sources = scope.sources.filter(({ document }) => !language || document.languages.includes(language));
  const isEnglish = language === 'en' || sources.every(({ document }) => document.languages.join() === 'en');
  for (const { manual } of sources) {
    const { shapes } = manual;
    for (let at = 0; at < shapes.length; at++)
      if (isNearShape(shape, shapes[at] ?? 0)) near.add(manual.graph.words[at]);
  }
  return [...near]
    .flatMap((word) => (word && (isEnglish ? isSlip : isSureSlip)(typed, plain(word.text)) ? word : []))
    .map(({ text, stem }) => ({ text: text.toLowerCase(), count: countPassages(scope, [stem]) }))
    .sort((one, other) => other.count - one.count || (one.text < other.text ? -1 : 1))[0]?.text;
}

/** An ordinary word that neither the dictionary nor any manual has. Names and codes are never corrected. */
function isSuspect({ terms }: Question, word: QuestionWord): boolean {
  return (
    !word.inDictionary &&
    (word.start === 0 ? /^\p{L}\p{Ll}{3,23}$/u : /^\p{Ll}{4,24}$/u).test(word.text) &&
    terms.some(({ start, form, count }) => start === word.start && form === 'token' && count === 0)
  );
}

export function correctTypos(question: Question, scope: Scope): Edit[] {
  return question.words
    .filter((word) => isSuspect(question, word))
    .slice(0, maxTypos)
    .flatMap(({ text: typed, start }) => {
      const text = wordMeant(plain(typed), question.language, scope);
      return text ? { start, end: start + typed.length, text } : [];
    });
}
