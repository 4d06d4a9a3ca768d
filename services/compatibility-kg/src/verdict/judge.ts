import type { Catalogue, Item } from '@answergraph/domains';
import { withoutVariant } from '../catalogue/variant.ts';
import { lastYearOf, type Fact } from '../graph/fact.ts';
import { eachYear, inYear, yearsOf } from '../graph/years.ts';
import { isShareable } from '../sharing/shareable.ts';
import { attributeOf } from './coverage.ts';
import { decide } from './decide.ts';
import {
  evidenceOf,
  gistOf,
  missingAttribute,
  needsDetail,
  unknown,
  type Finding,
  type MissingAttribute,
} from './finding.ts';

/** The verdict on an item. A range of years gets one only when each of its years gets the same. */
export function judge(catalogue: Catalogue, item: Item, facts: readonly Fact[]): Finding {
  if (item.yearFrom === undefined || item.yearFrom === item.yearTo) return ownBeforeShared(catalogue, item, facts);
  const years = eachYear(yearsOf(item, lastYearOf(item, Date.now())));
  const findings = years.map((year) => ownBeforeShared(catalogue, inYear(item, year), facts));
  const evidence = evidenceOf(findings);
  if (findings.some(({ verdict }) => verdict === 'CONFLICTING'))
    return { ...unknown, verdict: 'CONFLICTING', evidence };
  if (new Set(findings.map(gistOf)).size <= 1) return { ...(findings[0] ?? unknown), evidence };
  const known = years.filter((_, index) => findings[index]?.verdict !== 'UNKNOWN');
  return needsDetail([missingAttribute('year', known.map(String))], evidence);
}

function ownBeforeShared(catalogue: Catalogue, item: Item, facts: readonly Fact[]): Finding {
  const { own = [], shared = [] } = Object.groupBy(facts, ({ origin }) => (origin ? 'own' : 'shared'));
  const finding = decide(catalogue, item, own);
  if (finding.verdict !== 'UNKNOWN' || shared.length === 0) return finding;
  // Another store's condition cannot be passed on, and its yes must not be passed on without it.
  const borrowed = decide(catalogue, item, shared);
  return borrowed.evidence.every(isShareable) ? borrowed : unknown;
}

/** A question that names several items gets no verdict until the shopper says which one is meant. */
export function judgeSeveral(items: readonly Item[], findings: readonly Finding[]): Finding {
  if (findings.every(({ verdict }) => verdict === 'UNKNOWN')) return unknown;
  return needsDetail([whatTellsApart(items)], evidenceOf(findings));
}

function whatTellsApart(items: readonly Item[]): MissingAttribute {
  const attributes = new Set(items.flatMap((item) => Object.keys(withoutVariant(item).attributes)));
  const models = missingAttribute(
    'model',
    items.map(({ model }) => model),
  );
  const candidates = [
    models,
    missingAttribute(
      'year',
      items.flatMap(({ yearFrom }) => (yearFrom === undefined ? [] : String(yearFrom))),
    ),
    ...[...attributes].map((name) =>
      missingAttribute(
        name,
        items.flatMap((item) => attributeOf(item, name) ?? []),
      ),
    ),
  ];
  return candidates.find(({ options }) => options.length > 1) ?? models;
}
