import type { Migrations } from '@answergraph/database';
import { createCatalogueTables, type CatalogueTables } from './catalogue/tables.ts';
import { createExampleTables, type ExampleTables } from './examples/tables.ts';

export type Tables = CatalogueTables & ExampleTables;

export const migrations: Migrations = { catalogue: createCatalogueTables, examples: createExampleTables };
