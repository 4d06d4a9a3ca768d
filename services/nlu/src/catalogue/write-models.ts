import { inBatches, inInsertBatches } from '@answergraph/database';
import { builtInCatalogue, catalogueModelSchema, maxAliases, nameKey, type CatalogueModel } from '@answergraph/domains';
import { checkCount, checkInput, Fault } from '@answergraph/service';
import type { Transaction } from 'kysely';
import { z } from 'zod';
import type { Tables } from '../tables.ts';
import { modelKey, recordCatalogueChange } from './additions.ts';
import { builtInModel, takenAlias } from './aliases.ts';

export const maxModels = 50_000;
export const maxModelsPerCall = 1_000;

type Row = Tables['catalogueModels'];

export function tooManyModels(): Fault {
  return new Fault('TOO_MANY_ITEMS', `A store's catalogue holds up to ${maxModels} models of its own.`);
}

export function checkModels(given: readonly unknown[]): CatalogueModel[] {
  const models = checkInput(z.array(catalogueModelSchema), checkCount(given, maxModelsPerCall, ['models']), ['models']);
  for (const [index, model] of models.entries()) {
    const taken = takenAlias(model);
    if (taken)
      throw new Fault('INVALID_INPUT', taken.reason, { field: ['models', `${index}`, 'aliases', `${taken.index}`] });
  }
  return models;
}

/** "VW", "gol" is kept as Volkswagen Gol, so that it meets the same row however it is spelled. */
function respell(given: CatalogueModel): CatalogueModel & { isBuiltIn: boolean } {
  const builtIn = builtInModel(given);
  if (builtIn) return { ...given, ...builtIn, isBuiltIn: true };
  const brand = given.brand && (builtInCatalogue().resolveItem(given)?.item.brand ?? given.brand);
  return { ...given, brand, isBuiltIn: false };
}

/** The first spelling of each name, but for the model's own. */
export function mergeAliases(model: string, aliases: readonly string[]): string[] {
  const spellings = Map.groupBy([model, ...aliases], (name) => nameKey(name));
  const merged = [...spellings.values()].slice(1).flatMap((same) => same.slice(0, 1));
  if (merged.length <= maxAliases) return merged;
  throw new Fault('TOO_MANY_ITEMS', `${model} would have ${merged.length} aliases; the limit is ${maxAliases}.`);
}

function withAliases(row: Row, aliases: readonly string[]): Row {
  const merged = mergeAliases(row.model, [...(JSON.parse(row.aliases) as string[]), ...aliases]);

  return { ...row, aliases: JSON.stringify(merged) };
}

async function changedRows(
  trx: Transaction<Tables>,
  storeId: string,
  domain: string,
  given: readonly CatalogueModel[],
): Promise<Row[]> {
  const models = given.map(respell).filter(({ isBuiltIn, aliases }) => !isBuiltIn || aliases?.length);
  if (models.length === 0) return [];
  const stored = await trx
    .selectFrom('catalogueModels')
    .selectAll()
    .where('storeId', '=', storeId)
    .where('domain', '=', domain)
    .where('key', 'in', models.map(modelKey))
    .execute();
  const before = new Map(stored.map((row) => [row.key, row]));
  const after = new Map(before);
  for (const { brand, model, aliases = [] } of models) {
    const key = modelKey({ brand, model });
    const row = after.get(key) ?? { storeId, domain, key, brand: brand ?? null, model, aliases: '[]' };
    after.set(key, withAliases(row, aliases));
  }
  return [...after.values()].filter(({ key, aliases }) => before.get(key)?.aliases !== aliases);
}

/** Gives how many models were new or gained an alias. The store must be locked, and the domains must exist. */
export async function addModels(
  trx: Transaction<Tables>,
  storeId: string,
  models: readonly CatalogueModel[],
): Promise<number> {
  const changed = new Map<string, string>();
  for (const [domain, own] of Map.groupBy(models, (model) => model.domain)) {
    for (const batch of inBatches(own, maxModelsPerCall)) {
      for (const rows of inInsertBatches(await changedRows(trx, storeId, domain, batch))) {
        await trx
          .insertInto('catalogueModels')
          .values(rows)
          .onConflict((conflict) =>
            conflict
              .columns(['storeId', 'domain', 'key'])
              .doUpdateSet((row) => ({ aliases: row.ref('excluded.aliases') })),
          )
          .execute();
        for (const { key } of rows) changed.set(`${domain}/${key}`, domain);
      }
    }
  }
  const { count } = await trx
    .selectFrom('catalogueModels')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('storeId', '=', storeId)
    .executeTakeFirstOrThrow();
  if (count > maxModels) throw tooManyModels();
  await recordCatalogueChange(trx, storeId, changed.values());
  return changed.size;
}

/** Gives how many there were. The store must be locked. */
export async function removeModels(
  trx: Transaction<Tables>,
  storeId: string,
  models: readonly CatalogueModel[],
): Promise<number> {
  const removed: string[] = [];
  for (const [domain, own] of Map.groupBy(models.map(respell), (model) => model.domain)) {
    const rows = await trx
      .deleteFrom('catalogueModels')
      .where('storeId', '=', storeId)
      .where('domain', '=', domain)
      .where('key', 'in', own.map(modelKey))
      .returning('domain')
      .execute();
    removed.push(...rows.map((row) => row.domain));
  }
  await recordCatalogueChange(trx, storeId, removed);
  return removed.length;
}
