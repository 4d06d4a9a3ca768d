import type { JobHandler } from '@answergraph/database';
import { Fault } from '@answergraph/service';
import { findDocument } from '../documents/documents.ts';
import { readGraph } from '../graph/graph-store.ts';
import type { Manuals } from '../library/manuals.ts';
import type { Db, Tables } from '../tables.ts';
import { databaseOf } from './names.ts';
import { keysBehind, prepareDatabase } from './store-database.ts';
import type { Typedb } from './typedb.ts';
import { deleteDocument, insertDocument } from './write-document.ts';

/** No manual has the empty key, so a store's copy jobs wait only for each other: it has one writer on all replicas. */
export const copyJob = { kind: 'typedb', subject: '' } as const;

export const checkMillis = 30_000;
/** Reached only when TypeDB hangs: the longest manuals take minutes. */
const writeMillis = 3_600_000;

/** Brings a store's database up to date. Each manual is one transaction there, so no query sees half of one. */
export function copyToTypedb(db: Db, typedb: Typedb, manuals: Manuals): JobHandler<Tables, null> {
  async function copyDocument(storeId: string, key: string, signal: AbortSignal): Promise<void> {
    const document = await findDocument(db, storeId, key);
    const graph = document && (manuals.held(document)?.graph ?? (await readGraph(db, document)));
    // If it was replaced meanwhile, what was read may be incomplete, and another job follows.
    if ((await findDocument(db, storeId, key))?.editionId !== document?.editionId) return;
    await typedb.transaction(databaseOf(storeId), 'write', { timeoutMillis: writeMillis, signal }, async (query) => {
      await deleteDocument(query, key);
      if (document && graph) await insertDocument(query, { document, graph });
    });
  }

  return async ({ job: { storeId }, signal, setProgress, finish }) => {
    const limits = { timeoutMillis: checkMillis, signal };
    await prepareDatabase(typedb, storeId, limits);
    const keys = await keysBehind(db, typedb, storeId, limits);
    const refusals: unknown[] = [];
    for (const [done, key] of keys.entries()) {
      setProgress(done / keys.length);
      // A manual that TypeDB refuses must not hold up the others.
      await copyDocument(storeId, key, signal).catch((error: unknown) => {
        if (error instanceof Fault) throw error;
        refusals.push(error);
      });
    }
    if (refusals.length > 0) throw refusals[0];
    await finish(() => Promise.resolve());
  };
}
