import type { Catalogue, Item } from '@answergraph/domains';
import { everyModel, idAt, itemKey, modelKeyOf } from '../graph/fact.ts';
import { selectFacts, toFact } from '../graph/read-facts.ts';
import { withdrawalsOf } from '../graph/write-facts.ts';
import { inYear } from '../graph/years.ts';
import type { Reader } from '../tables.ts';
import { openDetails } from '../verdict/coverage.ts';
import { decide } from '../verdict/decide.ts';
import { factsOfNeighbours } from './neighbours.ts';
import { predict, type Prediction } from './predict.ts';

export interface Suggestion extends Prediction {
  readonly id: string;
  readonly sku: string;
  readonly timesAsked: number;
}

type Guess = Omit<Suggestion, 'id' | 'sku'>;

const minScore = 0.25;
/** A person is going to look into what shoppers ask about anyway. */
const minScoreWhenAsked = 0.05;
const maxOwnFacts = 20_000;

/** Worked out when asked for and never stored, so no verdict can come to rest on one. */
export async function suggestionsFor(
  db: Reader,
  catalogue: Catalogue,
  storeId: string,
  sku: string,
): Promise<Suggestion[]> {
  const own = (
    await selectFacts(db, storeId)
      .where('facts.sku', '=', sku)
      .limit(maxOwnFacts + 1)
      .execute()
  ).map(toFact);
  const byModel = Map.groupBy(own, ({ item }) => modelKeyOf(item));
  if (own.length === 0 || own.length > maxOwnFacts || byModel.has(everyModel)) return [];

  const asked = await db
    .selectFrom('openQuestions')
    .selectAll()
    .where('storeId', '=', storeId)
    .where('sku', '=', sku)
    .execute();
  const times = new Map(asked.map((row) => [`${row.modelKey} ${row.year}`, row.times]));
  const isRuledOut = await ruledOut(db, catalogue, storeId, sku);
  const guesses = predict(own, await factsOfNeighbours(db, storeId, sku, own))
    .filter(({ score }) => score >= minScoreWhenAsked)
    .map((guess) => ({ ...guess, timesAsked: times.get(`${modelKeyOf(guess.item)} ${guess.item.yearFrom ?? 0}`) ?? 0 }))
    .filter(({ score, timesAsked }) => score >= minScore || timesAsked > 0)
    .filter(({ item }) => !isRuledOut(item))
    .filter(({ item }) => decide(catalogue, item, byModel.get(modelKeyOf(item)) ?? []).verdict === 'UNKNOWN');
  return joinYears(guesses).map((guess) => ({
    ...guess,
    sku,
    id: idAt(sku, guess.item, `suggestion ${itemKey(guess.item)}`),
  }));
}

/** What a person dismissed, and the yeses that a person took back, which leave a gap that is no accident. */
async function ruledOut(
  db: Reader,
  catalogue: Catalogue,
  storeId: string,
  sku: string,
): Promise<(item: Item) => boolean> {
  const rows = await db
    .selectFrom('dismissedSuggestions')
    .select('itemKey')
    .where('storeId', '=', storeId)
    .where('sku', '=', sku)
    .execute();
  const dismissed = new Set(rows.map((row) => row.itemKey));
  const retracted = (await withdrawalsOf(db, storeId, [sku])).flatMap(({ claim }) =>
    claim.item && claim.type !== 'NONE' ? { item: claim.item, lastYear: claim.item.yearTo } : [],
  );
  return (item) => dismissed.has(itemKey(item)) || retracted.some((claim) => openDetails(catalogue, claim, item));
}

function joinYears(guesses: readonly Guess[]): Guess[] {
  const alike = Map.groupBy(guesses, ({ item, score, fillsGap, timesAsked }) =>
    [itemKey(inYear(item, 0)), Math.round(score * 10), fillsGap, timesAsked].join(),
  );
  return [...alike.values()].flatMap((years) => {
    const runs: Guess[] = [];
    for (const guess of years.sort((a, b) => (a.item.yearFrom ?? 0) - (b.item.yearFrom ?? 0))) {
      const last = runs.at(-1);
      if (last?.item.yearTo === undefined || last.item.yearTo + 1 !== guess.item.yearFrom) runs.push(guess);
      else
        runs[runs.length - 1] = {
          ...last,
          score: Math.min(last.score, guess.score),
          item: { ...last.item, yearTo: guess.item.yearTo },
        };
    }
    return runs;
  });
}
