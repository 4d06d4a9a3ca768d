import { missingIdentity, type Catalogue, type Item, type ItemMention } from '@answergraph/domains';
import { leastConfidence } from './free-text.ts';
import type { Note } from './notes.ts';
import type { ListLanguage } from './phrases.ts';
import { remarksIn } from './remarks.ts';

export interface Denied {
  readonly item: Item;
  /** It is the row's item in other years, so the row can do without those years and needs no condition. */
  readonly isYearsOfRow: boolean;
  readonly isOtherModel: boolean;
}

/** The items that "except ..." or "does not fit ..." names beside the row's `item`. Undefined unless every word was understood. */
export function readException(
  catalogue: Catalogue,
  { subject, mayNameOthers }: Extract<Note, { kind: 'exception' }>,
  item: Item | undefined,
  language: ListLanguage,
): Denied[] | undefined {
  const options = { language, domain: item?.domain, context: item && `${item.brand ?? ''} ${item.model}` };
  const named = subject.replace(/^\W*n[oa]s? /i, '');
  // A trim such as "GTI" is only read as one after a model.
  const text = item && catalogue.findItems(named, options).length === 0 ? `${item.model} ${named}` : named;
  const mentions = catalogue.findItems(text, options);
  if (mentions.length === 0 || remarksIn(catalogue, text, options).length > 0) return undefined;
  const denied = mentions.flatMap((mention) => {
    if (mention.confidence < leastConfidence || mention.unread.length > 0) return [];
    if (item && (mention.model ?? item.model) === item.model) return withinRow(catalogue, item, mention);
    const { domain, brand, model, yearFrom, yearTo, attributes } = mention;
    const rules = catalogue.domain(domain);
    if (!mayNameOthers || !model || !rules || missingIdentity(mention, rules).length > 0) return [];
    return { item: { domain, brand, model, yearFrom, yearTo, attributes }, isYearsOfRow: false, isOtherModel: true };
  });
  return denied.length === mentions.length ? denied : undefined;
}

function withinRow(catalogue: Catalogue, item: Item, mention: ItemMention): Denied | [] {
  const named = Object.entries(mention.attributes);
  if (named.length === 0 && mention.yearFrom === undefined) return [];
  const attributes = { ...item.attributes };
  for (const [name, value] of named) {
    const own = attributes[name];
    const addsToOwn = own !== undefined && catalogue.compareAttribute(item.domain, name, value, own) === 'overlapping';
    attributes[name] = addsToOwn ? `${own} ${value}` : value;
  }
  const { yearFrom, yearTo } = mention.yearFrom === undefined ? item : mention;
  return { item: { ...item, yearFrom, yearTo, attributes }, isYearsOfRow: named.length === 0, isOtherModel: false };
}
