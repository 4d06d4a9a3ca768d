import type { Fact } from '../graph/fact.ts';
import type { Compatibility } from './compatibility.ts';
import { newestFirst } from './finding.ts';

/** The store's own facts on the model asked about that the verdict does not rest on, nearest year first. */
export function nearbyFacts({ facts = [], evidence, inquiry }: Compatibility): Fact[] {
  const year = inquiry.items[0]?.yearFrom;
  const distance = ({ item, lastYear }: Fact): number =>
    year === undefined ? 0 : Math.max(0, (item?.yearFrom ?? year) - year, year - (lastYear ?? year));
  const others = facts.filter((fact) => fact.origin && !evidence.includes(fact));
  return newestFirst(others).sort((a, b) => distance(a) - distance(b));
}
