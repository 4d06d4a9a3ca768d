import type { Span } from '@answergraph/domains';

// "do|n't" as English taggers expect it; "1.25", "E41" and "m²" whole; "1200³" without its footnote mark.
const wordPattern =
  /\p{L}{1,10}(?=n['’]t\b)|n['’]t\b|[[\p{L}\p{N}]--[¹²³⁰⁴-⁹]](?:[[\p{L}\p{N}\p{M}]--[¹²³⁰⁴-⁹]]|(?<=\d)[.,](?=\d)|(?<=(?<!\p{L})\p{L}{1,2})[²³])*/giv;
const unspacedScript = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const segmenter = new Intl.Segmenter('und', { granularity: 'word' });

/** Where the words and numbers of a text stand, alike in every language. */
export function findWords(text: string): Span[] {
  const spans: Span[] = [];
  for (const { 0: run, index: start } of text.matchAll(wordPattern)) {
    if (!unspacedScript.test(run)) spans.push({ start, end: start + run.length });
    else
      for (const { segment, index, isWordLike } of segmenter.segment(run)) {
        if (isWordLike) spans.push({ start: start + index, end: start + index + segment.length });
      }
  }
  return spans;
}
