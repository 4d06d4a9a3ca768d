import { cancelJobs, lockStore } from '@answergraph/database';
import { checkName, Fault, type Caller } from '@answergraph/service';
import { checkTableName } from '@answergraph/tables';
import { optionalText, noSuchDomain } from '../catalogue/item-input.ts';
import type { Graph } from '../graph.ts';
import type { Origin } from '../graph/fact.ts';
import { liveListVersion, switchListVersion } from '../graph/list-versions.ts';
import { originColumns } from '../graph/tables.ts';
import { listSubject, startImport, type FitmentImport, type ImportInput } from '../imports/import-job.ts';
import { checkLanguage } from '../replies/language.ts';
import type { Reader } from '../tables.ts';
import { isAcesName } from './aces/read-aces.ts';
import { enqueueSweep } from './sweep.ts';

interface ListInput extends ImportInput {
  readonly key: string;
  readonly domain?: string | null | undefined;
  readonly language?: string | null | undefined;
  readonly confirmDrop?: boolean;
}

export async function startListImport(graph: Graph, caller: Caller, input: ListInput): Promise<FitmentImport> {
  const key = checkName(input.key, ['input', 'key']);
  if (!isAcesName(input.file.name)) checkTableName(input.file.name, ['input', 'file', 'name']);
  const language = checkLanguage(input.language, ['input', 'language']);
  if (language === 'it' || (input.language != null && !language)) {
    const message = `Lists are read in pt, en and es, not in "${input.language}".`;
    throw new Fault('INVALID_INPUT', message, { field: ['input', 'language'] });
  }
  const domain = optionalText(input.domain, ['input', 'domain'])?.toLowerCase();
  if (domain) {
    const catalogue = await graph.catalogues.current(caller);
    if (!catalogue.domain(domain)) throw noSuchDomain(catalogue, domain, ['input']);
  }
  return startImport(graph, caller.storeId, 'LIST', input, {
    key,
    domain,
    language,
    confirmDrop: input.confirmDrop ?? false,
  });
}

export function deleteList({ database }: Graph, storeId: string, key: string): Promise<void> {
  return database.write(async (trx) => {
    await lockStore(trx, storeId);
    const cancelled = await cancelJobs(trx, storeId, listSubject(key), new Fault('CANCELLED', 'The list was deleted.'));
    if (cancelled.length === 0 && !(await liveListVersion(trx, storeId, key)))
      throw new Fault('NOT_FOUND', `There is no list "${key}".`, { field: ['key'] });
    await switchListVersion(trx, storeId, key, undefined);
    await enqueueSweep(trx, storeId, key);
  });
}

export function selectLists(db: Reader, storeId: string) {
  const origins = db.selectFrom('origins').select(originColumns).where('storeId', '=', storeId);
  return origins.where('source', '=', 'LIST').where('live', '=', 1).orderBy('key');
}

export async function countFacts(db: Reader, { id }: Origin): Promise<number> {
  const query = db.selectFrom('facts').select(({ fn }) => fn.countAll<number>().as('count'));
  return (await query.where('originId', '=', id).executeTakeFirstOrThrow()).count;
}
