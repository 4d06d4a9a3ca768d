import type { Client } from '@answergraph/client';
import type { GoldFact, LabelledPair } from './labelled-data.ts';
import { ratio, sum } from './statistics.ts';

export interface StoredFact {
  readonly type: GoldFact['verdict'];
  readonly item: {
    readonly brand: string | null;
    readonly model: string;
    readonly yearFrom: number | null;
    readonly yearTo: number | null;
  } | null;
}

export interface Learned extends LabelledPair {
  readonly stored: readonly StoredFact[];
}

export interface FitmentAccuracy {
  readonly pairs: number;
  readonly storedFacts: number;
  readonly correctFacts: number;
  readonly precision: number | null;
  readonly pairsWithFacts: number;
  readonly missedPairs: number;
  readonly missRate: number | null;
}

export interface FitmentScore extends FitmentAccuracy {
  readonly byLanguage: Readonly<Record<string, FitmentAccuracy>>;
  readonly byTag: Readonly<Record<string, FitmentAccuracy>>;
}

const pairsPerCall = 500;

export async function evaluateFitment(client: Client, pairs: readonly LabelledPair[]): Promise<FitmentScore> {
  const learned: Learned[] = [];
  for (let start = 0; start < pairs.length; start += pairsPerCall) {
    const batch = pairs.slice(start, start + pairsPerCall);
    const results = await client.ingestQuestionAnswers(
      batch.map(({ product, question, answer }) => ({ product, question, answer })),
    );
    learned.push(...batch.map((pair, index) => ({ ...pair, stored: results[index]?.facts ?? [] })));
  }
  const scoreBy = (labelsOf: (pair: Learned) => readonly string[]): Record<string, FitmentAccuracy> => {
    const labels = [...new Set(learned.flatMap(labelsOf))].sort();
    return Object.fromEntries(
      labels.map((label) => [label, scoreFitment(learned.filter((pair) => labelsOf(pair).includes(label)))]),
    );
  };
  return {
    ...scoreFitment(learned),
    byLanguage: scoreBy(({ language }) => (language ? [language] : [])),
    byTag: scoreBy(({ tags }) => tags),
  };
}

export function scoreFitment(learned: readonly Learned[]): FitmentAccuracy {
  const judged = learned.map(({ facts, stored }) => ({
    hasFact: facts.some(({ secondary }) => !secondary),
    marks: stored.flatMap((fact) => yearsOf(fact).map((year) => facts.some((gold) => matches(gold, fact, year)))),
  }));
  const storedFacts = sum(judged.map(({ marks }) => marks.length));
  const correctFacts = sum(judged.map(({ marks }) => marks.filter(Boolean).length));
  const withFacts = judged.filter(({ hasFact }) => hasFact);
  const missedPairs = withFacts.filter(({ marks }) => !marks.includes(true)).length;
  return {
    pairs: learned.length,
    storedFacts,
    correctFacts,
    precision: ratio(correctFacts, storedFacts),
    pairsWithFacts: withFacts.length,
    missedPairs,
    missRate: ratio(missedPairs, withFacts.length),
  };
}

/** A fact counts once for each year that it speaks for; an open range reaches to next year's models. */
function yearsOf({ item }: StoredFact): (number | undefined)[] {
  if (item?.yearFrom == null) return [undefined];
  const { yearFrom, yearTo } = item;
  const last = yearTo ?? Math.max(yearFrom, new Date().getUTCFullYear() + 1);
  return Array.from({ length: last - yearFrom + 1 }, (_, index) => yearFrom + index);
}

function matches(gold: GoldFact, { type, item }: StoredFact, year: number | undefined): boolean {
  return (
    item !== null &&
    type === gold.verdict &&
    isSameName(item.model, gold.item.model) &&
    (item.brand === null || gold.item.brand == null || isSameName(item.brand, gold.item.brand)) &&
    (year === undefined ? gold.item.years.length === 0 : gold.item.years.includes(year))
  );
}

/** Independent of how the product matches names, since that is what is being judged. */
function isSameName(one: string, other: string): boolean {
  const bare = (name: string): string =>
    name
      .normalize('NFD')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, '');
  return bare(one) === bare(other);
}
