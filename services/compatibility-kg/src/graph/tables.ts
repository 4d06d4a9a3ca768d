import { required, type MigrationStep } from '@answergraph/database';
import { sql, type Generated } from 'kysely';
import type { CompatibilityType, OwnSource } from './fact.ts';

export type Flag = 0 | 1;

export interface GraphTables {
  /** Where facts came from: a conversation, one version of a list, or a person's entry. */
  origins: {
    id: Generated<number>;
    storeId: string;
    source: OwnSource;
    key: string;
    /** Only the facts of a live origin exist for readers. */
    live: Flag;
    statedAt: number;
  };
  /** Every answered question, masked. One that taught something has an origin with the same key. */
  pairs: {
    storeId: string;
    key: string;
    sku: string;
    question: string;
    answer: string;
    answeredAt: number;
    isAboutFit: Flag;
    /** Its facts are a person's, and are not read from its words again. */
    isCorrected: Flag;
  };
  /** What stands: whatever was retracted is taken out when it is written, so no reader has to know of rulings. */
  facts: {
    position: Generated<number>;
    storeId: string;
    originId: number;
    sku: string;
    type: CompatibilityType;
    modelKey: string;
    domain: string | null;
    brand: string | null;
    model: string | null;
    yearFrom: number | null;
    yearTo: number | null;
    /** The last year covered, also when `yearTo` is open. */
    lastYear: number | null;
    attributes: string | null;
    condition: string | null;
    line: number | null;
  };
  /** Each model that a fact has ever named, so that menus need not read every fact. */
  namedModels: { storeId: string; domain: string; brandKey: string; modelKey: string; brand: string; model: string };
}

export const originColumns = ['id', 'storeId', 'source', 'key', 'statedAt'] as const;

export const createGraphTables: MigrationStep = async (db, { text, integer, serial }) => {
  await db.schema
    .createTable('origins')
    .addColumn('id', integer, serial)
    .addColumn('storeId', text, required)
    .addColumn('source', text, required)
    .addColumn('key', text, required)
    .addColumn('live', integer, required)
    .addColumn('statedAt', integer, required)
    .execute();
  await db.schema.createIndex('origins_by_key').on('origins').columns(['storeId', 'source', 'key']).execute();

  await db.schema
    .createTable('pairs')
    .addColumn('storeId', text, required)
    .addColumn('key', text, required)
    .addColumn('sku', text, required)
    .addColumn('question', text, required)
    .addColumn('answer', text, required)
    .addColumn('answeredAt', integer, required)
    .addColumn('isAboutFit', integer, required)
    .addColumn('isCorrected', integer, required)
    .addPrimaryKeyConstraint('pairs_key', ['storeId', 'key'])
    .execute();

  await db.schema
    .createTable('facts')
    .addColumn('position', integer, serial)
    .addColumn('storeId', text, required)
    .addColumn('originId', integer, required)
    .addColumn('sku', text, required)
    .addColumn('type', text, required)
    .addColumn('modelKey', text, required)
    .addColumn('domain', text)
    .addColumn('brand', text)
    .addColumn('model', text)
    .addColumn('yearFrom', integer)
    .addColumn('yearTo', integer)
    .addColumn('lastYear', integer)
    .addColumn('attributes', text)
    .addColumn('condition', text)
    .addColumn('line', integer)
    .execute();
  await db.schema.createIndex('facts_by_model').on('facts').columns(['storeId', 'modelKey', 'sku']).execute();
  // Of two indexes that serve equally, SQLite takes the later, and this one is nearer to the order of the rows.
  await db.schema
    .createIndex('facts_by_product')
    .on('facts')
    .columns(['storeId', 'sku', 'modelKey', 'yearFrom', 'lastYear'])
    .execute();
  await db.schema.createIndex('facts_by_origin').on('facts').columns(['originId', 'position']).execute();
  // Every conflict has a no in it, and noes are few.
  await db.schema
    .createIndex('facts_that_deny')
    .on('facts')
    .columns(['storeId', 'sku', 'modelKey'])
    .where(sql.ref('type'), '=', 'NONE')
    .execute();

  await db.schema
    .createTable('namedModels')
    .addColumn('storeId', text, required)
    .addColumn('domain', text, required)
    .addColumn('brandKey', text, required)
    .addColumn('modelKey', text, required)
    .addColumn('brand', text, required)
    .addColumn('model', text, required)
    .addPrimaryKeyConstraint('named_models_key', ['storeId', 'domain', 'brandKey', 'modelKey'])
    .execute();
};
