import type { Item } from '@answergraph/domains';
import { checkName, counter, type Caller } from '@answergraph/service';
import type { Graph } from '../graph.ts';
import { everyModel, modelKeyOf, type Fact } from '../graph/fact.ts';
import { factsAbout, selectFacts } from '../graph/read-facts.ts';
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
  /** The product's facts on the models asked about, whatever they say. */
  readonly facts?: readonly Fact[];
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
  let facts: Fact[] = [];
  if (items.length > 0 && skus.length > 0) {
    const modelKeys = [...new Set(items.map(modelKeyOf))];
    facts = await factsAbout(db, caller.storeId, skus, [...modelKeys, everyModel]);
    if (settings.shareFacts) facts = facts.concat(await sharedFactsAbout(db, caller.storeId, skus, modelKeys));
  }
  const askable = inquiry.lacksModel ? await skusWithFacts(db, caller.storeId, skus) : undefined;
  const factsBySku = Map.groupBy(facts, ({ sku }) => sku);
  return skus.map((sku) => {
    if (askable?.has(sku)) return about(inquiry, sku, needsDetail([missingAttribute('model', [])], []));
    return compatibilityOf(inquiry, sku, factsBySku.get(sku) ?? []);
  });
}

function compatibilityOf(inquiry: Inquiry, sku: string, facts: readonly Fact[]): Compatibility {
  const { catalogue, items } = inquiry;
  const parts = items.map((item) => about({ ...inquiry, items: [item] }, sku, judge(catalogue, item, facts), item));
  const [only] = parts;
  if (only && parts.length === 1) return { ...only, facts };
  return { ...about(inquiry, sku, judgeSeveral(items, parts)), parts, facts };
}

export function about(inquiry: Inquiry, sku: string, finding: Finding, item?: Item): Compatibility {
  return { ...finding, sku, item, parts: [], inquiry };
}

/** Asking a shopper for the model is of use only if there is something to look up with it. */
async function skusWithFacts(db: Reader, storeId: string, skus: readonly string[]): Promise<Set<string>> {
  const found = new Set<string>();
  for (const sku of new Set(skus)) {
    if (await selectFacts(db, storeId).where('facts.sku', '=', sku).limit(1).executeTakeFirst()) found.add(sku);
  }
  return found;
}
