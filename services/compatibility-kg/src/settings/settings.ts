import { lockStore, recordChanges, type Database } from '@answergraph/database';
import { Fault } from '@answergraph/service';
import DataLoader from 'dataloader';
import { precompile } from '../graph/precompile.ts';
import { checkLanguage, languages, type Language } from '../replies/language.ts';
import type { Reader, Tables } from '../tables.ts';

export interface Settings {
  readonly minConfidence: number;
  readonly language: Language;
  readonly shareFacts: boolean;
}

export interface SettingsInput {
  readonly minConfidence?: number | null | undefined;
  readonly language?: string | null | undefined;
  readonly shareFacts?: boolean | null | undefined;
}

const defaults: Settings = { minConfidence: 0.8, language: 'en', shareFacts: false };

const readSettings = precompile((db, storeId: string) =>
  db.selectFrom('fitmentSettings').selectAll().where('storeId', '=', storeId),
);

export async function settingsOf(db: Reader, storeId: string): Promise<Settings> {
  const [row] = await readSettings(db, storeId);
  if (!row) return defaults;
  return { minConfidence: row.minConfidence, language: row.language as Language, shareFacts: row.shareFacts === 1 };
}

/** Requests that wait at the same moment share one read, which begins after all of them came and so is fresh for each. */
export function settingsReader(db: Reader): (storeId: string) => Promise<Settings> {
  const loader = new DataLoader(
    (storeIds: readonly string[]) => {
      const reads = new Map([...new Set(storeIds)].map((storeId) => [storeId, settingsOf(db, storeId)]));
      return Promise.all(storeIds.map((storeId) => reads.get(storeId) as Promise<Settings>));
    },
    { cache: false },
  );
  return (storeId) => loader.load(storeId);
}

/** Confidences travel as 32-bit floats, in which 0.9 is a little less than 0.9. */
export function isConfident(confidence: number, { minConfidence }: Pick<Settings, 'minConfidence'>): boolean {
  return Math.fround(confidence) >= Math.fround(minConfidence);
}

export async function updateSettings(
  database: Database<Tables>,
  storeId: string,
  input: SettingsInput,
): Promise<Settings> {
  const { minConfidence, shareFacts } = input;
  if (minConfidence != null && !(minConfidence >= 0 && minConfidence <= 1)) {
    const message = `minConfidence must be from 0 to 1, not ${minConfidence}.`;
    throw new Fault('INVALID_INPUT', message, { field: ['input', 'minConfidence'] });
  }
  const language = checkLanguage(input.language, ['input', 'language']);
  if (input.language != null && !language) {
    const message = `Replies cannot be written in "${input.language}", only in ${languages.join(', ')}.`;
    throw new Fault('INVALID_INPUT', message, { field: ['input', 'language'] });
  }
  return database.write(async (trx) => {
    await lockStore(trx, storeId);
    const before = await settingsOf(trx, storeId);
    const settings: Settings = {
      minConfidence: minConfidence ?? before.minConfidence,
      language: language ?? before.language,
      shareFacts: shareFacts ?? before.shareFacts,
    };
    const row = { ...settings, shareFacts: settings.shareFacts ? 1 : 0 } as const;
    await trx
      .insertInto('fitmentSettings')
      .values({ storeId, ...row })
      .onConflict((conflict) => conflict.column('storeId').doUpdateSet(row))
      .execute();
    await recordChanges(trx, storeId, [{ kind: 'settings.changed', subject: 'fitment' }]);
    return settings;
  });
}
