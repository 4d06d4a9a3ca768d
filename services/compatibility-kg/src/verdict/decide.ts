import { nameKey, type Catalogue, type Item } from '@answergraph/domains';
import { hasVariant, variant, withoutVariant } from '../catalogue/variant.ts';
import type { Fact } from '../graph/fact.ts';
import { eachYear, yearsOf } from '../graph/years.ts';
import { attributeOf, covers, isNarrower, openDetails, type Details } from './coverage.ts';
import { missingAttribute, needsDetail, unknown, type Finding, type MissingAttribute } from './finding.ts';

/** A fact that would cover the item if the shopper named these details too. */
interface Narrower {
  readonly fact: Fact;
  readonly open: Details;
}

/** The verdict of one product's facts on an item of one model year, or of none. */
export function decide(catalogue: Catalogue, asked: Item, facts: readonly Fact[]): Finding {
  const item = hasVariant(asked) ? explainVariant(catalogue, asked, facts) : asked;
  if (!item) return unknown;

  const covering: Fact[] = [];
  const narrower: Narrower[] = [];
  for (const fact of facts) {
    const open = openDetails(catalogue, fact, item);
    if (!open) continue;
    if (Object.keys(open).length === 0) covering.push(fact);
    // A yes that rests on another shopper's words cannot be offered to this one.
    else if (fact.type !== 'FULL' || !(variant in open)) narrower.push({ fact, open });
  }
  if (covering.length === 0) return fromNarrowerFacts(catalogue, item, narrower);

  const standing = covering.filter((fact) => !covering.some((other) => isException(catalogue, other, fact)));
  const denials = standing.filter(({ type }) => type === 'NONE').length;
  if (denials > 0 && denials < standing.length) return { ...unknown, verdict: 'CONFLICTING', evidence: standing };

  const conditions = new Map(standing.flatMap(({ condition }) => (condition ? [[nameKey(condition), condition]] : [])));
  const castsDoubt = (fact: Fact): boolean => {
    if (fact.type === 'NONE') return denials === 0 && !standing.some((other) => quotesException(other, fact));
    return denials > 0 || (fact.condition !== undefined && !conditions.has(nameKey(fact.condition)));
  };
  const doubts = narrower.filter(({ fact }) => castsDoubt(fact));
  if (doubts.length > 0) return needsDetail(whatToAsk(doubts), [...standing, ...doubts.map(({ fact }) => fact)]);

  const yes = conditions.size > 0 ? 'FITS_WITH_CONDITIONS' : 'FITS';
  return {
    ...unknown,
    verdict: denials > 0 ? 'DOES_NOT_FIT' : yes,
    conditions: [...conditions.values()],
    evidence: standing,
  };
}

/** A list's row with the note "except hybrid" gives a condition that quotes the note, and a no for the hybrid. */
function quotesException(yes: Fact, no: Fact): boolean {
  return (
    yes.type === 'CONDITIONAL' && yes.line !== undefined && yes.line === no.line && yes.origin?.id === no.origin?.id
  );
}

/** Words that the catalogue could not read count only when a fact names the same: a list's own name for a trim, say. */
function explainVariant(catalogue: Catalogue, asked: Item, facts: readonly Fact[]): Item | undefined {
  if (facts.some((fact) => namesVariantOf(fact, asked) && covers(catalogue, fact, asked))) return asked;
  const plain = withoutVariant(asked);
  for (const fact of facts) {
    for (const [name, value] of Object.entries(fact.item?.attributes ?? {})) {
      const words = `${attributeOf(plain, name) ?? ''} ${attributeOf(asked, variant)}`;
      if (name === variant || nameKey(value) !== nameKey(words)) continue;
      const explained = { ...plain, attributes: { ...plain.attributes, [name]: value } };
      if (openDetails(catalogue, fact, explained)) return explained;
    }
  }
  return undefined;
}

function namesVariantOf({ item }: Fact, asked: Item): boolean {
  const words = item?.attributes[variant];
  return words !== undefined && nameKey(words) === nameKey(asked.attributes[variant] ?? '');
}

/**
 * A narrower no is an exception to a general yes. A narrower yes is one to a general no only when whoever said it knew
 * of the no; otherwise the two conflict, since a wrong yes costs more than a wrong no.
 */
function isException(catalogue: Catalogue, narrow: Fact, general: Fact): boolean {
  if ((narrow.type === 'NONE') === (general.type === 'NONE')) return false;
  if (!isNarrower(catalogue, narrow.item, general.item)) return false;
  if (narrow.type === 'NONE') return true;
  if (!narrow.origin || !general.origin) return false;
  if (narrow.origin.id === general.origin.id) return true;
  return (
    narrow.origin.source === 'ENTERED' && (general.origin.source === 'LIST' || general.statedAt <= narrow.statedAt)
  );
}

function fromNarrowerFacts(catalogue: Catalogue, item: Item, narrower: readonly Narrower[]): Finding {
  if (narrower.every(({ open }) => variant in open)) return unknown;
  const evidence = narrower.map(({ fact }) => fact);
  const identity = ['year', ...(catalogue.domain(item.domain)?.identifiedBy ?? [])];
  const isIdentified = narrower.every(({ open }) => !identity.some((name) => Object.hasOwn(open, name)));
  if (!isIdentified || evidence.some(({ type }) => type !== 'FULL')) return needsDetail(whatToAsk(narrower), evidence);
  return { ...unknown, verdict: 'FITS_WITH_CONDITIONS', versions: widestVersions(narrower), evidence };
}

/** "Engine 1.0" makes "engine 1.0 and trim LX" needless. */
function widestVersions(narrower: readonly Narrower[]): Details[] {
  const versions = [...new Map(narrower.map(({ open }) => [JSON.stringify(open), open])).values()];
  const implies = (a: Details, b: Details): boolean => Object.entries(b).every(([name, value]) => a[name] === value);
  return versions.filter((version) => !versions.some((other) => other !== version && implies(version, other)));
}

/** The year comes first and alone, because it decides which of the other details matter. */
function whatToAsk(narrower: readonly Narrower[]): MissingAttribute[] {
  const dated = narrower.filter(({ open }) => 'year' in open);
  if (dated.length > 0) {
    const years = dated.flatMap(({ fact }) => eachYear(yearsOf(fact.item, fact.lastYear)));
    return [missingAttribute('year', years.map(String))];
  }
  const details = narrower.flatMap(({ open }) => Object.entries(open));
  return [...Map.groupBy(details, ([name]) => name)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, named]) => missingAttribute(name, name === variant ? [] : named.map(([, value]) => value)));
}
