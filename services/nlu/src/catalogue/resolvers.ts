import { enqueueFileJob, findJob, lockStore, type Database, type JobRunner } from '@answergraph/database';
import { domainSchema } from '@answergraph/domains';
import { checkInput, checkName, withUserErrors } from '@answergraph/service';
import type { Transaction } from 'kysely';
import type { CatalogueModelName, Resolvers } from '../generated/resolvers.ts';
import type { Tables } from '../tables.ts';
import { importKind, type ImportPayload, type ImportResult } from './import-job.ts';
import { listModels } from './list-models.ts';
import type { StoreCatalogues } from './store-catalogues.ts';
import { checkDomain, deleteDomain, domainName, domainNames, isBuiltIn, writeDomain } from './write-domains.ts';
import { addModels, checkModels, removeModels } from './write-models.ts';

export function catalogueResolvers(
  database: Database<Tables>,
  catalogues: StoreCatalogues,
  imports: JobRunner<Tables>,
): Resolvers {
  const write = <Result>(storeId: string, work: (trx: Transaction<Tables>) => Promise<Result>): Promise<Result> =>
    database.write(async (trx) => {
      await lockStore(trx, storeId);
      return work(trx);
    });

  const changeModels = (storeId: string, given: readonly CatalogueModelName[], change: typeof addModels) =>
    withUserErrors({ changed: 0 }, () => {
      const models = checkModels(given);
      return write(storeId, async (trx) => {
        const known = await domainNames(trx, storeId);
        models.forEach(({ domain }, index) => checkDomain(domain, known, ['models', String(index), 'domain']));
        return { changed: await change(trx, storeId, models) };
      });
    });

  return {
    Query: {
      domains: async (_, __, { caller }) => (await catalogues.of(caller.storeId)).domains,
      async catalogueModels(_, filter, { caller }) {
        const domain = domainName(filter.domain);
        const catalogue = await catalogues.of(caller.storeId);
        if (!catalogue.domain(domain)) return null;
        return listModels(catalogue, (await catalogues.additionsOf(caller.storeId)).models, { ...filter, domain });
      },
      catalogueImport: async (_, { id }, { caller: { storeId } }) =>
        (await findJob<Tables, ImportPayload, ImportResult>(database.query, { storeId, kind: importKind, id })) ?? null,
    },
    Mutation: {
      defineDomain: (_, { input }, { caller }) =>
        withUserErrors({ domain: null }, async () => {
          const domain = checkInput(domainSchema, input, ['input']);
          await write(caller.storeId, (trx) => writeDomain(trx, caller.storeId, domain));
          return { domain };
        }),
      deleteDomain: (_, input, { caller }) =>
        withUserErrors({ deletedName: null }, async () => {
          const name = domainName(input.name);
          const existed = await write(caller.storeId, (trx) => deleteDomain(trx, caller.storeId, name));
          return { deletedName: existed ? name : null };
        }),
      addCatalogueModels: (_, { models }, { caller }) => changeModels(caller.storeId, models, addModels),
      removeCatalogueModels: (_, { models }, { caller }) => changeModels(caller.storeId, models, removeModels),
      importCatalogue: (_, { input }, { caller: { storeId } }) =>
        withUserErrors({ catalogueImport: null }, async () => {
          const domain = domainName(input.domain);
          checkDomain(domain, await domainNames(database.query, storeId), ['input', 'domain']);
          const fileName = checkName(input.file.name, ['input', 'file', 'name']);
          (await import('@answergraph/tables')).checkTableName(fileName, ['input', 'file', 'name']);
          const job = { storeId, kind: importKind, subject: 'catalogue', payload: { domain, fileName } };
          const catalogueImport = await enqueueFileJob(database, job, input.file, ['input', 'file']);
          imports.wake();
          return { catalogueImport };
        }),
    },
    Domain: { builtIn: ({ name }) => isBuiltIn(name) },
    CatalogueImport: {
      changed: ({ result }) => result?.changed ?? null,
      rejectedCount: ({ result }) => result?.rejectedCount ?? null,
      rejectedRows: ({ result }) => result?.rejectedRows ?? [],
    },
  };
}
