import { required, type MigrationStep } from '@answergraph/database';
import { sql, type Generated } from 'kysely';
import type { QuestionState, WaitReason } from '../generated/resolvers.ts';

export interface QuestionTables {
  questions: {
    position: Generated<number>;
    id: string;
    storeId: string;
    externalId: string | null;
    sku: string;
    productTitle: string | null;
    text: string;
    followUps: string;
    language: string;
    plain: string;
    terms: string;
    parts: string;
    state: QuestionState;
    waitReason: WaitReason | null;
    reply: string | null;
    draft: string | null;
    lesson: string | null;
    /** Shared by repeats while they are in the inbox; null outside it. */
    groupId: string | null;
    /** What repeats must have in common, besides their meaning. */
    groupKey: string | null;
    /** The size of the group on its oldest question; 0 on every other. */
    groupSize: Generated<number>;
    /** Counts the changes, so that a decision made outside the lock is not written over a newer one. */
    version: number;
    askedAt: number;
    repliedAt: number | null;
  };
}

export const createQuestionTables: MigrationStep = async (db, { text, integer, serial }) => {
  await db.schema
    .createTable('questions')
    .addColumn('position', integer, serial)
    .addColumn('id', text, (column) => column.notNull().unique())
    .addColumn('storeId', text, required)
    .addColumn('externalId', text)
    .addColumn('sku', text, required)
    .addColumn('productTitle', text)
    .addColumn('text', text, required)
    .addColumn('followUps', text, required)
    .addColumn('language', text, required)
    .addColumn('plain', text, required)
    .addColumn('terms', text, required)
    .addColumn('parts', text, required)
    .addColumn('state', text, required)
    .addColumn('waitReason', text)
    .addColumn('reply', text)
    .addColumn('draft', text)
    .addColumn('lesson', text)
    .addColumn('groupId', text)
    .addColumn('groupKey', text)
    .addColumn('groupSize', integer, (column) => column.notNull().defaultTo(0))
    .addColumn('version', integer, required)
    .addColumn('askedAt', integer, required)
    .addColumn('repliedAt', integer)
    .addUniqueConstraint('questions_by_external_id', ['storeId', 'externalId'])
    .execute();
  const index = (name: string, columns: string[]) => db.schema.createIndex(name).on('questions').columns(columns);
  const isInInbox = sql<boolean>`group_id is not null`;
  const leadsGroup = sql<boolean>`group_size > 0`;
  await index('questions_in_order', ['storeId', 'position']).execute();
  await index('questions_by_product', ['storeId', 'sku', 'position']).execute();
  await index('questions_by_group', ['groupId', 'position']).where(isInInbox).execute();
  await index('inbox_with_repeats', ['storeId', 'position']).where(isInInbox).execute();
  await index('inbox_in_order', ['storeId', 'position', 'groupSize']).where(leadsGroup).execute();
  await index('inbox_by_product', ['storeId', 'sku', 'position', 'state', 'groupSize']).where(leadsGroup).execute();
};
