import { setImmediate } from 'node:timers/promises';
import { inBatches, lockStore, type Database } from '@answergraph/database';
import type { Item } from '@answergraph/domains';
import { Fault } from '@answergraph/service';
import { sql } from 'kysely';
import { modelKeyOf } from '../graph/fact.ts';
import type { Tables, Writer } from '../tables.ts';

type Count = Tables['openQuestions'];

const maxUnsaved = 5_000;

/** Counts in memory, so that no verdict waits for a write. A crash loses the last few seconds, which only order a list. */
export class OpenQuestions {
  readonly #database: Database<Tables>;
  #unsaved = new Map<string, Count>();

  constructor(database: Database<Tables>) {
    this.#database = database;
  }

  count(storeId: string, sku: string, item: Item): void {
    if (item.yearFrom !== item.yearTo) return;
    const [modelKey, year] = [modelKeyOf(item), item.yearFrom ?? 0];
    const key = `${storeId} ${modelKey} ${year} ${sku}`;
    const known = this.#unsaved.get(key);
    if (known) known.times++;
    else if (this.#unsaved.size < maxUnsaved) this.#unsaved.set(key, { storeId, sku, modelKey, year, times: 1 });
  }

  async save(): Promise<void> {
    const byStore = Map.groupBy(this.#unsaved.values(), ({ storeId }) => storeId);
    this.#unsaved = new Map();
    for (const [storeId, counts] of byStore) {
      for (const batch of inBatches(counts, 250)) {
        await this.#database
          .write((trx) => add(trx, storeId, batch))
          .catch((error: unknown) => {
            const isStoreDeleted = error instanceof Fault && error.code === 'FORBIDDEN';
            if (!isStoreDeleted) throw error;
          });
        await setImmediate();
      }
    }
  }
}

/** Keeps only products and models that facts name: nothing else can be suggested, and anyone may ask about anything. */
async function add(trx: Writer, storeId: string, counts: readonly Count[]): Promise<void> {
  await lockStore(trx, storeId);
  const asked = sql.join(
    counts.map(
      ({ sku, modelKey, year, times }) => sql`(${sku}, ${modelKey}, cast(${year} as bigint), cast(${times} as bigint))`,
    ),
  );
  await sql`
    with asked (sku, model_key, year, times) as (values ${asked})
    insert into open_questions (store_id, sku, model_key, year, times)
    select ${storeId}, sku, model_key, year, times from asked
    where exists (select 1 from facts where store_id = ${storeId} and facts.sku = asked.sku)
      and exists (select 1 from facts where store_id = ${storeId} and facts.model_key = asked.model_key)
    on conflict (store_id, sku, model_key, year) do update set times = open_questions.times + excluded.times`.execute(
    trx,
  );
}
