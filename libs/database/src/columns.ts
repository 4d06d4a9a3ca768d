import { sql, type ColumnDefinitionBuilder, type Expression } from 'kysely';

export type Engine = 'sqlite' | 'postgres';

/** Column types that store, compare and come back alike on both engines. A flag is an integer, 0 or 1. */
export interface Columns {
  /** Ordered by its bytes, whatever the server's locale. JSON is kept as text too. */
  readonly text: Expression<unknown>;
  /** 64 bits. Times are milliseconds since 1970. */
  readonly integer: Expression<unknown>;
  readonly real: Expression<unknown>;
  readonly bytes: Expression<unknown>;
  /** Makes an integer column the primary key, counting up and never reused. */
  readonly serial: (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;
}

export const columnsOf: Readonly<Record<Engine, Columns>> = {
  sqlite: {
    text: sql`text`,
    integer: sql`integer`,
    real: sql`real`,
    bytes: sql`blob`,
    serial: (column) => column.primaryKey().autoIncrement(),
  },
  postgres: {
    text: sql`text collate "C"`,
    integer: sql`bigint`,
    real: sql`double precision`,
    bytes: sql`bytea`,
    serial: (column) => column.primaryKey().generatedByDefaultAsIdentity(),
  },
};

export const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
