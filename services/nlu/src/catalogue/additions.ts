import { recordChanges } from '@answergraph/database';
import { nameKey, type CatalogueModel, type Domain } from '@answergraph/domains';
import type { Kysely, Transaction } from 'kysely';
import type { Tables } from '../tables.ts';

export interface OwnModel extends CatalogueModel {
  readonly aliases: string[];
}

/** What a store has added to the built-in catalogue. */
export interface Additions {
  /** 0 while it has added nothing. */
  readonly revision: number;
  readonly domains: readonly Domain[];
  readonly models: readonly OwnModel[];
}

/** Names a model within its domain, and orders models by brand and name. */
export function modelKey({ brand, model }: Pick<CatalogueModel, 'brand' | 'model'>): string {
  return `${nameKey(brand ?? '')} ${nameKey(model)}`;
}

export async function catalogueRevision(db: Kysely<Tables>, storeId: string): Promise<number> {
  const row = await db
    .selectFrom('catalogueRevisions')
    .select('revision')
    .where('storeId', '=', storeId)
    .executeTakeFirst();
  return row?.revision ?? 0;
}

async function readDomains(db: Kysely<Tables>, storeId: string): Promise<Domain[]> {
  const rows = await db
    .selectFrom('domains')
    .select('definition')
    .where('storeId', '=', storeId)
    .orderBy('name')
    .execute();
  return rows.map(({ definition }) => JSON.parse(definition) as Domain);
}

export async function readAdditions(db: Kysely<Tables>, storeId: string): Promise<Additions> {
  const rows = await db
    .selectFrom('catalogueModels')
    .select(['domain', 'brand', 'model', 'aliases'])
    .where('storeId', '=', storeId)
    .orderBy('domain')
    .orderBy('key')
    .execute();
  return {
    revision: await catalogueRevision(db, storeId),
    domains: await readDomains(db, storeId),
    models: rows.map((row) => ({
      ...row,
      brand: row.brand ?? undefined,
      aliases: JSON.parse(row.aliases) as string[],
    })),
  };
}

export async function recordCatalogueChange(
  trx: Transaction<Tables>,
  storeId: string,
  domains: Iterable<string>,
): Promise<void> {
  const changes = [...new Set(domains)].map((subject) => ({ kind: 'catalogue.changed', subject }));
  if (changes.length === 0) return;
  const revision = await recordChanges(trx, storeId, changes);
  await trx
    .insertInto('catalogueRevisions')
    .values({ storeId, revision })
    .onConflict((conflict) => conflict.column('storeId').doUpdateSet({ revision }))
    .execute();
}
