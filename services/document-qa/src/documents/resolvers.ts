import type { JobRunner } from '@answergraph/database';
import { checkName, cleanText, readPage, withUserErrors, type RequestContext } from '@answergraph/service';
import { z } from 'zod';
import type { Resolvers } from '../generated/resolvers.ts';
import { readListPage } from '../outline/list-page.ts';
import type { ManualDatabase, Tables } from '../tables.ts';
import { amendDocument, deleteDocument, describeDocument } from './change-document.ts';
import { findDocument, type ProductKey } from './documents.ts';
import { checkSkus, checkSourceUrl } from './inputs.ts';
import { listDocuments } from './list-documents.ts';
import { linkProducts, selectLinks, unlinkProducts } from './product-links.ts';
import { listVersions, readChanges, type DocumentVersion } from './versions.ts';

const bySku = { position: z.string(), positionOf: ({ sku }: ProductKey) => sku };
const byVersion = { position: z.int(), positionOf: ({ version }: DocumentVersion) => version };

export function documentResolvers(database: ManualDatabase, upkeep: JobRunner<Tables>): Resolvers {
  const db = database.query;
  const changingLinks =
    (change: typeof linkProducts) =>
    (_: unknown, { key, skus }: { key: string; skus: readonly string[] }, { caller: { storeId } }: RequestContext) =>
      withUserErrors({ document: null }, async () => {
        checkSkus(skus, ['skus']);
        const target = { storeId, key: checkName(key, ['key']), field: ['key'] };
        return { document: await amendDocument(database, target, (trx, document) => change(trx, document, skus)) };
      });

  return {
    Query: {
      document: async (_, { key }, { caller }) => (await findDocument(db, caller.storeId, key)) ?? null,
      documents: (_, { keyPrefix, ...page }, { caller }) => listDocuments(db, caller.storeId, { keyPrefix }, page),
    },
    Mutation: {
      deleteDocument: (_, { key }, { caller }) =>
        withUserErrors({ deletedKey: null }, async () => {
          const isDeleted = await deleteDocument(database, caller.storeId, checkName(key, ['key']));
          upkeep.wake();
          return { deletedKey: isDeleted ? key : null };
        }),
      updateDocument: (_, { input }, { caller: { storeId } }) =>
        withUserErrors({ document: null }, async () => {
          const field = ['input', 'key'];
          const target = { storeId, key: checkName(input.key, field), field };
          const general = input.general ?? undefined;
          const sourceUrl = checkSourceUrl(input.sourceUrl, ['input', 'sourceUrl']);
          return {
            document: await amendDocument(database, target, (trx, document) =>
              describeDocument(trx, document, { general, sourceUrl }),
            ),
          };
        }),
      linkDocument: changingLinks(linkProducts),
      unlinkDocument: changingLinks(unlinkProducts),
    },
    Document: {
      publishedAt: ({ publishedAt }) => new Date(publishedAt).toISOString(),
      products: (document, page) =>
        readPage(page, bySku, (limit, after = '') =>
          selectLinks(db, document).select('sku').where('sku', '>', after).orderBy('sku').limit(limit).execute(),
        ),
      versions: (document, page) =>
        readPage(page, byVersion, (limit, after = document.version + 1) =>
          listVersions(db, document, after - 1, limit),
        ),
    },
    DocumentConnection: { totalCount: (page) => page.count() },
    DocumentVersion: {
      publishedAt: ({ publishedAt }) => new Date(publishedAt).toISOString(),
      changes: async (version, page) => readListPage(page, version, await readChanges(db, version), (change) => change),
    },
    Product: {
      documents: ({ sku }, page, { caller }) => listDocuments(db, caller.storeId, { sku: cleanText(sku) }, page),
    },
  };
}
