import { enqueueJob, erasedStores, listJobs, lockStore, storeRevisions, type JobRunner } from '@answergraph/database';
import { Fault, type Host, type Log } from '@answergraph/service';
import type { Db, ManualDatabase, Tables } from '../tables.ts';
import { checkMillis, copyJob } from './copy-job.ts';
import { databaseOf } from './names.ts';
import { keysBehind, listDatabases } from './store-database.ts';
import type { Limits, Typedb } from './typedb.ts';

const pollMillis = 500;
const outagePollMillis = 3_000;
/** How often all stores are compared though none has changed, and how long a store rests after its job failed. */
const recheckMillis = 60_000;

async function mayEnqueue(db: Db, storeId: string): Promise<boolean> {
  const [latest] = await listJobs(db, { storeId, ...copyJob }, 1);
  if (latest?.state === 'FAILED') return latest.createdAt < Date.now() - 5 * recheckMillis;
  return !latest || latest.state === 'SUCCEEDED';
}

/** Watches the change log, and queues a job for each store whose copy in TypeDB is behind. */
export class Follower {
  readonly #database: ManualDatabase;
  readonly #typedb: Typedb;
  readonly #runner: JobRunner<Tables>;
  readonly #log: Log;
  readonly #limits: Limits;
  /** For each store, the revision at which it was last compared. A job's end is a change too. */
  readonly #compared = new Map<string, number>();
  #recheckAt = 0;
  #isDown = false;

  constructor(host: Host, database: ManualDatabase, typedb: Typedb, runner: JobRunner<Tables>) {
    this.#database = database;
    this.#typedb = typedb;
    this.#runner = runner;
    this.#log = host.log;
    const stopping = new AbortController();
    this.#limits = { timeoutMillis: checkMillis, signal: stopping.signal };
    let round: Promise<void> | undefined;
    const timer = setInterval(() => {
      if (this.#isDown && Date.now() < this.#recheckAt) return;
      round ??= this.#follow()
        .catch((error: unknown) => this.#noteOutage(error))
        .finally(() => (round = undefined));
    }, pollMillis);
    host.onStop(() => {
      clearInterval(timer);
      stopping.abort();
      return round;
    });
  }

  /** Something found the store's copy behind, or gone. */
  suspect(storeId: string): void {
    if (this.#compared.has(storeId)) this.#compared.set(storeId, 0);
  }

  async #follow(): Promise<void> {
    const revisions = await storeRevisions(this.#database.query);
    if (Date.now() >= this.#recheckAt || this.#compared.keys().some((storeId) => !revisions.has(storeId))) {
      this.#compared.clear();
      await this.#dropErased();
      this.#recheckAt = Date.now() + recheckMillis;
      if (this.#isDown) this.#log.info({}, 'TypeDB answers again');
      this.#isDown = false;
    }
    for (const [storeId, revision] of revisions) {
      if (this.#compared.get(storeId) === revision) continue;
      this.#compared.set(storeId, revision);
      await this.#compare(storeId).catch((error: unknown) => this.#passOver(storeId, error));
    }
  }

  async #compare(storeId: string): Promise<void> {
    const { query } = this.#database;
    if (!(await mayEnqueue(query, storeId))) return;
    if ((await keysBehind(query, this.#typedb, storeId, this.#limits)).length === 0) return;
    await this.#database.write(async (trx) => {
      await lockStore(trx, storeId);
      if (await mayEnqueue(trx, storeId)) await enqueueJob(trx, { storeId, ...copyJob, payload: null });
    });
    this.#runner.wake();
  }

  /** Only stores known to be deleted here: another installation may share the server. */
  async #dropErased(): Promise<void> {
    const databases = await listDatabases(this.#typedb, this.#limits);
    for (const storeId of await erasedStores(this.#database.query)) {
      if (!databases.has(databaseOf(storeId))) continue;
      await this.#typedb
        .call(this.#limits, (driver) => driver.deleteDatabase(databaseOf(storeId)))
        .catch((error: unknown) => this.#passOver(storeId, error));
    }
  }

  /** Trouble with one store waits for the next recheck; an outage ends the round. */
  #passOver(storeId: string, error: unknown): void {
    if (error instanceof Fault && error.code === 'SERVICE_UNAVAILABLE') throw error;
    this.#log.warn({ storeId, cause: String(error) }, "cannot follow a store's manuals in TypeDB");
  }

  #noteOutage(error: unknown): void {
    if (!this.#isDown && !this.#limits.signal?.aborted)
      this.#log.warn({ cause: String(error) }, 'cannot keep TypeDB up to date');
    this.#isDown = true;
    this.#recheckAt = Date.now() + outagePollMillis;
  }
}
