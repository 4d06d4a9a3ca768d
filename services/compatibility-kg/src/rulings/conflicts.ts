import type { Catalogue, Item } from '@answergraph/domains';
import type { InGroup } from '../graph/by-model.ts';
import { idAt, itemKey, modelKeyOf, type Fact } from '../graph/fact.ts';
import { commonYears, withYears, yearsOf } from '../graph/years.ts';
import { attributeOf, matchValue, openDetails } from '../verdict/coverage.ts';
import { decide } from '../verdict/decide.ts';
import { newestFirst } from '../verdict/finding.ts';
import { findingsByRun } from '../verdict/runs.ts';

/** An item on which a product's facts contradict each other. Worked out when asked for, and never stored. */
export interface Conflict extends InGroup {
  readonly id: string;
  readonly item: Item;
  readonly facts: readonly Fact[];
}

/** Of the facts of one product on one model. Each item whose verdict is CONFLICTING lies within one of these. */
export function conflictsAmong(catalogue: Catalogue, facts: readonly Fact[]): Conflict[] {
  const { denials = [], others = [] } = Object.groupBy(facts, ({ type }) => (type === 'NONE' ? 'denials' : 'others'));
  const [first] = denials;
  if (!first) return [];
  const overlaps = denials.flatMap((denial) => others.flatMap((other) => overlapOf(catalogue, denial, other) ?? []));
  return findingsByRun(
    overlaps,
    (item) => decide(catalogue, item, facts),
    ({ verdict, evidence }) => `${verdict} ${evidence.map(({ position }) => position).join()}`,
  )
    .filter(({ finding }) => finding.verdict === 'CONFLICTING')
    .map(({ item, finding }) => {
      const id = idAt(first.sku, item, `conflict ${itemKey(item)}`);
      return { id, sku: first.sku, modelKey: modelKeyOf(item), key: itemKey(item), item, facts: finding.evidence };
    });
}

/** The widest item that both facts cover. */
function overlapOf(catalogue: Catalogue, a: Fact, b: Fact): Item | undefined {
  if (!a.item || !b.item) return undefined;
  const years = commonYears(yearsOf(a.item, a.lastYear), yearsOf(b.item, b.lastYear));
  if (!years) return undefined;
  const item = withYears({ ...a.item, brand: a.item.brand ?? b.item.brand }, years);
  const open = openDetails(catalogue, b, item);
  if (!open) return undefined;
  const attributes = { ...item.attributes };
  for (const [name, value] of Object.entries(open)) {
    const held = attributeOf(item, name);
    // Neither of "1.0" and "8V" says all that the other does.
    const isBoth = held !== undefined && matchValue(catalogue, b.item, name, held) !== 'surely';
    attributes[name] = isBoth ? `${held} ${value}` : value;
  }
  return { ...item, attributes };
}

/** So that a hundred yeses do not push the one no off the page. */
export function bothSidesFirst(facts: readonly Fact[]): Fact[] {
  const sorted = newestFirst(facts);
  const sides = Map.groupBy(sorted, ({ type }) => type === 'NONE');
  return [...new Set([...[...sides.values()].flatMap((side) => side.slice(0, 1)), ...sorted])];
}
