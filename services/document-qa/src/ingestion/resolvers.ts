import { enqueueFileJob, findJob, type JobRunner } from '@answergraph/database';
import { checkCount, checkName, withUserErrors } from '@answergraph/service';
import { findDocument } from '../documents/documents.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { checkFileName } from '../parsing/index.ts';
import type { ManualDatabase, Tables } from '../tables.ts';
import type { IngestPayload, IngestResult } from './ingest-job.ts';

export const maxSkus = 10_000;

export function ingestionResolvers(database: ManualDatabase, runner: JobRunner<Tables>): Resolvers {
  return {
    Query: {
      ingestion: async (_, { id }, { caller: { storeId } }) =>
        (await findJob<Tables, IngestPayload, IngestResult>(database.query, { storeId, kind: 'ingest', id })) ?? null,
    },
    Mutation: {
      ingestDocument: (_, { input: { key, file, skus, general } }, { caller: { storeId } }) =>
        withUserErrors({ ingestion: null }, async () => {
          checkName(key, ['input', 'key']);
          checkName(file.name, ['input', 'file', 'name']);
          checkFileName(file.name, ['input', 'file', 'name']);
          for (const [index, sku] of checkCount(skus ?? [], maxSkus, ['input', 'skus']).entries()) {
            checkName(sku, ['input', 'skus', String(index)]);
          }
          const payload: IngestPayload = { fileName: file.name, skus: skus ?? undefined, general };
          const job = { storeId, kind: 'ingest', subject: key, payload };
          const ingestion = await enqueueFileJob(database, job, file, ['input', 'file']);
          runner.wake();
          return { ingestion };
        }),
    },
    Ingestion: {
      key: ({ subject }) => subject,
      warnings: ({ result }) => result?.warnings ?? [],
      passages: ({ result }) => result?.passages ?? null,
      embeddedPassages: ({ result }) => result?.embeddedPassages ?? null,
      async document({ storeId, subject, result }) {
        const document = result && (await findDocument(database.query, storeId, subject));
        return document && document.id === result.documentId ? document : null;
      },
    },
  };
}
