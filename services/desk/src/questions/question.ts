import type { Item, MissingAttribute } from '@answergraph/contracts/compatibility/v1/compatibility';
import { Fault } from '@answergraph/service';
import { sql, type Selectable, type SelectQueryBuilder } from 'kysely';
import type { ReplySourceKind, Verdict, WaitReason } from '../generated/resolvers.ts';
import type { Lesson } from '../learning/lesson.ts';
import type { Reader, Tables } from '../tables.ts';

export interface Passage {
  readonly text: string;
  readonly confidence: number;
  readonly documentKey: string;
  readonly documentTitle: string;
  readonly version: number;
  readonly headings: readonly string[];
  readonly page?: number | undefined;
}

export interface Source {
  readonly kind: ReplySourceKind;
  readonly verdict?: Verdict;
  readonly factIds?: readonly string[];
  readonly reusableAnswerId?: string;
  readonly passage?: Passage;
}

/** One thing that a question asks. It has a `reply` or a `waitReason`. */
export interface Part {
  readonly text: string;
  readonly aboutFit: boolean;
  /** It asks about the fit of something that the catalogues know, so only the fitment graph may answer it. */
  readonly namesItem: boolean;
  readonly item?: Item | undefined;
  readonly verdict?: Verdict | undefined;
  readonly missing?: readonly MissingAttribute[] | undefined;
  readonly reply?: string | undefined;
  readonly source?: Source | undefined;
  readonly waitReason?: WaitReason | undefined;
}

type Row = Selectable<Tables['questions']>;

export interface Question extends Readonly<Omit<Row, 'followUps' | 'parts' | 'lesson'>> {
  readonly followUps: readonly string[];
  readonly parts: readonly Part[];
  readonly lesson: Lesson | null;
}

function toQuestion(row: Row): Question {
  return {
    ...row,
    followUps: JSON.parse(row.followUps) as string[],
    parts: JSON.parse(row.parts) as Part[],
    lesson: JSON.parse(row.lesson ?? 'null') as Lesson | null,
  };
}

export type QuestionQuery = SelectQueryBuilder<Tables, 'questions', Row>;

export function selectQuestions(db: Reader, storeId: string): QuestionQuery {
  return db.selectFrom('questions').selectAll().where('storeId', '=', storeId);
}

/** The oldest question of each group in the inbox. The literal lets both engines use the partial indexes. */
export function selectGroups(db: Reader, storeId: string): QuestionQuery {
  return selectQuestions(db, storeId).where('groupSize', '>', sql.lit(0));
}

export async function readQuestions(query: QuestionQuery): Promise<Question[]> {
  return (await query.execute()).map(toQuestion);
}

export async function findQuestion(db: Reader, storeId: string, id: string): Promise<Question | undefined> {
  return (await readQuestions(selectQuestions(db, storeId).where('id', '=', id)))[0];
}

export async function requireQuestion(db: Reader, storeId: string, id: string, field = ['id']): Promise<Question> {
  const question = await findQuestion(db, storeId, id);
  if (question) return question;
  throw new Fault('NOT_FOUND', 'The store has no question with this id.', { field });
}

/** The other questions of its group, in no order. */
export function selectRepeats(db: Reader, { id, groupId }: Question): QuestionQuery {
  return db.selectFrom('questions').selectAll().where('groupId', '=', groupId).where('id', '!=', id);
}

/** All that the shopper wrote. */
export function wholeText({ text, followUps }: Pick<Question, 'text' | 'followUps'>): string {
  return [text, ...followUps].join(' ');
}

export function nameOfItem({ brand, model, yearFrom, yearTo }: Item): string {
  const years = yearFrom === undefined || yearFrom === yearTo ? yearFrom : `${yearFrom}–${yearTo ?? ''}`;
  return [brand, model, years].filter(Boolean).join(' ');
}
