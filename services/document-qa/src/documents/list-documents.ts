import { readPage, type Page, type PageArguments } from '@answergraph/service';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Db } from '../tables.ts';
import { toDocument, type Document } from './documents.ts';

export interface DocumentPage extends Page<Document> {
  count(): Promise<number>;
}

interface Filter {
  readonly keyPrefix?: string | null | undefined;
  readonly sku?: string;
}

const byKey = { position: z.string(), positionOf: ({ key }: Document) => key };

export async function listDocuments(
  db: Db,
  storeId: string,
  { keyPrefix, sku }: Filter,
  page: PageArguments,
): Promise<DocumentPage> {
  let documents = db.selectFrom('documents').where('storeId', '=', storeId);
  // LIKE would ignore case on SQLite only.
  if (keyPrefix) documents = documents.where(sql`substr(key, 1, length(${keyPrefix}))`, '=', keyPrefix);
  if (sku !== undefined) {
    const linked = db.selectFrom('documentProducts').where((row) => row.and({ storeId, sku }));
    documents = documents.where('key', 'in', linked.select('key'));
  }
  const counted = documents.select(({ fn }) => fn.countAll<number>().as('count'));
  return {
    ...(await readPage(page, byKey, async (limit, after = '') =>
      (await documents.selectAll().where('key', '>', after).orderBy('key').limit(limit).execute()).map(toDocument),
    )),
    count: async () => (await counted.executeTakeFirstOrThrow()).count,
  };
}
