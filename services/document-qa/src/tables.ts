import { required, type Database, type Migrations } from '@answergraph/database';
import { sql, type Generated, type Kysely } from 'kysely';
import type { ParagraphKind } from './graph/document-graph.ts';

/** An edition is one version's content. It never changes, and nothing reads it until a document points at it. */
interface OfEdition {
  storeId: string;
  editionId: number;
  position: number;
}

export interface Tables {
  documents: {
    id: string;
    storeId: string;
    key: string;
    title: string;
    version: number;
    general: number;
    editionId: number;
    /** A JSON array. */
    languages: string;
    /** A JSON object: for each family, the model whose vectors are complete. */
    vectorModels: string;
    reindexJobId: string | null;
    sourceUrl: string | null;
    fileName: string;
    checksum: string;
    publishedAt: number;
  };
  documentVersions: {
    storeId: string;
    key: string;
    version: number;
    title: string;
    fileName: string;
    checksum: string;
    publishedAt: number;
    addedSections: number;
    changedSections: number;
    removedSections: number;
    /** A JSON array of `SectionChange`. */
    changes: string;
  };
  ratings: {
    storeId: string;
    /** A hash of the question, then one of the answer. */
    id: string;
    question: string;
    /** The next three are null for a rating of NO_ANSWER. */
    documentKey: string | null;
    section: string | null;
    sentence: string | null;
    helpfulVotes: number;
    unhelpfulVotes: number;
    staffVerdict: number | null;
    ratedAt: number;
  };
  documentProducts: { storeId: string; key: string; sku: string };
  editions: { id: Generated<number>; storeId: string; key: string };
  /** The edition's distinct tokens, some thousands a row, as a JSON array. */
  vocabularies: OfEdition & { words: string };
  paragraphs: OfEdition & {
    /** The position of the heading that contains it. */
    parent: number | null;
    kind: ParagraphKind;
    list: number | null;
    text: string;
    /** Four uint32 for each sentence: start, end, page or 0, and number of tokens. */
    sentences: Buffer;
    /** One uint32 for each token; see `packToken`. */
    tokens: Buffer;
  };
  passageVectors: OfEdition & {
    model: string;
    /** Of the text that was embedded. */
    hash: string;
    /** pgvector on PostgreSQL; little-endian float32 on SQLite. */
    vector: Buffer | string;
    /** One int8 vector for each of the passage's sentences. */
    sentenceVectors: Buffer;
  };
  searchSettings: { storeId: string; settings: string };
}

export type ManualDatabase = Database<Tables>;
/** The database or a transaction. */
export type Db = Kysely<Tables>;

export const migrations: Migrations = {
  async documents(db, { text, integer }) {
    await db.schema
      .createTable('documents')
      .addColumn('id', text, required)
      .addColumn('storeId', text, required)
      .addColumn('key', text, required)
      .addColumn('title', text, required)
      .addColumn('version', integer, required)
      .addColumn('general', integer, required)
      .addColumn('editionId', integer, required)
      .addColumn('languages', text, required)
      .addColumn('vectorModels', text, required)
      .addColumn('reindexJobId', text)
      .addColumn('sourceUrl', text)
      .addColumn('fileName', text, required)
      .addColumn('checksum', text, required)
      .addColumn('publishedAt', integer, required)
      .addPrimaryKeyConstraint('documents_key', ['storeId', 'key'])
      .execute();
    await db.schema
      .createTable('documentProducts')
      .addColumn('storeId', text, required)
      .addColumn('key', text, required)
      .addColumn('sku', text, required)
      .addPrimaryKeyConstraint('document_products_key', ['storeId', 'key', 'sku'])
      .execute();
    await db.schema.createIndex('documents_by_sku').on('documentProducts').columns(['storeId', 'sku', 'key']).execute();
    await db.schema
      .createTable('searchSettings')
      .addColumn('storeId', text, (column) => column.primaryKey())
      .addColumn('settings', text, required)
      .execute();
  },

  async versions(db, { text, integer }) {
    await db.schema
      .createTable('documentVersions')
      .addColumn('storeId', text, required)
      .addColumn('key', text, required)
      .addColumn('version', integer, required)
      .addColumn('title', text, required)
      .addColumn('fileName', text, required)
      .addColumn('checksum', text, required)
      .addColumn('publishedAt', integer, required)
      .addColumn('addedSections', integer, required)
      .addColumn('changedSections', integer, required)
      .addColumn('removedSections', integer, required)
      .addColumn('changes', text, required)
      .addPrimaryKeyConstraint('document_versions_key', ['storeId', 'key', 'version'])
      .execute();
  },

  async ratings(db, { text, integer }) {
    await db.schema
      .createTable('ratings')
      .addColumn('storeId', text, required)
      .addColumn('id', text, required)
      .addColumn('question', text, required)
      .addColumn('documentKey', text)
      .addColumn('section', text)
      .addColumn('sentence', text)
      .addColumn('helpfulVotes', integer, required)
      .addColumn('unhelpfulVotes', integer, required)
      .addColumn('staffVerdict', integer)
      .addColumn('ratedAt', integer, required)
      .addPrimaryKeyConstraint('ratings_key', ['storeId', 'id'])
      .execute();
    await db.schema.createIndex('ratings_by_time').on('ratings').columns(['storeId', 'ratedAt', 'id']).execute();
    await db.schema.createIndex('ratings_by_document').on('ratings').columns(['storeId', 'documentKey']).execute();
  },

  async editions(db, { text, integer, bytes, serial }, engine) {
    const tableOfEdition = (name: string) =>
      db.schema
        .createTable(name)
        .addColumn('storeId', text, required)
        .addColumn('editionId', integer, required)
        .addColumn('position', integer, required);
    await db.schema
      .createTable('editions')
      .addColumn('id', integer, serial)
      .addColumn('storeId', text, required)
      .addColumn('key', text, required)
      .execute();
    await db.schema.createIndex('editions_by_key').on('editions').columns(['storeId', 'key']).execute();
    await tableOfEdition('vocabularies')
      .addColumn('words', text, required)
      .addPrimaryKeyConstraint('vocabularies_key', ['editionId', 'position'])
      .execute();
    await tableOfEdition('paragraphs')
      .addColumn('parent', integer)
      .addColumn('kind', text, required)
      .addColumn('list', integer)
      .addColumn('text', text, required)
      .addColumn('sentences', bytes, required)
      .addColumn('tokens', bytes, required)
      .addPrimaryKeyConstraint('paragraphs_key', ['editionId', 'position'])
      .execute();
    if (engine === 'postgres') await sql`create extension if not exists vector schema public`.execute(db);
    await tableOfEdition('passageVectors')
      .addColumn('model', text, required)
      .addColumn('hash', text, required)
      .addColumn('vector', engine === 'postgres' ? sql`vector` : bytes, required)
      .addColumn('sentenceVectors', bytes, required)
      .addPrimaryKeyConstraint('passage_vectors_key', ['editionId', 'model', 'position'])
      .execute();
    for (const table of ['vocabularies', 'paragraphs', 'passage_vectors'])
      await db.schema
        .createIndex(`${table}_by_store`)
        .on(table)
        .columns(['storeId', 'editionId', 'position'])
        .execute();
  },
};
