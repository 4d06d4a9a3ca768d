import { hash } from 'node:crypto';
import { GraphQLError } from 'graphql';
import { LRUCache } from 'lru-cache';

/** Automatic persisted queries: a client sends a query's SHA-256, and the text only when this replica lacks it. */
export class PersistedQueries {
  readonly #texts = new LRUCache<string, string>({ maxSize: 2 ** 23, sizeCalculation: (text) => text.length + 200 });

  /** The text to run. It is kept for each store, so that none can learn what another asks. */
  textOf(storeId: string, query: string, extensions: Record<string, unknown> | null | undefined): string {
    const { sha256Hash } = (extensions?.persistedQuery ?? {}) as { sha256Hash?: unknown };
    if (typeof sha256Hash !== 'string') return query;
    const key = `${storeId} ${sha256Hash}`;
    if (query) {
      if (hash('sha256', query) !== sha256Hash) throw new GraphQLError('`sha256Hash` is not the hash of the query.');
      this.#texts.set(key, query);
      return query;
    }
    const text = this.#texts.get(key);
    // Clients look for these very words.
    if (!text) throw new GraphQLError('PersistedQueryNotFound', { extensions: { code: 'PERSISTED_QUERY_NOT_FOUND' } });
    return text;
  }
}
