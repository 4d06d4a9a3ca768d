import type { Migrations } from '@answergraph/database';
import { createCatalogueTables, type CatalogueTables } from './catalogue/tables.ts';

export type Tables = CatalogueTables;

export const migrations: Migrations = { catalogue: createCatalogueTables };
