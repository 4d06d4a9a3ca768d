import { builtInDomains, type Domain } from '@answergraph/domains';
import { Fault } from '@answergraph/service';
import type { Kysely, Transaction } from 'kysely';
import type { Tables } from '../tables.ts';
import { recordCatalogueChange } from './additions.ts';

const maxDomains = 50;
const maxDefinitionLength = 500_000;

export function isBuiltIn(name: string): boolean {
  return builtInDomains.some((domain) => domain.name === name);
}

/** A domain's name as it is kept. */
export function domainName(name: string): string {
  return name.trim().toLowerCase();
}

export async function domainNames(db: Kysely<Tables>, storeId: string): Promise<string[]> {
  const own = await db.selectFrom('domains').select('name').where('storeId', '=', storeId).orderBy('name').execute();
  return [...builtInDomains, ...own].map(({ name }) => name);
}

export function checkDomain(name: string, known: readonly string[], field: readonly string[]): void {
  if (known.includes(name)) return;
  const message = `There is no domain "${name.slice(0, 40)}". The store's domains are ${known.join(', ')}.`;
  throw new Fault('NOT_FOUND', message, { field });
}

function checkOwn(name: string, field: readonly string[]): void {
  if (!isBuiltIn(name)) return;
  throw new Fault('INVALID_INPUT', `The domain "${name}" is built in. It takes models, but cannot be changed.`, {
    field,
  });
}

/** The store must be locked. */
export async function writeDomain(trx: Transaction<Tables>, storeId: string, domain: Domain): Promise<void> {
  const { name } = domain;
  checkOwn(name, ['input', 'name']);
  const others = (await domainNames(trx, storeId)).filter((other) => other !== name && !isBuiltIn(other));
  if (others.length >= maxDomains) {
    throw new Fault('TOO_MANY_ITEMS', `The store has its limit of ${maxDomains} domains.`, { field: ['input'] });
  }
  const definition = JSON.stringify(domain);
  if (definition.length > maxDefinitionLength) {
    const message = `The domain has ${definition.length} characters as JSON; the limit is ${maxDefinitionLength}.`;
    throw new Fault('TOO_MANY_ITEMS', message, { field: ['input'] });
  }
  await trx
    .insertInto('domains')
    .values({ storeId, name, definition })
    .onConflict((conflict) => conflict.columns(['storeId', 'name']).doUpdateSet({ definition }))
    .execute();
  await recordCatalogueChange(trx, storeId, [name]);
}

/** Whether there was such a domain. The store must be locked. */
export async function deleteDomain(trx: Transaction<Tables>, storeId: string, name: string): Promise<boolean> {
  checkOwn(name, ['name']);
  const { numDeletedRows } = await trx
    .deleteFrom('domains')
    .where('storeId', '=', storeId)
    .where('name', '=', name)
    .executeTakeFirstOrThrow();
  if (numDeletedRows === 0n) return false;
  await trx.deleteFrom('catalogueModels').where('storeId', '=', storeId).where('domain', '=', name).execute();
  await recordCatalogueChange(trx, storeId, [name]);
  return true;
}
