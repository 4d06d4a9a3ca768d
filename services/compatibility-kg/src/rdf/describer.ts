import { hash } from 'node:crypto';
import type { Item } from '@answergraph/domains';
import { idOf, type Fact, type Origin } from '../graph/fact.ts';
import { eachYear } from '../graph/years.ts';
import { pairIdOfKey } from '../learning/pair.ts';
import type { StoredPair } from '../learning/stored-pairs.ts';
import type { ProductRow } from '../products/read-products.ts';
import { classOfDomain, propertyOfAttribute } from './ontology.ts';
import type { Slice } from './slices.ts';
import { iri, literal, type Description, type Term } from './terms.ts';

const classOfType = {
  FULL: 'ag:FullCompatibility',
  NONE: 'ag:NoCompatibility',
  CONDITIONAL: 'ag:ConditionalCompatibility',
} as const;
const classOfSource = { CONVERSATION: 'ag:Conversation', LIST: 'ag:List', ENTERED: 'ag:Entry' } as const;

/** Forgetting only makes a description come twice, which says nothing new. */
const maxRemembered = 200_000;

export function productIri(storeId: string, sku: string): Term {
  return iri('store', storeId, 'product', sku);
}

/** Puts a store's rows into the ontology's terms. Items and sources that many facts share are described once. */
export class Describer {
  readonly #storeId: string;
  readonly #described = new Set<string>();

  constructor(storeId: string) {
    this.#storeId = storeId;
  }

  describe({ products, facts, pairs }: Slice): Description[] {
    if (this.#described.size > maxRemembered) this.#described.clear();
    const descriptions: Description[] = [];
    const isNew = (key: string): boolean => this.#described.size < this.#described.add(key).size;
    const itemOf = ({ item, lastYear }: Fact): Term => {
      if (!item) return 'ag:AnyItem';
      const digest = hash('sha256', JSON.stringify([item, lastYear]), 'base64url').slice(0, 22);
      const subject = iri('item', digest);
      if (isNew(digest)) descriptions.push(describeItem(subject, item, lastYear));
      return subject;
    };
    const sourceOf = (origin: Origin): Term => {
      const subject = iri('store', origin.storeId, origin.source.toLowerCase(), origin.key);
      if (isNew(String(origin.id))) descriptions.push(describeSource(subject, origin, pairs.get(origin.key)));
      return subject;
    };

    const rows = new Map(products.map((row) => [row.sku, row]));
    const factsBySku = Map.groupBy(facts, ({ sku }) => sku);
    for (const sku of new Set([...rows.keys(), ...factsBySku.keys()])) {
      const compatibilities = (factsBySku.get(sku) ?? []).map((fact) =>
        this.#describeFact(fact, itemOf(fact), fact.origin && sourceOf(fact.origin)),
      );
      descriptions.push(this.#describeProduct(sku, rows.get(sku), compatibilities));
      for (const compatibility of compatibilities) descriptions.push(compatibility);
    }
    return descriptions;
  }

  #describeProduct(sku: string, row: ProductRow | undefined, compatibilities: readonly Description[]): Description {
    return {
      subject: productIri(this.#storeId, sku),
      properties: [
        ['a', 'ag:Product'],
        ['ag:soldBy', iri('store', this.#storeId)],
        ...values({ sku, title: row?.title, gtin: row?.gtin, category: row?.category, active: row?.active !== 0 }),
        ...compatibilities.map(({ subject }) => ['ag:hasCompatibility', subject] as const),
      ],
    };
  }

  #describeFact(fact: Fact, item: Term, source: Term | undefined): Description {
    return {
      subject: iri('store', this.#storeId, 'fact', idOf(fact)),
      properties: [
        ['a', classOfType[fact.type]],
        ['ag:compatibleWith', item],
        ...(source ? [['ag:statedIn', source] as const] : []),
        ...values({ condition: fact.condition, line: fact.line }),
      ],
    };
  }
}

function describeItem(subject: Term, item: Item, lastYear: number | undefined): Description {
  const { domain, brand, model, yearFrom, yearTo, attributes } = item;
  const years = yearFrom === undefined || lastYear === undefined ? [] : eachYear({ from: yearFrom, to: lastYear });
  return {
    subject,
    properties: [
      ['a', classOfDomain(domain)],
      ...values({ brand, model, yearFrom, yearTo }),
      ...years.map((year) => ['ag:year', literal(year)] as const),
      ...Object.entries(attributes).map(([name, value]) => [propertyOfAttribute(name), literal(value)] as const),
    ],
  };
}

function describeSource(subject: Term, { source, key, statedAt }: Origin, pair: StoredPair | undefined): Description {
  const own = {
    CONVERSATION: { key: pairIdOfKey(key), question: pair?.question, answer: pair?.answer },
    LIST: { key },
    ENTERED: {},
  }[source];
  return {
    subject,
    properties: [['a', classOfSource[source]], ...values({ statedAt: new Date(statedAt), ...own })],
  };
}

function values(named: Record<string, Parameters<typeof literal>[0] | null | undefined>): Description['properties'] {
  const properties: [Term, Term][] = [];
  for (const name in named) if (named[name] != null) properties.push([`ag:${name}`, literal(named[name])]);
  return properties;
}
