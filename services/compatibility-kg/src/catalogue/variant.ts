import type { Item, ItemMention } from '@answergraph/domains';
import { hasRole, type Caller } from '@answergraph/service';

/**
 * The attribute that holds words beside a model's name that nobody could read. Keeping them keeps a fact as narrow as
 * it was said. They are a shopper's own, so they are shown to no other shopper.
 */
export const variant = 'variant';

export function itemOfMention(mention: ItemMention, model: string): Item {
  const { domain, brand, yearFrom, yearTo, attributes, unread } = mention;
  const words = unread.join(' ');
  return {
    domain,
    brand,
    model,
    yearFrom,
    yearTo,
    attributes: words ? { ...attributes, [variant]: words } : attributes,
  };
}

export function hasVariant(item: Item | undefined): boolean {
  return item?.attributes[variant] !== undefined;
}

export function withoutVariant(item: Item): Item {
  const { [variant]: _, ...attributes } = item.attributes;
  return { ...item, attributes };
}

/** The item of a fact, whose variant another shopper typed. */
export function itemShownTo(caller: Caller, item: Item): Item {
  if (!hasVariant(item) || hasRole(caller, 'PARTNER')) return item;
  return { ...item, attributes: { ...item.attributes, [variant]: '…' } };
}
