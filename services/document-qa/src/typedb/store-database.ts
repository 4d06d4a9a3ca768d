import { readFileSync } from 'node:fs';
import { selectDocuments } from '../documents/documents.ts';
import type { Db } from '../tables.ts';
import { databaseOf, editionOf } from './names.ts';
import type { Limits, Typedb } from './typedb.ts';

export async function listDatabases(typedb: Typedb, limits: Limits): Promise<Set<string>> {
  const { databases } = await typedb.call(limits, (driver) => driver.getDatabases());
  return new Set(databases.map(({ name }) => name));
}

/** A database is made in two steps, and a crash may have come between them. */
async function isPrepared(typedb: Typedb, storeId: string, limits: Limits): Promise<boolean> {
  const name = databaseOf(storeId);
  if (!(await typedb.hasDatabase(name, limits))) return false;
  return (await typedb.call(limits, (driver) => driver.getDatabaseTypeSchema(name))).includes('entity document');
}

export async function prepareDatabase(typedb: Typedb, storeId: string, limits: Limits): Promise<void> {
  if (await isPrepared(typedb, storeId, limits)) return;
  await typedb.call(limits, (driver) => driver.createDatabase(databaseOf(storeId)));
  const schema = readFileSync(new URL('../../schema/document-graph.tql', import.meta.url), 'utf8');
  await typedb.transaction(databaseOf(storeId), 'schema', limits, (query) => query(schema));
}

/**
 * The keys of the manuals that TypeDB lacks, has in another version, or should no longer have. The copy itself is asked,
 * not a cursor, so that it also recovers from a lost disk or a restored backup.
 */
export async function keysBehind(db: Db, typedb: Typedb, storeId: string, limits: Limits): Promise<string[]> {
  const rows = (await isPrepared(typedb, storeId, limits))
    ? await typedb.transaction(databaseOf(storeId), 'read', limits, (query) =>
        query('match $document isa document, has key $key, has edition $edition; select $key, $edition;'),
      )
    : [];
  const copied = new Map(rows.map(({ key, edition }) => [String(key), edition]));
  const documents = await selectDocuments(db, storeId)
    .clearSelect()
    .select(['key', 'editionId', 'publishedAt'])
    .execute();
  const present = new Map(documents.map((document) => [document.key, editionOf(document)]));
  // Deletions come first, since they are quick and what was deleted should not linger.
  return [
    ...copied.keys().filter((key) => !present.has(key)),
    ...present.keys().filter((key) => copied.get(key) !== present.get(key)),
  ];
}
