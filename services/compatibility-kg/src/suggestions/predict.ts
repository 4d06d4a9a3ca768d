import type { Item } from '@answergraph/domains';
import { hasVariant } from '../catalogue/variant.ts';
import { itemKey, type Fact } from '../graph/fact.ts';
import { eachYear, inYear, yearsOf } from '../graph/years.ts';

/** A guess about one model year, or about an item without years. */
export interface Prediction {
  readonly item: Item;
  readonly score: number;
  readonly fillsGap: boolean;
  /** The SKUs that speak for it, most alike first. */
  readonly similar: readonly string[];
}

/** The years that facts give to one version of a model. 0 stands for an item without years. */
interface Version {
  readonly item: Item;
  readonly years: Set<number>;
}

/** A longer gap is more likely a generation that the product does not fit. */
const maxGapYears = 3;
/** A few products with the same pattern of fits say more than many that merely overlap. */
const sharpness = 4;

/**
 * Link prediction for one product, from two kinds of evidence: a gap between years that it fits, and the items of
 * products that fit much the same as it does. Whether its own facts already cover an item is for the caller to check.
 */
export function predict(own: readonly Fact[], others: readonly Fact[]): Prediction[] {
  const ownVersions = versionsOf(own, 'FULL');
  const ownVehicles = vehiclesOf(ownVersions);
  const neighbours = [...Map.groupBy(others, ({ sku }) => sku)]
    .map(([sku, facts]) => {
      const versions = versionsOf(facts, 'FULL');
      return { sku, facts, versions, weight: cosine(ownVehicles, vehiclesOf(versions)) ** sharpness };
    })
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight || (a.sku < b.sku ? -1 : 1));
  const totalWeight = neighbours.reduce((sum, { weight }) => sum + weight, 0);

  const candidates = new Map<string, { item: Item; gap: number; share: number; similar: string[] }>();
  const candidateOf = (key: string, { item }: Version, year: number) => {
    const candidate = candidates.get(year + key) ?? {
      item: year ? inYear(item, year) : item,
      gap: 0,
      share: 0,
      similar: [],
    };
    candidates.set(year + key, candidate);
    return candidate;
  };
  for (const [key, version] of ownVersions) {
    for (const gap of gapsOf(version.years)) for (const year of gap) candidateOf(key, version, year).gap = gap.length;
  }
  for (const { sku, facts, versions, weight } of neighbours) {
    for (const [key, version] of versions) {
      for (const year of version.years.difference(ownVersions.get(key)?.years ?? new Set())) {
        const candidate = candidateOf(key, version, year);
        candidate.share += weight / totalWeight;
        candidate.similar.push(sku);
      }
    }
    for (const [key, version] of versionsOf(facts, 'NONE')) {
      for (const year of version.years) candidateOf(key, version, year).share -= weight / totalWeight;
    }
  }
  return [...candidates.values()].map(({ item, gap, share, similar }) => {
    // One product that agrees may be chance.
    const byProducts = (Math.max(share, 0) * similar.length) / (similar.length + 0.5);
    const byGap = gap === 0 ? 0 : 0.8 / gap;
    return { item, score: 1 - (1 - byGap) * (1 - byProducts), fillsGap: gap > 0, similar };
  });
}

function versionsOf(facts: readonly Fact[], wanted: Fact['type']): Map<string, Version> {
  const versions = new Map<string, Version>();
  for (const { type, item, lastYear } of facts) {
    if (type !== wanted || !item || hasVariant(item)) continue;
    const key = itemKey(inYear(item, 0));
    const version = versions.get(key) ?? { item, years: new Set() };
    versions.set(key, version);
    for (const year of item.yearFrom === undefined ? [0] : eachYear(yearsOf(item, lastYear))) version.years.add(year);
  }
  return versions;
}

/** Engines and trims are left out, since sellers name them unevenly. A position tells of the part, so it stays. */
function vehiclesOf(versions: ReadonlyMap<string, Version>): Set<string> {
  const vehicles = new Set<string>();
  for (const { item, years } of versions.values()) {
    for (const year of years) vehicles.add(`${year} ${item.brand} ${item.model} ${item.attributes.position}`);
  }
  return vehicles;
}

function cosine(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  return a.intersection(b).size / Math.sqrt(a.size * b.size) || 0;
}

function gapsOf(years: ReadonlySet<number>): number[][] {
  const sorted = [...years].sort((a, b) => a - b);
  return sorted.flatMap((year, index) => {
    const missing = (sorted[index + 1] ?? year) - year - 1;
    return missing > 0 && missing <= maxGapYears ? [eachYear({ from: year + 1, to: year + missing })] : [];
  });
}
