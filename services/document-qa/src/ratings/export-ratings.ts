import { extname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { closeSignal, sendStream, type Route } from '@answergraph/service';
import { LRUCache } from 'lru-cache';
import { findDocument, type Document } from '../documents/documents.ts';
import { textOf } from '../graph/document-graph.ts';
import { rowsPerBatch } from '../graph/editions.ts';
import type { Manuals } from '../library/manuals.ts';
import { openManual } from '../outline/open-manual.ts';
import type { Db } from '../tables.ts';
import { selectRatings, type Rating } from './ratings.ts';

/** A line of the questions.jsonl that `answergraph eval manuals` reads. */
interface LabelledQuestion {
  readonly question: string;
  readonly document: string | null;
  readonly section: string | null;
  readonly answers: readonly string[];
}

interface PresentManual {
  readonly path: string;
  readonly sentences: ReadonlySet<string>;
}

/** Only staff can tell that the manuals hold no answer: a shopper has not read them. */
function isConfirmed({ staffVerdict, sentence, helpfulVotes, unhelpfulVotes }: Rating): boolean {
  return staffVerdict === null ? sentence !== null && helpfulVotes > unhelpfulVotes : staffVerdict === 1;
}

function bySupport(one: Rating, other: Rating): number {
  const marginOf = ({ helpfulVotes, unhelpfulVotes }: Rating): number => helpfulVotes - unhelpfulVotes;
  const staffFirst = (other.staffVerdict ?? 0) - (one.staffVerdict ?? 0);
  return staffFirst || (one.staffVerdict ? 0 : marginOf(other) - marginOf(one)) || other.ratedAt - one.ratedAt;
}

/** `eval` takes a file's path for the key, and its extension for the format. */
function pathOf({ key, fileName }: Document): string {
  const extension = extname(fileName);
  return key.toLowerCase().endsWith(extension.toLowerCase()) ? key : key + extension;
}

async function* ratingsByQuestion(db: Db, storeId: string): AsyncGenerator<Rating[]> {
  const questionOf = ({ id }: Rating): string => id.slice(0, id.indexOf('-'));
  const ratings = selectRatings(db, storeId).selectAll().orderBy('id').limit(rowsPerBatch);
  const group: Rating[] = [];
  for (let rows = await ratings.execute(); rows.length > 0;) {
    for (const rating of rows) {
      if (group[0] && questionOf(group[0]) !== questionOf(rating)) yield group.splice(0);
      group.push(rating);
    }
    await setImmediate();
    rows = await ratings.where('id', '>', rows.at(-1)?.id ?? '').execute();
  }
  yield group;
}

/** One line for each question with a confirmed answer that the manual still holds, or confirmed to have none. */
async function* labelledQuestions(db: Db, manuals: Manuals, storeId: string): AsyncGenerator<LabelledQuestion> {
  const present = new LRUCache<string, PresentManual>({
    maxSize: 2_000_000,
    sizeCalculation: ({ sentences }) => sentences.size + 1,
    async fetchMethod(key) {
      const document = await findDocument(db, storeId, key);
      if (!document) return undefined;
      const { graph } = await openManual(manuals, document);
      return { path: pathOf(document), sentences: new Set(graph.sentences.map(textOf)) };
    },
  });
  for await (const ratings of ratingsByQuestion(db, storeId)) {
    const confirmed = ratings.filter(isConfirmed).sort(bySupport);
    for (const { question, documentKey, section, sentence } of confirmed) {
      const manual = documentKey === null ? undefined : await present.fetch(documentKey);
      if (sentence !== null && !manual?.sentences.has(sentence)) continue;
      const answers = confirmed.flatMap((other) =>
        other.documentKey === documentKey && other.sentence && manual?.sentences.has(other.sentence)
          ? other.sentence
          : [],
      );
      yield { question, document: manual?.path ?? null, section, answers };
      break;
    }
  }
}

export function ratingsExportRoute(db: Db, manuals: Manuals): Route {
  async function* lines(storeId: string): AsyncGenerator<string> {
    for await (const labelled of labelledQuestions(db, manuals, storeId)) yield `${JSON.stringify(labelled)}\n`;
  }
  return {
    method: 'GET',
    path: '/manuals/ratings',
    role: 'PARTNER',
    handle: (_, response, { storeId }) =>
      sendStream(response, 'application/jsonl; charset=utf-8', lines(storeId), closeSignal(response)),
  };
}
