import type { Host } from '@answergraph/service';
import type { Peers } from '../peers.ts';
import type { ManualDatabase } from '../tables.ts';
import type { Family, VectorModels } from '../vectors/families.ts';
import { enqueueReindexing } from './reindex-job.ts';

const checkMillis = 60_000;
/** How soon a check is repeated that could not be finished, or that a question called for. */
const soonMillis = 1_000;

/** Notices that the embedding service has another vector model than the manuals were indexed with, and re-indexes. */
export class ModelWatch {
  readonly #database: ManualDatabase;
  readonly #peers: Peers;
  #dueAt = 0;
  #checkedAt = 0;
  #checking: Promise<void> | undefined;

  constructor(host: Host, database: ManualDatabase, peers: Peers) {
    this.#database = database;
    this.#peers = peers;
    const timer = setInterval(() => {
      if (this.#checking || Date.now() < this.#dueAt) return;
      this.#checking = this.#check()
        .catch((error: unknown) => host.log.debug({ cause: String(error) }, 'cannot check the vector models'))
        .finally(() => (this.#checking = undefined));
    }, soonMillis);
    host.onStop(() => {
      clearInterval(timer);
      return this.#checking;
    });
  }

  /** A question met vectors of another model. */
  suspect(): void {
    this.#dueAt = Math.min(this.#dueAt, this.#checkedAt + 10 * soonMillis);
  }

  async #check(): Promise<void> {
    this.#checkedAt = Date.now();
    this.#dueAt = this.#checkedAt + checkMillis;
    const rows = await this.#database.query
      .selectFrom('documents')
      .select(['storeId', 'vectorModels'])
      .distinct()
      .execute();
    const inUse: Partial<Record<Family, string>> = {};
    const outdatedStores = new Set<string>();
    for (const { storeId, vectorModels } of rows) {
      for (const [family, model] of Object.entries(JSON.parse(vectorModels) as VectorModels) as [Family, string][]) {
        inUse[family] ??= (
          await this.#peers.embedding.prepareModels({ storeId, role: 'PARTNER' }, { family })
        ).vectorModelId;
        if (inUse[family] && inUse[family] !== model) outdatedStores.add(storeId);
      }
    }
    const loaded = Object.entries(inUse).filter(([, model]) => model);
    if (loaded.length < Object.keys(inUse).length) this.#dueAt = 0;
    for (const storeId of outdatedStores) {
      await this.#database.write((trx) => enqueueReindexing(trx, storeId, 'all', Object.fromEntries(loaded)));
    }
  }
}
