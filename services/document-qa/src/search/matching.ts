import { headingsAbove, sentencesOf, type Sentence } from '../graph/document-graph.ts';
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

/** The question's terms that some sentences have. "wi" and "fi" are had with "wifi", and "E41" with "error 41". */
export function termsHad(question: Question, sentences: readonly (readonly Term[])[]): Set<QuestionTerm> {
  const keys = new Set<string>();
  for (const terms of sentences) for (const { key } of terms) keys.add(key);
  const had = question.terms.filter((term) => term.keys.some((key) => keys.has(key)));
  const joints = had.filter(({ form }) => form === 'joint');
  const joined = question.terms.filter(({ start }) =>
    joints.some((joint) => start >= joint.start && start < joint.end),
  );
  return new Set([...had, ...joined]);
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
export function phraseShare(question: Question, sentences: readonly (readonly Term[])[]): number {
  const asked = tokenTerms(question);
  const kept = new Set<number>();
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

/** The cosine between the question and a passage or sentence; 0 if their vectors are of two models. */
export function similarity(search: Search, source: Source, kind: 'passages' | 'sentences', position: number): number {
  const asked = search.groups.get(familyFor(search.question, source))?.asked;
  const index = asked && comparable(source, asked);
  return index ? cosine(asked.vector, index[kind], position) : 0;
}
