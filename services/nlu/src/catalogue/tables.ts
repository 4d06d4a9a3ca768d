import { required, type MigrationStep } from '@answergraph/database';

export interface CatalogueTables {
  /** `definition` is a Domain as JSON. */
  domains: { storeId: string; name: string; definition: string };
  /** `key` is the same for all spellings of a brand and model. `aliases` is a JSON array. */
  catalogueModels: {
    storeId: string;
    domain: string;
    key: string;
    brand: string | null;
    model: string;
    aliases: string;
  };
  /** The store's revision at its catalogue's last change. */
  catalogueRevisions: { storeId: string; revision: number };
}

export const createCatalogueTables: MigrationStep = async (db, { text, integer }) => {
  await db.schema
    .createTable('domains')
    .addColumn('storeId', text, required)
    .addColumn('name', text, required)
    .addColumn('definition', text, required)
    .addPrimaryKeyConstraint('domains_key', ['storeId', 'name'])
    .execute();
  await db.schema
    .createTable('catalogueModels')
    .addColumn('storeId', text, required)
    .addColumn('domain', text, required)
    .addColumn('key', text, required)
    .addColumn('brand', text)
    .addColumn('model', text, required)
    .addColumn('aliases', text, required)
    .addPrimaryKeyConstraint('catalogue_models_key', ['storeId', 'domain', 'key'])
    .execute();
  await db.schema
    .createTable('catalogueRevisions')
    .addColumn('storeId', text, (column) => column.primaryKey())
    .addColumn('revision', integer, required)
    .execute();
};
