import { headingsAbove, sentencesOf, textOf, type Sentence } from '../graph/document-graph.ts';
import type { Source } from '../library/library.ts';
import type { Term } from '../library/terms.ts';
import { termsOfSentence } from '../library/word-index.ts';
import type { Question, QuestionTerm } from '../question/question.ts';
import { cosine } from '../vectors/quantize.ts';
import { comparable } from './by-meaning.ts';
import { familyFor } from './models.ts';
import type { Search } from './search.ts';

/** The sentences of the headings above a sentence. */
export function headingSentences({ manual: { graph } }: Source, { paragraph }: Sentence): Sentence[] {
  return headingsAbove(paragraph).flatMap((heading) => sentencesOf(graph, heading));
}

export function termsIn({ manual }: Source, sentences: readonly Sentence[]): Term[][] {
  return sentences.map((sentence) => termsOfSentence(manual.graph, sentence));
}

/** The 41 of "F-41", where a letter or two make it another code than E41. */
function isInCode(before: Term | undefined, start: number): boolean {
  return before?.form === 'joint' && before.end > start && /^\p{L}{1,2}\d/u.test(before.key);
}

/** The question's terms that some sentences have. "wi" and "fi" are had with "wifi", and "E41" with "error 41". */
export function termsHad(question: Question, sentences: readonly (readonly Term[])[]): Set<QuestionTerm> {
  const had = new Set<QuestionTerm>();
  for (const terms of sentences) {
    for (const [at, { key, form, start }] of terms.entries()) {
      for (const term of question.terms) {
        if (!term.keys.includes(key)) continue;
        had.add(term);
        const isWholeNumber =
          term.form === 'part' && form === 'token' && /^\d/.test(key) && !isInCode(terms[at - 1], start);
        if (term.form !== 'joint' && !isWholeNumber) continue;
        for (const other of question.terms) if (other.start >= term.start && other.end <= term.end) had.add(other);
      }
    }
  }
  return had;
}

/** The share of `terms` that are in any of the sets, with a rare one counting for more. */
export function coverage(terms: readonly QuestionTerm[], ...sets: (ReadonlySet<QuestionTerm> | undefined)[]): number {
  let [had, all] = [0, 0];
  for (const term of terms) {
    all += term.rarity;
    if (sets.some((set) => set?.has(term))) had += term.rarity;
  }
  return all > 0 ? had / all : 0;
}

export function tokenTerms({ terms }: Question): QuestionTerm[] {
  return terms.filter(({ form }) => form === 'token');
}

/** The share of the question's neighbouring words that are neighbours in some sentence too, as in a menu's name. */
export function phraseShare(
  question: Question,
  sentences: readonly (readonly Term[])[],
  name: ReadonlySet<QuestionTerm>,
): number {
  const asked = tokenTerms(question);
  const isNamed = asked.map((term) => name.has(term));
  const kept = new Set(isNamed.keys().filter((place) => isNamed[place] && isNamed[place - 1]));
  for (const terms of sentences) {
    let before = -1;
    for (const { key, form } of terms) {
      if (form !== 'token') continue;
      const place = asked.findIndex(({ keys }) => keys.includes(key));
      if (before >= 0 && place === before + 1) kept.add(place);
      before = place;
    }
  }
  return kept.size / Math.max(1, asked.length - 1);
}

/** The share of the question's words that a sentence defines, as in "Weight: 250 g". `terms` are the sentences'. */
export function definedShare(
  question: Question,
  sentences: readonly Sentence[],
  terms: readonly (readonly Term[])[],
): number {
  const shares = sentences.map((sentence, at) => {
    const colon = textOf(sentence).indexOf(': ');
    const label = terms[at]?.filter(({ end }) => end <= colon) ?? [];
    const isAsked = ({ key, form }: Term): boolean =>
      form !== 'token' || question.terms.some(({ keys }) => keys.includes(key));
    return label.length > 0 && label.every(isAsked) ? coverage(tokenTerms(question), termsHad(question, [label])) : 0;
  });
  return Math.max(...shares);
}

/** The cosine between the question and a passage or sentence; 0 if their vectors are of two models. */
export function similarity(search: Search, source: Source, kind: 'passages' | 'sentences', position: number): number {
  const asked = search.groups.get(familyFor(search.question, source))?.asked;
  const index = asked && comparable(source, asked);
  return index ? cosine(asked.vector, index[kind], position) : 0;
}
