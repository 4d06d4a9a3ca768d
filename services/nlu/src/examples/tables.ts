import { required, type MigrationStep } from '@answergraph/database';
import type { Generated } from 'kysely';
import type { AnswerIntent, QuestionIntent } from '../reading/lessons.ts';

export interface ExampleTables {
  examples: {
    id: Generated<number>;
    storeId: string;
    /** Another service's name for what was corrected. */
    reference: string | null;
    question: string;
    questionIntent: QuestionIntent | null;
    answer: string | null;
    answerIntent: AnswerIntent | null;
    /** The wording that the example teaches for other items; null when it holds only for its own text. */
    questionWording: string | null;
    answerWording: string | null;
    /** The `textKey` of the question, and of the question with its answer. */
    questionKey: string;
    pairKey: string;
  };
}

export const createExampleTables: MigrationStep = async (db, { text, integer, serial }) => {
  await db.schema
    .createTable('examples')
    .addColumn('id', integer, serial)
    .addColumn('storeId', text, required)
    .addColumn('reference', text)
    .addColumn('question', text, required)
    .addColumn('questionIntent', text)
    .addColumn('answer', text)
    .addColumn('answerIntent', text)
    .addColumn('questionWording', text)
    .addColumn('answerWording', text)
    .addColumn('questionKey', text, required)
    .addColumn('pairKey', text, required)
    .execute();
  await db.schema.createIndex('examples_by_store').on('examples').columns(['storeId', 'id']).execute();
  await db.schema.createIndex('examples_by_reference').on('examples').columns(['storeId', 'reference']).execute();
};
