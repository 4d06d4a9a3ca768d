import type { Migrations } from '@answergraph/database';
import type { Kysely, Transaction } from 'kysely';
import { createGraphTables, type GraphTables } from './graph/tables.ts';
import { createImportTables, type ImportTables } from './imports/tables.ts';
import { createProductTables, type ProductTables } from './products/tables.ts';
import { createRulingTables, type RulingTables } from './rulings/tables.ts';
import { createSettingsTables, type SettingsTables } from './settings/tables.ts';
import { createSuggestionTables, type SuggestionTables } from './suggestions/tables.ts';

export interface Tables
  extends GraphTables, ImportTables, ProductTables, RulingTables, SettingsTables, SuggestionTables {}

export type Reader = Kysely<Tables>;
export type Writer = Transaction<Tables>;

export const migrations: Migrations = {
  products: createProductTables,
  graph: createGraphTables,
  rulings: createRulingTables,
  settings: createSettingsTables,
  suggestions: createSuggestionTables,
  imports: createImportTables,
};
