import type { Item } from '@answergraph/domains';
import { itemKey } from '../graph/fact.ts';
import { eachYear, inYear, yearsOf } from '../graph/years.ts';
import { evidenceOf, type Finding } from './finding.ts';

export interface Run {
  readonly item: Item;
  readonly finding: Finding;
}

/**
 * Judges each year of some items, whose ranges are closed and may overlap, and joins neighbouring years of one version
 * whose findings have the same key.
 */
export function findingsByRun(
  items: readonly Item[],
  find: (item: Item) => Finding,
  keyOf: (finding: Finding) => string,
): Run[] {
  const versions = Map.groupBy(items, (item) => itemKey(item.yearFrom === undefined ? item : inYear(item, 0)));
  return [...versions.values()].flatMap((ranges) => {
    const [version] = ranges;
    if (!version) return [];
    if (version.yearFrom === undefined) return { item: version, finding: find(version) };
    const runs: Run[] = [];
    const years = new Set(ranges.flatMap((range) => eachYear(yearsOf(range))));
    for (const year of [...years].sort((a, b) => a - b)) {
      const item = inYear(version, year);
      const finding = find(item);
      const last = runs.at(-1);
      if (last?.item.yearTo !== year - 1 || keyOf(last.finding) !== keyOf(finding)) {
        runs.push({ item, finding });
        continue;
      }
      const evidence = evidenceOf([last.finding, finding]);
      runs[runs.length - 1] = { item: { ...last.item, yearTo: year }, finding: { ...finding, evidence } };
    }
    return runs;
  });
}
