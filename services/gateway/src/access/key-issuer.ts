import type { Host, KeyRole } from '@answergraph/service';
import { createKey } from './keys.ts';
import { ensureStore } from './stores.ts';
import { openAccessDatabase } from './tables.ts';

/** Makes the store if it is new, and gives the key's secret. */
export type IssueKey = (storeName: string, role: KeyRole) => Promise<string>;

/** Writes straight to the database, since a store's first key cannot come through the API. */
export async function keyIssuer(host: Host): Promise<IssueKey> {
  const database = await openAccessDatabase(host);
  return (storeName, role) =>
    database.write(async (trx) => (await createKey(trx, (await ensureStore(trx, storeName)).id, role)).secret);
}
