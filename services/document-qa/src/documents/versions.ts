import type { Selectable } from 'kysely';
import type { Db, Tables } from '../tables.ts';
import type { Document } from './documents.ts';
import type { SectionChange } from './section-changes.ts';

export type DocumentVersion = Omit<Selectable<Tables['documentVersions']>, 'changes'>;

const keptVersions = 100;
const maxListedChanges = 10_000;

export async function recordVersion(db: Db, document: Document, changes: readonly SectionChange[]): Promise<void> {
  const { storeId, key, version, title, fileName, checksum, publishedAt } = document;
  const count = (wanted: SectionChange['kind']): number => changes.filter(({ kind }) => kind === wanted).length;
  await db
    .insertInto('documentVersions')
    .values({
      storeId,
      key,
      version,
      title,
      fileName,
      checksum,
      publishedAt,
      addedSections: count('ADDED'),
      changedSections: count('CHANGED'),
      removedSections: count('REMOVED'),
      changes: JSON.stringify(changes.slice(0, maxListedChanges)),
    })
    .execute();
  await db
    .deleteFrom('documentVersions')
    .where((row) => row.and({ storeId, key }))
    .where('version', '<=', version - keptVersions)
    .execute();
}

/** Newest first, from `latest` down. */
export function listVersions(
  db: Db,
  { storeId, key }: Document,
  latest: number,
  limit: number,
): Promise<DocumentVersion[]> {
  return db
    .selectFrom('documentVersions')
    .select(['storeId', 'key', 'version', 'title', 'fileName', 'checksum', 'publishedAt'])
    .select(['addedSections', 'changedSections', 'removedSections'])
    .where((row) => row.and({ storeId, key }))
    .where('version', '<=', latest)
    .orderBy('version', 'desc')
    .limit(limit)
    .execute();
}

export async function readChanges(db: Db, { storeId, key, version }: DocumentVersion): Promise<SectionChange[]> {
  const found = await db
    .selectFrom('documentVersions')
    .select('changes')
    .where((row) => row.and({ storeId, key, version }))
    .executeTakeFirst();
  return JSON.parse(found?.changes ?? '[]') as SectionChange[];
}
