import { asidesIn, withModelOfTitle, type Catalogue } from '@answergraph/domains';
import { checkQuestion, Fault, type Caller } from '@answergraph/service';
import { isBuiltInDomain } from '../catalogue/catalogues.ts';
import { checkItem, noSuchDomain, resolveItem, type ItemInput } from '../catalogue/item-input.ts';
import { hasVariant } from '../catalogue/variant.ts';
import type { Graph } from '../graph.ts';
import { asksAboutFit } from '../learning/claims-of-reading.ts';
import { productOf } from '../products/read-products.ts';
import { languageOfQuestion } from '../replies/language-of-question.ts';
import { checkLanguage, type Language } from '../replies/language.ts';
import type { Settings } from '../settings/settings.ts';
import { itemsAsked, type ItemsAsked } from './items-asked.ts';

/** What a shopper asks about, read once for any number of products. */
export interface Inquiry extends ItemsAsked {
  readonly caller: Caller;
  readonly settings: Settings;
  readonly catalogue: Catalogue;
  readonly language: Language;
}

export interface InquiryInput {
  /** The product that the shopper is looking at; its title may say what the question leaves out. */
  readonly sku?: string | undefined;
  readonly item?: ItemInput | null | undefined;
  readonly question?: string | null | undefined;
  readonly language?: string | null | undefined;
}

/** Reads an item, or a question by its names alone: no model runs, and mostly no other service is called. */
export async function inquire(graph: Graph, caller: Caller, input: InquiryInput): Promise<Inquiry> {
  const { sku, item, question } = input;
  const wanted = checkLanguage(input.language, ['input', 'language']);
  const settings = await graph.settingsOf(caller.storeId);
  if (item != null && question == null) {
    const reading = await readItem(graph, caller, item, ['input', 'item']);
    return { caller, settings, language: wanted ?? settings.language, ...reading };
  }
  if (question != null && item == null) {
    const spoken = languageOfQuestion(checkQuestion(question, ['input', 'question']), settings.language);
    const reading = await readWords(graph, { caller, settings, language: spoken }, question, sku);
    return { caller, settings, language: wanted ?? spoken, ...reading };
  }
  throw new Fault('INVALID_INPUT', 'Give exactly one of `item` and `question`.', { field: ['input'] });
}

/** For a question that may be about anything, which takes nlu's classifier. */
export async function isAboutFit(
  { database, settingsOf, reading: nlu }: Graph,
  caller: Caller,
  { sku, question }: { readonly sku: string; readonly question: string },
): Promise<boolean> {
  const productTitle = (await productOf(database.query, caller.storeId, sku))?.title ?? undefined;
  const { reading } = await nlu.readQuestion(caller, { text: checkQuestion(question, ['question']), productTitle });
  return asksAboutFit(reading, await settingsOf(caller.storeId));
}

type Reading = ItemsAsked & Pick<Inquiry, 'catalogue'>;

export async function readItem(
  { catalogues }: Graph,
  caller: Caller,
  input: ItemInput,
  field: readonly string[],
): Promise<Reading> {
  checkItem(input, field);
  const { catalogue, reading } = await catalogues.read(
    caller,
    (atHand) => resolveItem(atHand, input),
    (resolved) => resolved?.known === true && isBuiltInDomain(resolved.item.domain),
  );
  if (reading) return { catalogue, items: [reading.item] };
  if (input.domain?.trim()) throw noSuchDomain(catalogue, input.domain, field);
  // No fact names such an item, but a universal product fits it.
  return {
    catalogue,
    items: [{ domain: 'unknown', brand: input.brand ?? undefined, model: input.model, attributes: {} }],
  };
}

async function readWords(
  { catalogues, database }: Graph,
  { caller, settings, language }: Pick<Inquiry, 'caller' | 'settings' | 'language'>,
  question: string,
  sku: string | undefined,
): Promise<Reading> {
  const product = sku === undefined ? undefined : await productOf(database.query, caller.storeId, sku);
  const context = product?.title ?? undefined;
  const { catalogue, reading } = await catalogues.read(
    caller,
    (atHand): ItemsAsked => {
      if (asidesIn(atHand, question, { language, context }).length > 0) return { items: [] };
      const mentions = atHand.findItems(question, { language, context, gather: true });
      const asked = itemsAsked(mentions, settings);
      if (!asked.lacksModel || !context) return asked;
      return itemsAsked(withModelOfTitle(mentions, atHand.findItems(context, { language })), settings);
    },
    ({ items }) => items.length > 0 && items.every((item) => isBuiltInDomain(item.domain) && !hasVariant(item)),
  );
  return { catalogue, ...reading };
}
