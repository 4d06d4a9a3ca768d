import { changesAfter, revisionOf } from '@answergraph/database';
import type { Reader } from '../tables.ts';

export interface Changed {
  readonly revision: number;
  /** Unset when any product may have changed. */
  readonly skus: readonly string[] | undefined;
}

/** Further behind than this, starting anew is the shorter way. */
const maxChanges = 10_000;

/** The products whose details or facts changed after a revision. What is read next is at least as new as the answer. */
export async function productsChanged(db: Reader, storeId: string, since: number): Promise<Changed> {
  const revision = await revisionOf(db, storeId);
  if (revision === since) return { revision, skus: [] };
  if (revision < since || revision - since > maxChanges) return { revision, skus: undefined };
  const changes = await changesAfter(db, storeId, since, revision - since);
  if (changes.some(({ kind }) => kind === 'list.changed')) return { revision, skus: undefined };
  const named = changes.filter(({ kind }) => kind === 'facts.changed' || kind === 'product.changed');
  return { revision, skus: [...new Set(named.map(({ subject }) => subject))] };
}
