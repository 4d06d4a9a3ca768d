import { enqueueFileJob, listJobs, type JobRunner } from '@answergraph/database';
import { checkInput, checkName, readPage, withUserErrors } from '@answergraph/service';
import { z } from 'zod';
import { findDocument, type Document } from '../documents/documents.ts';
import { checkSkus, checkSourceUrl } from '../documents/inputs.ts';
import { listVersions } from '../documents/versions.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { checkFileName } from '../parsing/formats.ts';
import type { ManualDatabase, Tables } from '../tables.ts';
import type { IngestJob, IngestPayload, IngestResult } from './ingest-job.ts';

const byAge = { position: z.int(), positionOf: ({ position }: IngestJob) => position };

const waitSchema = z.int().min(0).max(5_000);

export function ingestionResolvers(database: ManualDatabase, runner: JobRunner<Tables>): Resolvers {
  /** A manual that was deleted and sent again under the same key is another one. */
  async function documentOf({ storeId, subject, result }: IngestJob): Promise<Document | null> {
    const document = result && (await findDocument(database.query, storeId, subject));
    return document && document.id === result.documentId ? document : null;
  }

  return {
    Query: {
      ingestion: async (_, { id, waitMillis }, { caller: { storeId } }) => {
        checkInput(waitSchema, waitMillis, ['waitMillis']);
        return (await runner.find<IngestPayload, IngestResult>({ storeId, kind: 'ingest', id }, waitMillis)) ?? null;
      },
      ingestions: (_, { key, states, ...page }, { caller: { storeId } }) => {
        const filter = {
          storeId,
          kind: 'ingest',
          subject: key ?? undefined,
          states: states ? [...new Set(states)] : undefined,
        };
        return readPage(page, byAge, (limit, after) =>
          listJobs<Tables, IngestPayload, IngestResult>(database.query, filter, limit, after),
        );
      },
    },
    Mutation: {
      ingestDocument: (_, { input: { key, file, skus, general, sourceUrl } }, { caller: { storeId } }) =>
        withUserErrors({ ingestion: null }, async () => {
          checkName(key, ['input', 'key']);
          checkName(file.name, ['input', 'file', 'name']);
          checkFileName(file.name, ['input', 'file', 'name']);
          const payload: IngestPayload = {
            fileName: file.name,
            skus: skus ? checkSkus(skus, ['input', 'skus']) : undefined,
            general,
            sourceUrl: checkSourceUrl(sourceUrl, ['input', 'sourceUrl']),
          };
          const job = { storeId, kind: 'ingest', subject: key, payload };
          const ingestion = await enqueueFileJob(database, job, file, ['input', 'file']);
          runner.wake();
          return { ingestion };
        }),
    },
    Ingestion: {
      key: ({ subject }) => subject,
      fileName: ({ payload }) => payload.fileName,
      createdAt: ({ createdAt }) => new Date(createdAt).toISOString(),
      warnings: ({ result }) => result?.warnings ?? [],
      passages: ({ result }) => result?.passages ?? null,
      embeddedPassages: ({ result }) => result?.embeddedPassages ?? null,
      document: documentOf,
      async version(job) {
        const document = await documentOf(job);
        const [version] =
          document && job.result ? await listVersions(database.query, document, job.result.version, 1) : [];
        return version ?? null;
      },
    },
  };
}
