import { sql, type Kysely } from 'kysely';
import type { Engine } from './columns.ts';

/** A table as the engine describes it, with snake_case names. */
export interface TableLayout {
  readonly name: string;
  readonly columns: readonly { readonly name: string; readonly type: string; readonly isSerial: boolean }[];
  readonly primaryKey: readonly string[];
}

interface ColumnRow {
  readonly table: string;
  readonly name: string;
  readonly type: string;
  readonly serial: number;
  /** From 1; 0 outside the primary key. */
  readonly place: number;
}

/** Until a service's schema exists, the current one is `public`, whose tables are not ours. */
const ownSchema = sql`select oid from pg_namespace where nspname = current_schema() and nspname <> 'public'`;

const columnQueries = {
  sqlite: sql<ColumnRow>`
    select t.name as "table", c.name, lower(c.type) as type, c.pk as place, c.pk = 1 and t.sql like '%autoincrement%' as serial
    from sqlite_schema t, pragma_table_info(t.name) c
    where t.type = 'table' and t.name not like 'sqlite_%'
    order by t.name, c.cid`,
  postgres: sql<ColumnRow>`
    select t.relname as "table", c.attname as name, c.atttypid::regtype::text as type, (c.attidentity <> '')::int as serial,
      coalesce(array_position(k.conkey, c.attnum), 0) as place
    from pg_class t
    join pg_attribute c on c.attrelid = t.oid and c.attnum > 0 and not c.attisdropped
    left join pg_constraint k on k.conrelid = t.oid and k.contype = 'p'
    where t.relkind = 'r' and t.relnamespace = (${ownSchema})
    order by t.relname, c.attnum`,
};

const referenceQueries = {
  sqlite: sql<{ child: string; parent: string }>`
    select t.name as child, k."table" as parent from sqlite_schema t, pragma_foreign_key_list(t.name) k where t.type = 'table'`,
  postgres: sql<{ child: string; parent: string }>`
    select conrelid::regclass::text as child, confrelid::regclass::text as parent
    from pg_constraint where contype = 'f' and connamespace = (${ownSchema})`,
};

/** A service's tables, each after those that it refers to. Deleting a store and backups follow this, so no table is forgotten. */
export async function readLayout<Tables>(db: Kysely<Tables>, engine: Engine): Promise<TableLayout[]> {
  const columnsOf = Map.groupBy((await columnQueries[engine].execute(db)).rows, ({ table }) => table);
  const references = (await referenceQueries[engine].execute(db)).rows;
  const ordered = new Set<string>();
  const place = (name: string): void => {
    for (const { child, parent } of references) if (child === name && parent !== name) place(parent);
    ordered.add(name);
  };
  for (const name of columnsOf.keys()) if (name !== 'migrations') place(name);

  return [...ordered].map((name) => {
    const columns = columnsOf.get(name) ?? [];
    return {
      name,
      columns: columns.map(({ name, type, serial }) => ({ name, type, isSerial: serial === 1 })),
      primaryKey: columns
        .filter(({ place }) => place > 0)
        .sort((a, b) => a.place - b.place)
        .map(({ name }) => name),
    };
  });
}
