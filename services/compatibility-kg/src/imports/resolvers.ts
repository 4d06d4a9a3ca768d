import { readPage, withUserErrors, type RequestContext } from '@answergraph/service';
import { checkTableName } from '@answergraph/tables';
import { z } from 'zod';
import type { Resolvers } from '../generated/resolvers.ts';
import type { Graph } from '../graph.ts';
import { fieldsOfKind, type ImportKind } from './columns.ts';
import {
  findImport,
  importsBefore,
  rejectedRowsAfter,
  startImport,
  type FitmentImport,
  type ImportInput,
  type RejectedRow,
} from './import-job.ts';

const byPosition = { position: z.int(), positionOf: ({ position = 0 }: { readonly position?: number }) => position };

export function importResolvers(graph: Graph, wakeJobs: () => void): Resolvers {
  const db = graph.database.query;
  const starting =
    (kind: ImportKind) =>
    (_: unknown, { input }: { readonly input: ImportInput }, { caller }: RequestContext) =>
      withUserErrors({ fitmentImport: null }, async () => {
        checkTableName(input.file.name, ['input', 'file', 'name']);
        return { fitmentImport: await startImport(graph, caller.storeId, kind, input).finally(wakeJobs) };
      });
  return {
    Query: {
      fitmentImport: async (_, { id }, { caller }) => (await findImport(db, caller.storeId, id)) ?? null,
      fitmentImports: (_, page, { caller }) =>
        readPage<FitmentImport, number>(page, byPosition, (limit, after = Number.MAX_SAFE_INTEGER) =>
          importsBefore(db, caller.storeId, after, limit),
        ),
    },
    Mutation: {
      importProducts: starting('PRODUCTS'),
      importQuestionAnswers: starting('QUESTION_ANSWERS'),
      importVehicleIds: starting('VEHICLE_IDS'),
    },
    FitmentImport: {
      key: ({ list }) => list?.key ?? null,
      createdAt: ({ createdAt }) => new Date(createdAt).toISOString(),
      columns: ({ columnsRead }) => columnsRead,
      columnFields: ({ kind }) => fieldsOfKind[kind],
      rejectedRows: ({ id }, page) =>
        readPage<RejectedRow, number>(page, byPosition, (limit, after = 0) => rejectedRowsAfter(db, id, after, limit)),
    },
  };
}
