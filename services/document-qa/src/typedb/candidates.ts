import type { Source } from '../library/library.ts';
import { byDocumentKey } from '../library/shelf.ts';
import type { QuestionWord } from '../question/question.ts';
import type { TierCandidate } from '../search/tier-candidates.ts';
import { comparesTypes, leastOverlap, type Tier } from '../search/tiers.ts';
import { editionOf, tokenKeyOf } from './names.ts';
import { inRequests, type Query } from './typedb.ts';

const rowsPerRequest = 10_000;

/**
 * Section 3.2 of the manuals paper. A given row is one reading of one word of the question, in one manual. Each step is
 * a stage of its own, which keeps the planner from scanning all tokens or a whole manual.
 */
function tierQuery(byType: boolean, least: number, limit: number): string {
  return `
    given $owner: document, $rank: integer, $word: integer, $wanted: string;
    match $value isa ${byType ? 'token-key' : 'lemma'} == $wanted;
    match $token has $value;
    match not { $token has token-type "FUNCTION"; };
    match $relation links (item: $token, owner: $owner);
    match $relation links (container: $sentence);
    select $rank, $word, $sentence;
    distinct;
    reduce $overlap = count groupby $rank, $sentence;
    match $overlap >= ${least}; $sentence isa! sentence;
    match $sentence has position $position;
    select $overlap, $rank, $position;
    sort $overlap desc, $rank, $position;
    limit ${limit};`;
}

/** The IID of each source's document, or undefined unless TypeDB has all of them in these very versions. */
async function findOwners(query: Query, sources: readonly Source[]): Promise<string[] | undefined> {
  const owners: string[] = [];
  const editions = sources.map(({ document }, rank) => ({ rank, wanted: editionOf(document) }));
  for (const some of inRequests(editions, rowsPerRequest)) {
    const rows = await query(
      `given $rank: integer, $wanted: string;
       match $edition isa edition == $wanted; match $owner has $edition; select $rank, $owner;`,
      some,
    );
    if (rows.length < some.length) return undefined;
    for (const { rank, owner } of rows) owners[Number(rank)] = String(owner);
  }
  return owners;
}

/** What `candidatesInMemory` gives, from TypeQL. Undefined while TypeDB lags behind one of the sources. */
export async function candidatesInTypedb(
  query: Query,
  scope: readonly Source[],
  selected: readonly QuestionWord[],
  tier: Tier,
  limit: number,
): Promise<TierCandidate[] | undefined> {
  const sources = scope.toSorted(byDocumentKey);
  const owners = await findOwners(query, sources);
  if (!owners) return undefined;

  const byType = comparesTypes(tier);
  const typeql = tierQuery(byType, leastOverlap(tier, selected), limit);
  const readings = selected.flatMap(({ readings }, word) =>
    [...new Set(readings.map((reading) => (byType ? tokenKeyOf(reading) : reading.lemma)))].map((wanted) => ({
      word,
      wanted,
    })),
  );
  if (readings.length === 0) return [];
  // A manual's rows stay in one request, since its overlaps are counted there.
  const rowsByManual = owners.values().map((owner, rank) => readings.map((reading) => ({ owner, rank, ...reading })));
  const found = [];
  for (const some of inRequests(rowsByManual, Math.ceil(rowsPerRequest / readings.length))) {
    found.push(...(await query(typeql, some.flat())));
  }
  return found
    .sort((one, other) => Number(other.overlap) - Number(one.overlap))
    .slice(0, limit)
    .flatMap(({ rank, position }) => {
      const source = sources[Number(rank)];
      const sentence = source?.manual.graph.sentences[Number(position)];
      return source && sentence ? { source, sentence } : [];
    });
}
