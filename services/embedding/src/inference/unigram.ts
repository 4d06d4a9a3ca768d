import { LRUCache } from 'lru-cache';
import { Model } from './tokenizer-library.ts';

export interface UnigramConfig {
  readonly type: 'Unigram';
  readonly unk_id: number;
  /** Each piece with its log probability. */
  readonly vocab: readonly (readonly [string, number])[];
}

/** As in SentencePiece: a character that no piece covers is this much less likely than the rarest piece. */
const unknownPenalty = 10;

/**
 * Splits words into their likeliest pieces, as the library's Unigram does, but with one flat map: the library's trie
 * takes 170 MB and over a second to build for 250,000 pieces, in every model process.
 */
export class FlatUnigram extends Model {
  readonly #scores: Float64Array;
  readonly #unknownScore: number;
  readonly #longestPiece: number;
  /** A word takes tens of look-ups in a map that is far larger than the processor's cache. */
  readonly #splits = new LRUCache<string, string[]>({
    maxSize: 100_000,
    sizeCalculation: (_, word) => word.length + 1,
    memoMethod: (word) => this.#split(word),
  });

  constructor({ vocab, unk_id }: UnigramConfig) {
    super({ fuse_unk: true });
    this.unk_token_id = unk_id;
    vocab.forEach(([piece], id) => this.tokens_to_ids.set(piece, id));
    this.#scores = Float64Array.from(vocab, ([, score]) => score);
    this.#unknownScore = this.#scores.reduce((least, score) => Math.min(least, score)) - unknownPenalty;
    this.#longestPiece = vocab.reduce((longest, [piece]) => Math.max(longest, piece.length), 2);
  }

  encode(words: string[]): string[] {
    return words.flatMap((word) => this.#splits.memo(word));
  }

  /** Viterbi: the best split that ends at each place, and where its last piece starts. */
  #split(word: string): string[] {
    const best = Array.from({ length: word.length + 1 }, (_, end) => ({ score: end ? -Infinity : 0, start: 0 }));
    best.forEach(({ score: scoreSoFar }, start) => {
      const characterEnd = start + ((word.codePointAt(start) ?? 0) > 0xffff ? 2 : 1);
      for (let end = characterEnd; end <= Math.min(word.length, start + this.#longestPiece); end++) {
        const id = this.tokens_to_ids.get(word.slice(start, end));
        if (id === undefined && end > characterEnd) continue;
        const score = scoreSoFar + (this.#scores[id ?? -1] ?? this.#unknownScore);
        if (score > (best[end]?.score ?? 0)) best[end] = { score, start };
      }
    });
    const pieces: string[] = [];
    for (let end = word.length; end > 0;) {
      const start = best[end]?.start ?? 0;
      pieces.push(word.slice(start, end));
      end = start;
    }
    return pieces.reverse();
  }
}
