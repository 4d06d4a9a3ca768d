import { required, type MigrationStep } from '@answergraph/database';
import { sql, type Generated, type Selectable } from 'kysely';
import type { DeliveryState } from '../generated/resolvers.ts';

export interface WebhookTables {
  webhooks: {
    position: Generated<number>;
    id: string;
    storeId: string;
    url: string;
    /** Event types, parted by spaces. */
    events: string;
    active: number;
    secret: string;
    previousSecret: string | null;
    rotatedAt: number | null;
    createdAt: number;
  };
  deliveries: {
    position: Generated<number>;
    id: string;
    storeId: string;
    webhookId: string;
    /** Set when the payload holds a question's words, which are erased with it. */
    questionId: string | null;
    type: string;
    payload: string;
    state: DeliveryState;
    attempts: string;
    /** The failures of this round of retries. */
    failures: number;
    /** While pending: when it is next tried, or when the replica that is trying counts as dead. Otherwise null. */
    dueAt: number | null;
    createdAt: number;
  };
}

export type Webhook = Selectable<WebhookTables['webhooks']>;
export type Delivery = Selectable<WebhookTables['deliveries']>;

export interface Attempt {
  readonly at: number;
  readonly millis: number;
  readonly status?: number | undefined;
  readonly error?: string | undefined;
}

export const createWebhookTables: MigrationStep = async (db, { text, integer, serial }) => {
  await db.schema
    .createTable('webhooks')
    .addColumn('position', integer, serial)
    .addColumn('id', text, (column) => column.notNull().unique())
    .addColumn('storeId', text, required)
    .addColumn('url', text, required)
    .addColumn('events', text, required)
    .addColumn('active', integer, required)
    .addColumn('secret', text, required)
    .addColumn('previousSecret', text)
    .addColumn('rotatedAt', integer)
    .addColumn('createdAt', integer, required)
    .execute();
  await db.schema.createIndex('webhooks_by_store').on('webhooks').column('storeId').execute();
  await db.schema
    .createTable('deliveries')
    .addColumn('position', integer, serial)
    .addColumn('id', text, (column) => column.notNull().unique())
    .addColumn('storeId', text, required)
    .addColumn('webhookId', text, (column) => column.notNull().references('webhooks.id').onDelete('cascade'))
    .addColumn('questionId', text, (column) => column.references('questions.id').onDelete('cascade'))
    .addColumn('type', text, required)
    .addColumn('payload', text, required)
    .addColumn('state', text, required)
    .addColumn('attempts', text, required)
    .addColumn('failures', integer, required)
    .addColumn('dueAt', integer)
    .addColumn('createdAt', integer, required)
    .execute();
  const index = (name: string, columns: string[]) => db.schema.createIndex(name).on('deliveries').columns(columns);
  await index('deliveries_by_webhook', ['webhookId', 'position']).execute();
  await index('deliveries_by_question', ['questionId']).execute();
  await index('deliveries_by_store', ['storeId']).execute();
  await index('deliveries_by_age', ['createdAt']).execute();
  await index('deliveries_due', ['dueAt', 'webhookId'])
    .where(sql<boolean>`due_at is not null`)
    .execute();
};
