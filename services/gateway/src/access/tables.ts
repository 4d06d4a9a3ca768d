import { Database, required, type Migrations } from '@answergraph/database';
import type { Host, KeyRole } from '@answergraph/service';

export interface StoreRow {
  id: string;
  name: string;
  state: 'ACTIVE' | 'DELETING';
  /** A JSON list; null allows any. */
  allowedOrigins: string | null;
  createdAt: number;
}

export interface KeyRow {
  id: string;
  storeId: string;
  name: string | null;
  role: KeyRole;
  hash: string;
  hint: string;
  createdAt: number;
  expiresAt: number | null;
}

export interface AccessTables {
  stores: StoreRow;
  keys: KeyRow;
}

export function openAccessDatabase(host: Host): Promise<Database<AccessTables>> {
  return Database.open(host, migrations);
}

export const migrations: Migrations = {
  async 'stores-and-keys'(db, { text, integer }) {
    await db.schema
      .createTable('stores')
      .addColumn('id', text, (column) => column.primaryKey())
      .addColumn('name', text, (column) => column.notNull().unique())
      .addColumn('state', text, required)
      .addColumn('allowedOrigins', text)
      .addColumn('createdAt', integer, required)
      .execute();
    await db.schema
      .createTable('keys')
      .addColumn('id', text, (column) => column.primaryKey())
      .addColumn('storeId', text, (column) => column.notNull().references('stores.id'))
      .addColumn('name', text)
      .addColumn('role', text, required)
      .addColumn('hash', text, (column) => column.notNull().unique())
      .addColumn('hint', text, required)
      .addColumn('createdAt', integer, required)
      .addColumn('expiresAt', integer)
      .execute();
    await db.schema.createIndex('keys_by_store').on('keys').columns(['storeId', 'createdAt', 'id']).execute();
  },
};
