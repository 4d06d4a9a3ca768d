import { setImmediate } from 'node:timers/promises';
import { inInsertBatches, lockStore, recordChanges, StoreCopies, type Database } from '@answergraph/database';
import { checkCount, Fault } from '@answergraph/service';
import type { Kysely, Selectable, Transaction } from 'kysely';
import type { StoreCatalogues } from '../catalogue/index.ts';
import type { AnswerIntent, Knowledge, Lessons, QuestionIntent } from '../reading/lessons.ts';
import type { Tables } from '../tables.ts';
import { prepareExample, type ExampleInput, type NewExample } from './example.ts';

export type Example = Selectable<Tables['examples']>;

const maxExamples = 20_000;
const maxExamplesPerCall = 100;
export const maxRemovedPerCall = 1_000;
const changeKind = 'examples.changed';

/** Of two examples that disagree, the later counts. */
async function readLessons(db: Kysely<Tables>, storeId: string): Promise<Lessons> {
  const rows = await db
    .selectFrom('examples')
    .select(['questionIntent', 'questionKey', 'questionWording', 'answerIntent', 'pairKey', 'answerWording'])
    .where('storeId', '=', storeId)
    .orderBy('id')
    .execute();
  const questions = new Map<string, QuestionIntent>();
  const answers = new Map<string, AnswerIntent>();
  for (const { questionIntent, answerIntent, ...keys } of rows) {
    if (questionIntent)
      for (const key of [keys.questionKey, keys.questionWording]) if (key) questions.set(key, questionIntent);
    if (answerIntent) for (const key of [keys.pairKey, keys.answerWording]) if (key) answers.set(key, answerIntent);
  }
  return { questions, answers };
}

async function insert(trx: Transaction<Tables>, storeId: string, examples: readonly NewExample[]): Promise<Example[]> {
  const { count } = await trx
    .selectFrom('examples')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('storeId', '=', storeId)
    .executeTakeFirstOrThrow();
  if (count + examples.length > maxExamples) {
    throw new Fault('TOO_MANY_ITEMS', `The store has ${count} examples; the limit is ${maxExamples}.`, {
      field: ['examples'],
    });
  }
  const added: Example[] = [];
  for (const batch of inInsertBatches(examples.map((example) => ({ ...example, storeId })))) {
    added.push(...(await trx.insertInto('examples').values(batch).returningAll().execute()));
  }
  return added.sort((one, other) => one.id - other.id);
}

/** Each store's examples. A write on any replica is seen by the next reading. */
export class StoreExamples {
  readonly #database: Database<Tables>;
  readonly #catalogues: StoreCatalogues;
  readonly #lessons: StoreCopies<Tables, Lessons>;

  constructor(database: Database<Tables>, catalogues: StoreCatalogues) {
    this.#database = database;
    this.#catalogues = catalogues;
    this.#lessons = new StoreCopies(database, {
      load: readLessons,
      catchUp: async (snapshot, storeId, copy, changes) =>
        changes.some(({ kind }) => kind === changeKind) ? readLessons(snapshot, storeId) : copy,
    });
  }

  async knowledgeOf(storeId: string): Promise<Knowledge> {
    const [catalogue, lessons] = await Promise.all([this.#catalogues.of(storeId), this.#lessons.current(storeId)]);
    return { catalogue, lessons };
  }

  list(storeId: string, limit: number, afterId = 0): Promise<Example[]> {
    const own = this.#database.query.selectFrom('examples').selectAll().where('storeId', '=', storeId);
    return own.where('id', '>', afterId).orderBy('id').limit(limit).execute();
  }

  /** With a reference, the examples replace those that it had. */
  async add(storeId: string, inputs: readonly ExampleInput[], reference: string | null = null): Promise<Example[]> {
    const catalogue = await this.#catalogues.of(storeId);
    const examples: NewExample[] = [];
    for (const [index, input] of checkCount(inputs, maxExamplesPerCall, ['examples']).entries()) {
      examples.push(prepareExample(catalogue, input, reference, ['examples', String(index)]));
      await setImmediate();
    }
    return this.#write(storeId, async (trx) => {
      if (reference !== null)
        await trx.deleteFrom('examples').where('storeId', '=', storeId).where('reference', '=', reference).execute();
      return insert(trx, storeId, examples);
    });
  }

  /** Gives the ids of the examples that there were. */
  async remove(
    storeId: string,
    which: { ids: readonly number[] } | { references: readonly string[] },
  ): Promise<number[]> {
    const [column, values] = 'ids' in which ? (['id', which.ids] as const) : (['reference', which.references] as const);
    if (checkCount<unknown>(values, maxRemovedPerCall, [`${column}s`]).length === 0) return [];
    return this.#write(storeId, async (trx) => {
      const removed = await trx
        .deleteFrom('examples')
        .where('storeId', '=', storeId)
        .where(column, 'in', values)
        .returning('id')
        .execute();
      if (removed.length > 0) await this.#database.noteErasure(trx);
      return removed.map(({ id }) => id).sort((one, other) => one - other);
    });
  }

  #write<Result>(storeId: string, work: (trx: Transaction<Tables>) => Promise<Result>): Promise<Result> {
    return this.#database.write(async (trx) => {
      await lockStore(trx, storeId);
      const result = await work(trx);
      await recordChanges(trx, storeId, [{ kind: changeKind, subject: 'examples' }]);
      return result;
    });
  }
}
