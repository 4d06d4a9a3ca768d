import { textOf } from '../graph/document-graph.ts';
import type { Source } from '../library/library.ts';
import { countBits, termsOfSentence } from '../library/word-index.ts';
import type { Answer, Citation } from './answer.ts';

const maxCitations = 20;

/** Looks for a sentence among the passages that have its rarest term. */
function citeIn({ document, manual }: Source, text: string, keys: readonly string[]): Citation | undefined {
  const rarest = keys.reduce((best, key) => (manual.words.countOf(key) < manual.words.countOf(best) ? key : best));
  for (const posting of manual.words.postingsOf(rarest)) {
    const sentence = manual.passages[posting >>> countBits]?.sentences.find((other) => textOf(other) === text);
    if (sentence) return { document, sentence };
  }
  return undefined;
}

/** Equal text in two manuals is listed once, and cites both. */
export function citationsOf({ scope, source, best }: Answer): Citation[] {
  const citations: Citation[] = [{ document: source.document, sentence: best }];
  const keys = termsOfSentence(source.manual.graph, best).map(({ key }) => key);
  for (const other of keys.length > 0 ? scope.sources : []) {
    const citation = other !== source && citeIn(other, textOf(best), keys);
    if (citation && citations.push(citation) === maxCitations) break;
  }
  return citations;
}
