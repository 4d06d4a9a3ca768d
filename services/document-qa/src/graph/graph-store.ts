import { setImmediate } from 'node:timers/promises';
import { inBatches } from '@answergraph/database';
import { LRUCache } from 'lru-cache';
import { bytesOf, uint32sOf } from '../bytes.ts';
import type { Db } from '../tables.ts';
import type { DocumentGraph, Word } from './document-graph.ts';
import { inOrder, rowsPerBatch, type Edition, type Write } from './editions.ts';
import { GraphBuilder, packParagraph } from './graph-builder.ts';

const wordsPerRow = 2_000;

/** Manuals have most of their words in common, and so share one copy of each in memory. */
const sharedWords = new LRUCache<string, Word>({
  max: 50_000,
  memoMethod(line) {
    const [text = '', lemma = '', type = '', stem = ''] = line.split('\t');
    return { text, lemma, type, stem };
  },
});

export function lineOf({ text, lemma, type, stem }: Word): string {
  return `${text}\t${lemma}\t${type}\t${stem}`;
}

export async function writeGraph(write: Write, edition: Edition, graph: DocumentGraph): Promise<void> {
  const vocabularies = [...inBatches(graph.words, wordsPerRow)];
  const paragraphs = [...inBatches(graph.paragraphs, rowsPerBatch)];
  for (let batch = 0; batch < Math.max(vocabularies.length, paragraphs.length); batch++) {
    const words = vocabularies[batch]?.map(lineOf);
    const rows = paragraphs[batch]?.map((paragraph) => {
      const { sentences, tokens, ...fields } = packParagraph(graph, paragraph);
      const { position } = paragraph;
      return { ...edition, position, ...fields, sentences: bytesOf(sentences), tokens: bytesOf(tokens) };
    });
    await write(async (trx) => {
      if (rows) await trx.insertInto('paragraphs').values(rows).execute();
      if (!words) return;
      await trx
        .insertInto('vocabularies')
        .values({ ...edition, position: batch, words: JSON.stringify(words) })
        .execute();
    });
    await setImmediate();
  }
}

/** An edition that is no longer a document's may be swept meanwhile: check afterwards that it still is. */
export async function readGraph(db: Db, { storeId, editionId }: Edition): Promise<DocumentGraph> {
  const rowsOf = (table: 'vocabularies' | 'paragraphs', from: number, limit: number) =>
    db
      .selectFrom(table)
      .where('storeId', '=', storeId)
      .where('editionId', '=', editionId)
      .where('position', '>=', from)
      .orderBy('position')
      .limit(limit);

  const words: Word[] = [];
  for await (const rows of inOrder((from, limit) => rowsOf('vocabularies', from, limit).select('words').execute(), 2)) {
    for (const row of rows) words.push(...(JSON.parse(row.words) as string[]).map((line) => sharedWords.memo(line)));
  }
  const builder = new GraphBuilder();
  const columns = ['parent', 'kind', 'list', 'text', 'sentences', 'tokens'] as const;
  for await (const rows of inOrder((from, limit) => rowsOf('paragraphs', from, limit).select(columns).execute())) {
    for (const row of rows) builder.add({ ...row, sentences: uint32sOf(row.sentences), tokens: uint32sOf(row.tokens) });
  }
  return builder.finish(words);
}
