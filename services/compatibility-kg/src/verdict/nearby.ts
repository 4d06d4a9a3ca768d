import type { Fact } from '../graph/fact.ts';
import type { Compatibility } from './compatibility.ts';
import { newestFirst } from './finding.ts';

/** The store's own facts on the model asked about that the verdict does not rest on, nearest year first. */
export async function nearbyFacts({ readAllFacts, evidence, inquiry }: Compatibility): Promise<Fact[]> {
  const year = inquiry.items[0]?.yearFrom;
  const distance = ({ item, lastYear }: Fact): number =>
    year === undefined ? 0 : Math.max(0, (item?.yearFrom ?? year) - year, year - (lastYear ?? year));
  const shown = new Set(evidence.map(({ position }) => position));
  const others = ((await readAllFacts?.()) ?? []).filter(({ position }) => !shown.has(position));
  return newestFirst(others).sort((a, b) => distance(a) - distance(b));
}
