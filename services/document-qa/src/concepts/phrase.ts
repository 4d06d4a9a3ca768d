import { textOf, tokensOf, type DocumentGraph, type Sentence, type Word } from '../graph/document-graph.ts';
import { plain } from '../library/terms.ts';

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A token with what the rules for names ask of it. */
export interface Piece extends Span {
  readonly word: Word;
  /** Lower case and without accents. */
  readonly folded: string;
  /** What stands between it and the token before. */
  readonly gap: string;
}

const foldedWords = new WeakMap<Word, string>();

export function piecesOf(graph: DocumentGraph, sentence: Sentence): Piece[] {
  const text = textOf(sentence);
  let end = 0;
  return tokensOf(graph, sentence).map(({ word, start }) => {
    const gap = text.slice(end, start);
    const folded = foldedWords.get(word) ?? plain(word.text);
    foldedWords.set(word, folded);
    end = start + word.text.length;
    return { word, folded, gap, start, end };
  });
}

/** Whether a name can run on into this token: no punctuation parts it from the one before. */
export function continues(piece: Piece | undefined): piece is Piece {
  return piece !== undefined && /^(?: ?["“«]?|["”»] |[-‐‑/'’]| & )$/.test(piece.gap);
}

export function isCapitalised(piece: Piece | undefined): boolean {
  return piece !== undefined && /^\p{Lu}/u.test(piece.word.text);
}

/** The tokens from `first` on that run together and pass a test, up to `most`. */
export function runFrom(
  pieces: readonly Piece[],
  first: number,
  most: number,
  belongs: (piece: Piece) => boolean,
): Piece[] {
  const run: Piece[] = [];
  for (const piece of pieces.slice(first, first + most)) {
    if (!belongs(piece) || (run.length > 0 && !continues(piece))) break;
    run.push(piece);
  }
  return run;
}

export function spanOf(run: readonly Piece[]): Span {
  return { start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 };
}
