import { required, type MigrationStep } from '@answergraph/database';
import type { Generated, Selectable } from 'kysely';
import type { AnswerOrigin } from '../generated/resolvers.ts';

export interface AnswerTables {
  answers: {
    position: Generated<number>;
    id: string;
    storeId: string;
    sku: string;
    origin: AnswerOrigin;
    /** The pair that it was made from, with which it is replaced or erased. */
    pairKey: string;
    question: string;
    answer: string;
    language: string;
    plain: string;
    terms: string;
    /** The same for questions with the same terms, about whichever product. */
    signature: string;
    /** For an answer that also speaks of an item's fit: it is given only while the verdict rests on this fact. */
    factId: string | null;
    uses: Generated<number>;
    answeredAt: number;
  };
}

export type Answer = Selectable<AnswerTables['answers']>;

export const createAnswerTables: MigrationStep = async (db, { text, integer, serial }) => {
  await db.schema
    .createTable('answers')
    .addColumn('position', integer, serial)
    .addColumn('id', text, (column) => column.notNull().unique())
    .addColumn('storeId', text, required)
    .addColumn('sku', text, required)
    .addColumn('origin', text, required)
    .addColumn('pairKey', text, required)
    .addColumn('question', text, required)
    .addColumn('answer', text, required)
    .addColumn('language', text, required)
    .addColumn('plain', text, required)
    .addColumn('terms', text, required)
    .addColumn('signature', text, required)
    .addColumn('factId', text)
    .addColumn('uses', integer, (column) => column.notNull().defaultTo(0))
    .addColumn('answeredAt', integer, required)
    .execute();
  await db.schema.createIndex('answers_by_signature').on('answers').columns(['storeId', 'signature', 'sku']).execute();
  await db.schema.createIndex('answers_by_pair').on('answers').columns(['storeId', 'pairKey']).execute();
  await db.schema.createIndex('answers_in_order').on('answers').columns(['storeId', 'position']).execute();
  await db.schema.createIndex('answers_by_product').on('answers').columns(['storeId', 'sku', 'position']).execute();
};
