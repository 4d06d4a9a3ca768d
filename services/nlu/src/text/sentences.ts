import type { Span } from '@answergraph/domains';

/** As long as an answer may be. */
const maxSentenceLength = 500;

const segmenter = new Intl.Segmenter('und', { granularity: 'sentence' });

/** Unicode's rules end a sentence at each of these: an initial, an abbreviation, or the number of a step. */
const falseEnd =
  /(?:(?:^|[\s(.])(?:(?<!\d\s)\p{Lu}|Mrs?|Ms|Dra?|Sra?|Sig|Profa?|Dott|St|[Ff]igs?|[Aa]rt|[Cc]ap|[Vv]ol|[Rr]ef|[Aa]pprox|aprox|vs|cf|e\.g|i\.e|ex|ej|es|p[aá]g|pp?|n|n[uú]m|EE|UU)|^\s*[\d.]{1,8})\.\s*$/u;

/** The sentences of a text, without the space around them. A longer one than `maxSentenceLength` is cut. */
export function splitSentences(text: string): Span[] {
  const sentences: Span[] = [];
  let start = 0;
  for (const { index, segment } of segmenter.segment(text)) {
    const end = index + segment.length;
    const goesOn = falseEnd.test(segment.slice(-20)) || /\S[?!]$/.test(segment);
    if (goesOn && end < text.length) continue;
    sentences.push(...cutToLength(text, { start, end }));
    start = end;
  }
  return sentences;
}

/** Cuts a stretch of text into pieces of about equal length, at a line's or a clause's end if there is one. */
export function cutToLength(text: string, { start, end }: Span): Span[] {
  const pieces: Span[] = [];
  while (start < end) {
    const rest = end - start;
    const share = Math.ceil(rest / Math.ceil(rest / maxSentenceLength));
    const length = rest <= maxSentenceLength ? rest : bestCut(text.slice(start, start + maxSentenceLength), share);
    const piece = text.slice(start, start + length);
    const trimmed = { start: start + length - piece.trimStart().length, end: start + piece.trimEnd().length };
    if (trimmed.start < trimmed.end) pieces.push(trimmed);
    start += length;
  }
  return pieces;
}

function bestCut(window: string, wanted: number): number {
  for (const pattern of [/\n|[.;]\s/g, /[,:]\s/g, /\s/g]) {
    const [nearest] = [...window.matchAll(pattern)]
      .map(({ index }) => index + 1)
      .filter((cut) => cut >= wanted / 2)
      .sort((one, other) => Math.abs(one - wanted) - Math.abs(other - wanted));
    if (nearest) return nearest;
  }
  return window.length - (/[\ud800-\udbff]$/.test(window) ? 1 : 0);
}
