import { cancelJobs, lockStore, type JobRunner } from '@answergraph/database';
import { checkName, cleanText, Fault, readPage, withUserErrors } from '@answergraph/service';
import { z } from 'zod';
import type { Resolvers } from '../generated/resolvers.ts';
import { enqueueSweep } from '../ingestion/sweep-job.ts';
import type { ManualDatabase, Tables } from '../tables.ts';
import {
  findDocument,
  removeDocument,
  selectDocuments,
  toDocument,
  type Document,
  type ProductKey,
} from './documents.ts';

const bySku = { position: z.string(), positionOf: ({ sku }: ProductKey) => sku };
export const byKey = { position: z.string(), positionOf: ({ key }: Document) => key };

function deleteDocument(database: ManualDatabase, storeId: string, key: string): Promise<boolean> {
  return database.write(async (trx) => {
    await lockStore(trx, storeId);
    const reason = new Fault('CANCELLED', 'The manual was deleted before this job had finished.');
    const cancelled = await cancelJobs(trx, storeId, key, reason);
    const existed = await removeDocument(trx, storeId, key);
    if (existed || cancelled.length > 0) await enqueueSweep(trx, storeId, key);
    return existed || cancelled.some(({ kind }) => kind === 'ingest');
  });
}

export function documentResolvers(database: ManualDatabase, upkeep: JobRunner<Tables>): Resolvers {
  const db = database.query;
  return {
    Query: {
      document: async (_, { key }, { caller }) => (await findDocument(db, caller.storeId, key)) ?? null,
    },
    Mutation: {
      deleteDocument: (_, { key }, { caller }) =>
        withUserErrors({ deletedKey: null }, async () => {
          const isDeleted = await deleteDocument(database, caller.storeId, checkName(key, ['key']));
          upkeep.wake();
          return { deletedKey: isDeleted ? key : null };
        }),
    },
    Document: {
      publishedAt: ({ publishedAt }) => new Date(publishedAt).toISOString(),
      products: ({ storeId, key }, page) =>
        readPage(page, bySku, (limit, after = '') =>
          db
            .selectFrom('documentProducts')
            .select('sku')
            .where('storeId', '=', storeId)
            .where('key', '=', key)
            .where('sku', '>', after)
            .orderBy('sku')
            .limit(limit)
            .execute(),
        ),
    },
    Product: {
      documents: ({ sku }, page, { caller }) =>
        readPage(page, byKey, async (limit, after = '') => {
          const rows = await selectDocuments(db, caller.storeId)
            .innerJoin('documentProducts as link', (join) =>
              join.onRef('link.storeId', '=', 'documents.storeId').onRef('link.key', '=', 'documents.key'),
            )
            .where('link.sku', '=', cleanText(sku))
            .where('link.key', '>', after)
            .orderBy('link.key')
            .limit(limit)
            .execute();
          return rows.map(toDocument);
        }),
    },
  };
}
