import { readJobFile, type Database, type Job, type JobHandler } from '@answergraph/database';
import type { CatalogueModel } from '@answergraph/domains';
import { Isolate } from '@answergraph/files';
import { Fault, type Host } from '@answergraph/service';
import type { Tables } from '../tables.ts';
import { modelKey } from './additions.ts';
import type { CatalogueTable, ReadRows, RejectedRow } from './table-reader.ts';
import { checkDomain, domainNames } from './write-domains.ts';
import { addModels, maxModels, mergeAliases, tooManyModels } from './write-models.ts';

export const importKind = 'import-catalogue';

export interface ImportPayload {
  readonly domain: string;
  readonly fileName: string;
}

export interface ImportResult {
  readonly changed: number;
  readonly rejectedCount: number;
  readonly rejectedRows: readonly RejectedRow[];
}

export type CatalogueImportJob = Job<ImportPayload, ImportResult>;

const maxRejectedRowsKept = 1_000;

export function importJob(host: Host, database: Database<Tables>): JobHandler<Tables, ImportPayload> {
  const limits = { memoryMegabytes: 1_024, stepMillis: 60_000, totalMillis: 600_000 };
  const reader = new Isolate<CatalogueTable, ReadRows>(new URL('./table-reader.ts', import.meta.url), limits);
  host.onStop(() => reader.close());

  return async ({ job, signal, setProgress, finish }) => {
    const { domain, fileName: name } = job.payload;
    const file = { name, bytes: await readJobFile(database.query, job.id) };
    // A table often repeats a model, once for each year.
    const models = new Map<string, CatalogueModel>();
    const rejectedRows: RejectedRow[] = [];
    let rejectedCount = 0;
    for await (const rows of reader.run({ domain, file }, { name, signal })) {
      for (const model of rows.models) {
        const earlier = models.get(modelKey(model)) ?? model;
        const aliases = mergeAliases(earlier.model, [...(earlier.aliases ?? []), ...(model.aliases ?? [])]);
        models.set(modelKey(model), { ...earlier, aliases });
      }
      if (models.size > maxModels) throw tooManyModels();
      rejectedCount += rows.rejected.length;
      rejectedRows.push(...rows.rejected.slice(0, maxRejectedRowsKept - rejectedRows.length));
      setProgress(rows.progress * 0.9);
    }
    if (models.size === 0) {
      const [first] = rejectedRows;
      throw new Fault('FILE_UNREADABLE', `${name} has no usable row. Line ${first?.line}: ${first?.reason}`);
    }
    await finish(async (trx): Promise<ImportResult> => {
      checkDomain(domain, await domainNames(trx, job.storeId), ['input', 'domain']);
      return { changed: await addModels(trx, job.storeId, [...models.values()]), rejectedCount, rejectedRows };
    });
  };
}
