import { Family, Priority, type EmbeddingServiceService } from '@answergraph/contracts/embedding/v1/embedding';
import type { Caller, RpcClient } from '@answergraph/service';
import { LRUCache } from 'lru-cache';

export type Similarity = (one: string, other: string) => number;

/** Sentence vectors, of the English model for English and of the multilingual one otherwise. */
export class Vectors {
  readonly #embedding: RpcClient<EmbeddingServiceService>;
  // A vector is kept only for a while, so that those of a replaced model do not meet the new one's for long.
  readonly #known = new LRUCache<string, Float32Array>({ max: 10_000, ttl: 600_000 });

  constructor(embedding: RpcClient<EmbeddingServiceService>) {
    this.#embedding = embedding;
  }

  /** Gives the cosine between any two of `texts`. */
  async among(caller: Caller, language: string, texts: readonly string[]): Promise<Similarity> {
    const family = language === 'en' ? Family.ENGLISH : Family.MULTILINGUAL;
    const found = new Map(texts.map((text) => [text, this.#known.get(`${family} ${text}`)]));
    const missing = [...found.keys()].filter((text) => !found.get(text));
    if (missing.length > 0) {
      const request = {
        family,
        priority: Priority.QUESTION,
        texts: missing.map((text) => ({ parts: [text] })),
        poolParts: false,
      };
      const { vectors, dimensions } = await this.#embedding.embed(caller, request, { timeoutMillis: 2_000 });
      const all = new Float32Array(new Uint8Array(vectors).buffer);
      for (const [at, text] of missing.entries()) {
        const vector = all.slice(at * dimensions, (at + 1) * dimensions);
        found.set(text, vector);
        this.#known.set(`${family} ${text}`, vector);
      }
    }
    return (one, other) => {
      const twin = found.get(other);
      return found.get(one)?.reduce((sum, value, at) => sum + value * (twin?.[at] ?? 0), 0) ?? 0;
    };
  }
}
