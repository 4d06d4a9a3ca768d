import { textOf, type Sentence } from '../graph/document-graph.ts';
import { termsOfSentence } from '../library/word-index.ts';
import type { Answer } from './answer.ts';

export interface TextSpan {
  readonly start: number;
  readonly end: number;
}

/** Sentences are parted by one character: a line break between paragraphs, else a space. */
export function quote(sentences: readonly Sentence[]): string {
  return sentences
    .map((sentence, index) => {
      const before = sentences[index - 1];
      return (before ? (before.paragraph === sentence.paragraph ? ' ' : '\n') : '') + textOf(sentence);
    })
    .join('');
}

/** Where one of the quoted sentences stands in `quote(quoted)`. */
export function spanIn(quoted: readonly Sentence[], sentence: Sentence): TextSpan {
  const start = quoted.slice(0, quoted.indexOf(sentence)).reduce((sum, { start, end }) => sum + end - start + 1, 0);
  return { start, end: start + sentence.end - sentence.start };
}

export function highlightsOf({ question, source, quoted }: Answer): TextSpan[] {
  const keys = new Set(question.terms.flatMap((term) => term.keys));
  const spans: TextSpan[] = [];
  for (const sentence of quoted) {
    const offset = spanIn(quoted, sentence).start;
    for (const term of termsOfSentence(source.manual.graph, sentence)) {
      if (!keys.has(term.key)) continue;
      const overlapped = (spans.at(-1)?.end ?? 0) > offset + term.start ? spans.pop() : undefined;
      spans.push({ start: overlapped?.start ?? offset + term.start, end: offset + term.end });
    }
  }
  return spans;
}
