import { randomUUID } from 'node:crypto';
import * as fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { Document } from '../documents/documents.ts';
import { packToken, type DocumentGraph, type Word } from '../graph/document-graph.ts';
import { GraphBuilder } from '../graph/graph-builder.ts';
import { cutPassages } from '../graph/passages.ts';
import type { Scope, Source } from '../library/library.ts';
import type { Manual } from '../library/manual.ts';
import { WordIndex } from '../library/word-index.ts';
import type { QuestionWord } from '../question/question.ts';
import { candidatesInMemory, type TierCandidates } from '../search/tier-candidates.ts';
import { overlapIn, tiers, wordsOf, type Tier } from '../search/tiers.ts';
import { candidatesInTypedb } from './candidates.ts';
import { databaseOf } from './names.ts';
import { prepareDatabase } from './store-database.ts';
import { Typedb } from './typedb.ts';
import { insertDocument } from './write-document.ts';

const { TYPEDB_URL, TYPEDB_USERNAME = 'admin', TYPEDB_PASSWORD = 'password' } = process.env;
const typedb = new Typedb(TYPEDB_URL ?? '', TYPEDB_USERNAME, TYPEDB_PASSWORD);
const limits = { timeoutMillis: 100_000 };
const storeId = randomUUID();

const word = (lemma: string, type: string): Word => ({ text: lemma, lemma, type, stem: lemma });
// TypeDB keeps only the start of a long string in its index, so two lemmas share a long one.
const words = [
  ...['filter', 'drain', 'clean'].flatMap((lemma) => [word(lemma, 'NOUN'), word(lemma, 'VERB')]),
  ...['água', 'Filter', '水', 'a"; delete $x; \\', 'electroencephalogram', 'electroencephalograph'].map((lemma) =>
    word(lemma, 'WORD'),
  ),
  word('can', 'NOUN'),
  word('can', 'FUNCTION'),
];

/** Each paragraph is one sentence, given as places in `words`; every fifth is a heading. */
function graphOf(paragraphs: number[][]): DocumentGraph {
  const builder = new GraphBuilder();
  for (const [position, places] of paragraphs.entries()) {
    let text = '';
    const tokens = places.map((place) =>
      packToken(place, (text += ` ${words[place]!.text}`).length - words[place]!.text.length),
    );
    builder.add({
      parent: position % 5 === 0 ? null : position - (position % 5),
      kind: position % 5 === 0 ? 'heading' : 'paragraph',
      list: null,
      text,
      sentences: Uint32Array.of(0, text.length, 0, tokens.length),
      tokens: Uint32Array.from(tokens),
    });
  }
  return builder.finish(words);
}

const sentence = fc.array(fc.nat(words.length - 1), { minLength: 1, maxLength: 7 });
const graphs = (await fc.sample(fc.array(sentence, { minLength: 21, maxLength: 30 }), { seed: 8, numRuns: 4 })).map(
  graphOf,
);
// The last two keys sort one way in UTF-16 and the other in UTF-8.
const sources = await Promise.all(
  ['press', 'Lathe', '🔧', 'ｄrill'].map(async (key, editionId): Promise<Source> => {
    const graph = graphs[editionId]!;
    const passages = cutPassages(graph);
    return {
      document: {
        storeId,
        key,
        title: key,
        version: 1,
        editionId,
        publishedAt: 0,
        languages: ['en'],
      } as unknown as Document,
      manual: { graph, passages, words: await WordIndex.build(graph, passages) } as Manual,
    };
  }),
);

/** The definition, by reading every sentence. */
function expected(scope: readonly Source[], selected: QuestionWord[], tier: Tier): string[] {
  return scope
    .toSorted((one, other) => (one.document.key < other.document.key ? -1 : 1))
    .flatMap(({ document, manual: { graph } }) =>
      graph.sentences
        .filter(({ paragraph }) => paragraph.kind !== 'heading')
        .map((own) => ({
          name: `${document.key} ${own.position}`,
          overlap: overlapIn(tier, selected, wordsOf(graph, own)),
        })),
    )
    .filter(({ overlap }) => overlap > 0)
    .sort((one, other) => other.overlap - one.overlap)
    .map(({ name }) => name);
}

const inTypedb = (scope: readonly Source[], selected: readonly QuestionWord[], tier: Tier, limit: number) =>
  typedb.transaction(databaseOf(storeId), 'read', limits, (query) =>
    candidatesInTypedb(query, scope, selected, tier, limit),
  );

const finders: { name: string; skip: boolean; find: TierCandidates }[] = [
  { name: 'memory', skip: false, find: candidatesInMemory },
  {
    name: TYPEDB_URL ? 'TypeDB' : 'TypeDB (skipped: TYPEDB_URL is not set)',
    skip: !TYPEDB_URL,
    find: async (scope, ...rest) => (await inTypedb(scope.sources, ...rest))!,
  },
];

beforeAll(async () => {
  if (!TYPEDB_URL) return;
  await prepareDatabase(typedb, storeId, limits);
  await typedb.transaction(databaseOf(storeId), 'write', limits, async (query) => {
    for (const { document, manual } of sources) await insertDocument(query, { document, graph: manual.graph });
  });
});
afterAll(() => TYPEDB_URL && typedb.call(limits, (driver) => driver.deleteDatabase(databaseOf(storeId))));

const asked = (readings: Word[]) =>
  ({ text: readings[0]!.text, readings, isFunction: false }) as unknown as QuestionWord;
const reading = fc.constantFrom(...words.filter(({ type }) => type !== 'FUNCTION'), word('unheard', 'NOUN'));
const question = fc.array(fc.array(reading, { minLength: 1, maxLength: 2 }).map(asked), { minLength: 1, maxLength: 4 });

describe.for(finders)('candidates from $name', ({ skip, find }) => {
  it.skipIf(skip).for(tiers)('in %s are those of the definition, in its order', async (tier) => {
    let total = 0;
    await fc.assert(
      fc.asyncProperty(
        fc.shuffledSubarray([0, 1, 2, 3], { minLength: 1 }),
        question,
        fc.constantFrom(3, 100),
        async (picks, selected, limit) => {
          const scope = picks.map((pick) => sources[pick]!);
          const found = await find({ sources: scope } as unknown as Scope, selected, tier, limit);
          total += found.length;
          expect(found.map(({ source, sentence }) => `${source.document.key} ${sentence.position}`)).toEqual(
            expected(scope, selected, tier).slice(0, limit),
          );
        },
      ),
      { seed: 8, numRuns: 40 },
    );
    expect(total).toBeGreaterThan(40);
  });
});

it.skipIf(!TYPEDB_URL)('TypeDB gives no candidates for a version that it does not have yet', async () => {
  const [first, second] = sources as [Source, Source];
  const newer = { ...second, document: { ...second.document, editionId: 99 } };
  expect(await inTypedb([first, newer], [asked([words[0]!])], 'SOME_LEMMAS', 10)).toBeUndefined();
});
