import type { Item } from '@answergraph/domains';
import { checkName, counter, type Caller } from '@answergraph/service';
import type { Graph } from '../graph.ts';
import { everyModel, modelKeyOf, type Fact } from '../graph/fact.ts';
import { factsAbout, selectFacts } from '../graph/read-facts.ts';
import { allYears, yearsOf } from '../graph/years.ts';
import { sharedFactsAbout } from '../sharing/shared-facts.ts';
import type { Reader } from '../tables.ts';
import { missingAttribute, needsDetail, unknown, type Finding } from './finding.ts';
import { inquire, isAboutFit, type Inquiry, type InquiryInput } from './inquiry.ts';
import { judge, judgeSeveral } from './judge.ts';

export interface Compatibility extends Finding {
  readonly sku: string;
  readonly item: Item | undefined;
  /** The verdict on each item, when a question names several. */
  readonly parts: readonly Compatibility[];
  readonly inquiry: Inquiry;
  /** Reads the store's facts on the product and the models asked about, whatever their years. */
  readonly readAllFacts?: () => Promise<readonly Fact[]>;
}

const countVerdict = counter('verdicts', 'Verdicts on a single product.', 'verdict');

export async function checkCompatibility(
  graph: Graph,
  caller: Caller,
  input: InquiryInput & { readonly sku: string; readonly isRecheck?: boolean },
): Promise<Compatibility> {
  const sku = checkName(input.sku, ['input', 'sku']);
  const inquiry = await inquire(graph, caller, input);
  const [found = about(inquiry, sku, unknown)] = await lookUp(graph.database.query, inquiry, [sku]);
  if (input.isRecheck) return found;
  countVerdict(found.verdict);
  if (found.verdict === 'UNKNOWN')
    for (const item of inquiry.items) graph.openQuestions.count(caller.storeId, sku, item);
  return found;
}

/** Undefined when the question is not about fit. */
export async function checkIfAboutFit(
  graph: Graph,
  caller: Caller,
  input: { readonly sku: string; readonly question: string },
): Promise<Compatibility | undefined> {
  return (await isAboutFit(graph, caller, input)) ? checkCompatibility(graph, caller, input) : undefined;
}

/** One for each SKU, in order. */
export async function lookUp(db: Reader, inquiry: Inquiry, skus: readonly string[]): Promise<Compatibility[]> {
  const { caller, settings, items } = inquiry;
  const modelKeys = [...new Set(items.map(modelKeyOf))];
  const ownKeys = [...modelKeys, everyModel];
  let facts: Fact[] = [];
  if (items.length > 0 && skus.length > 0) {
    facts = await factsAbout(db, caller.storeId, skus, ownKeys, items.length === 1 ? yearsOf(items[0]) : allYears);
    if (settings.shareFacts) facts = facts.concat(await sharedFactsAbout(db, caller.storeId, skus, modelKeys));
  }
  const askable = inquiry.lacksModel ? await skusWithFacts(db, caller.storeId, skus) : undefined;
  const factsBySku = bySku(facts);
  let allFacts: Promise<Map<string, Fact[]>> | undefined;
  return skus.map((sku) => {
    if (askable?.has(sku)) return about(inquiry, sku, needsDetail([missingAttribute('model', [])], []));
    if (items.length === 0) return about(inquiry, sku, unknown);
    const readAllFacts = async (): Promise<Fact[]> =>
      (await (allFacts ??= factsAbout(db, caller.storeId, skus, ownKeys).then(bySku))).get(sku) ?? [];
    return Object.assign(compatibilityOf(inquiry, sku, factsBySku.get(sku) ?? []), { readAllFacts });
  });
}

function bySku(facts: readonly Fact[]): Map<string, Fact[]> {
  return Map.groupBy(facts, ({ sku }) => sku);
}

function compatibilityOf(inquiry: Inquiry, sku: string, facts: readonly Fact[]): Compatibility {
  const { catalogue, items } = inquiry;
  const [only] = items;
  if (only && items.length === 1) return about(inquiry, sku, judge(catalogue, only, facts), only);
  const parts = items.map((item) => compatibilityOf({ ...inquiry, items: [item] }, sku, facts));
  return { ...about(inquiry, sku, judgeSeveral(items, parts)), parts };
}

export function about(inquiry: Inquiry, sku: string, finding: Finding, item?: Item): Compatibility {
  const { verdict, conditions, versions, missing, evidence } = finding;
  return { verdict, conditions, versions, missing, evidence, sku, item, parts: [], inquiry };
}

/** Asking a shopper for the model is of use only if there is something to look up with it. */
async function skusWithFacts(db: Reader, storeId: string, skus: readonly string[]): Promise<Set<string>> {
  const found = new Set<string>();
  for (const sku of new Set(skus)) {
    if (await selectFacts(db, storeId).where('facts.sku', '=', sku).limit(1).executeTakeFirst()) found.add(sku);
  }
  return found;
}
