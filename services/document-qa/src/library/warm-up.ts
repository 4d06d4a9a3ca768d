import { toFault, type Host } from '@answergraph/service';
import type { ManualDatabase } from '../tables.ts';
import type { Library } from './library.ts';

/** Reads the manuals in the background from the start, as far as they fit, so that a first question need not. */
export function warmUp(host: Host, database: ManualDatabase, library: Library): void {
  const stopping = new AbortController();
  const readAll = async (): Promise<void> => {
    const stores = await database.query.selectFrom('documents').select('storeId').distinct().execute();
    for (const { storeId } of stores) await library.preload(storeId, stopping.signal);
  };
  const reading = readAll().catch((error: unknown) => void toFault(error, host.log));
  host.onStop(() => {
    stopping.abort();
    return reading;
  });
}
