import { withoutGreetingByName } from '../answers/greeting.ts';
import type { Part } from '../questions/question.ts';
import { wordingOf } from '../sameness/wording.ts';

const sentences = new Intl.Segmenter('und', { granularity: 'sentence' });

/**
 * The sentence that answers each part not about fit, when an answer takes the parts one sentence each, in order, and
 * the sentence names its part and no other. With a sentence more, that one might qualify any of them.
 */
export function answersToParts(
  parts: readonly Pick<Part, 'text' | 'aboutFit'>[],
  answer: string,
  language: string,
): { question: string; answer: string }[] {
  const said = [...sentences.segment(withoutGreetingByName(answer))]
    .map(({ segment }) => segment.trim())
    .filter(Boolean);
  if (parts.length < 2 || said.length !== parts.length) return [];
  const names = (sentence: string, part: string): boolean =>
    wordingOf(part, language).terms.some(
      ({ key, role }) => !role && wordingOf(sentence, language).terms.some((term) => term.key === key),
    );
  return parts.flatMap(({ text, aboutFit }, at) => {
    const sentence = said[at] ?? '';
    const isItsOwn = parts.every((other, place) => names(sentence, other.text) === (place === at));
    return !aboutFit && isItsOwn ? { question: text, answer: sentence } : [];
  });
}
