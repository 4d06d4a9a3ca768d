import type { Migrations } from '@answergraph/database';
import type { Kysely, Transaction } from 'kysely';
import { createAnswerTables, type AnswerTables } from './answers/tables.ts';
import { createEventTables, type EventTables } from './events/tables.ts';
import { createInsightTables, type InsightTables } from './insights/tables.ts';
import { createQuestionTables, type QuestionTables } from './questions/tables.ts';
import { createSettingsTables, type SettingsTables } from './settings/tables.ts';
import { createWebhookTables, type WebhookTables } from './webhooks/tables.ts';

export interface Tables
  extends QuestionTables, AnswerTables, InsightTables, EventTables, WebhookTables, SettingsTables {}

export type Reader = Kysely<Tables>;
export type Writer = Transaction<Tables>;

export const migrations: Migrations = {
  questions: createQuestionTables,
  answers: createAnswerTables,
  insights: createInsightTables,
  events: createEventTables,
  webhooks: createWebhookTables,
  settings: createSettingsTables,
};
