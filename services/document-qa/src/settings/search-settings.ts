import { lockStore, recordChanges } from '@answergraph/database';
import type { Transaction } from 'kysely';
import { z } from 'zod';
import type { Db, Tables } from '../tables.ts';

export interface SearchSettings {
  readonly minConfidence: number;
  readonly crossLanguage: boolean;
  readonly synonyms: readonly (readonly string[])[];
}

const defaultSettings: SearchSettings = { minConfidence: 0.5, crossLanguage: false, synonyms: [] };

const phrase = z
  .string()
  .trim()
  .max(100)
  .regex(/[\p{L}\p{N}]/u, 'expected a word or a phrase');

export const settingsInput = z.object({
  minConfidence: z.number().min(0).max(1).nullish(),
  crossLanguage: z.boolean().nullish(),
  synonyms: z.array(z.array(phrase).min(2).max(20)).max(1_000).nullish(),
});

/** Only what the store has set is kept, so that it follows the other defaults. */
async function readChosen(db: Db, storeId: string): Promise<Partial<SearchSettings>> {
  const row = await db
    .selectFrom('searchSettings')
    .select('settings')
    .where('storeId', '=', storeId)
    .executeTakeFirst();
  return JSON.parse(row?.settings ?? '{}') as Partial<SearchSettings>;
}

export async function readSearchSettings(db: Db, storeId: string): Promise<SearchSettings> {
  return { ...defaultSettings, ...(await readChosen(db, storeId)) };
}

export async function changeSearchSettings(
  trx: Transaction<Tables>,
  storeId: string,
  input: z.infer<typeof settingsInput>,
): Promise<SearchSettings> {
  await lockStore(trx, storeId);
  const given = Object.fromEntries(Object.entries(input).filter(([, value]) => value != null));
  const chosen = { ...(await readChosen(trx, storeId)), ...given };
  const settings = JSON.stringify(chosen);
  await trx
    .insertInto('searchSettings')
    .values({ storeId, settings })
    .onConflict((conflict) => conflict.column('storeId').doUpdateSet({ settings }))
    .execute();
  await recordChanges(trx, storeId, [{ kind: 'searchSettings.changed', subject: storeId }]);
  return { ...defaultSettings, ...chosen };
}
