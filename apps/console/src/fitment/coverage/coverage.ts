import type { CompatibilityType, ItemFragment } from '../../generated/operations.ts';
import { modelName, versionName } from '../items.ts';

export interface CoveredFact {
  readonly type: CompatibilityType;
  readonly lastYear: number | null;
  readonly item: ItemFragment | null;
}

/** What the facts of a cell say. Weighing them into a verdict is the server's business. */
export type Mark = CompatibilityType | 'MIXED' | 'NO_FACT';

export interface CoverageRow {
  readonly key: string;
  readonly item: ItemFragment;
  readonly facts: readonly CoveredFact[];
}

/** One for each version of each model, by name. */
export function rowsOf(facts: readonly CoveredFact[]): CoverageRow[] {
  const keyOf = ({ item }: CoveredFact): string =>
    item ? [modelName(item), versionName(item), item.domain].join('\n') : '';
  return [...Map.groupBy(facts, keyOf)]
    .flatMap(([key, same]) => (same[0]?.item ? { key, item: same[0].item, facts: same } : []))
    .sort((a, b) => a.key.localeCompare(b.key, 'en', { numeric: true }));
}

/** Each year from the first to the last that a fact covers, after null if some fact names none. */
export function columnsOf(rows: readonly CoverageRow[]): (number | null)[] {
  const facts = rows.flatMap((row) => row.facts);
  const years = new Set(
    facts.flatMap(({ item, lastYear }) => [item?.yearFrom, lastYear]).filter((year) => year != null),
  );
  const first = Math.min(...years);
  const range =
    years.size > 0 ? Array.from({ length: Math.max(...years) - first + 1 }, (_, index) => first + index) : [];
  return facts.some((fact) => covers(fact, null)) ? [null, ...range] : range;
}

export function markOf({ facts }: CoverageRow, year: number | null): Mark {
  const types = new Set(facts.filter((fact) => covers(fact, year)).map(({ type }) => type));
  if (types.has('NONE')) return types.size > 1 ? 'MIXED' : 'NONE';
  return types.has('CONDITIONAL') ? 'CONDITIONAL' : types.has('FULL') ? 'FULL' : 'NO_FACT';
}

function covers({ item, lastYear }: CoveredFact, year: number | null): boolean {
  if (year === null || lastYear === null) return year === lastYear;
  return (item?.yearFrom ?? lastYear) <= year && year <= lastYear;
}
