import type { Item, ItemMention } from '@answergraph/domains';
import { itemOfMention } from '../catalogue/variant.ts';
import { itemKey, modelKeyOf } from '../graph/fact.ts';
import { isConfident, type Settings } from '../settings/settings.ts';

export interface ItemsAsked {
  /** Empty when the words were not understood well enough. */
  readonly items: readonly Item[];
  /** The shopper named a year or the like, and no model. */
  readonly lacksModel?: boolean;
}

const maxItems = 10;

/** What a question's mentions ask about. One that may be a vehicle and was not understood spoils the whole question. */
export function itemsAsked(mentions: readonly ItemMention[], settings: Pick<Settings, 'minConfidence'>): ItemsAsked {
  const understood = mentions.flatMap((mention) =>
    mention.model !== undefined && isConfident(mention.confidence, settings) ? [{ mention, model: mention.model }] : [],
  );
  const others = mentions.filter((mention) => !understood.some((found) => found.mention === mention));
  if (understood.length === 0) {
    const isPartial = ({ model, unread }: ItemMention): boolean => model === undefined && unread.length === 0;
    return { items: [], lacksModel: others.length > 0 && others.every(isPartial) };
  }
  const named = understood.map(({ mention, model }) => itemOfMention(mention, model));
  const items = [...new Map(named.map((item) => [itemKey(item), item])).values()].filter(
    (item, _, all) => !all.some((other) => repeatsName(item, other)),
  );
  const isSpoiled = items.length > maxItems || others.some((other) => mayBeAnotherItem(other, items));
  return { items: isSpoiled ? [] : items };
}

/** As the second Gol of "I have a Gol 2012; does it fit the Gol?" */
function repeatsName(item: Item, other: Item): boolean {
  const saysMore = ({ yearFrom, attributes }: Item): boolean =>
    yearFrom !== undefined || Object.keys(attributes).length > 0;
  return modelKeyOf(item) === modelKeyOf(other) && !saysMore(item) && saysMore(other);
}

/** A stray "front" or "1.0" only leaves the question wider than it was meant; a stray year or name may be another car. */
function mayBeAnotherItem({ brand, model, yearFrom, unread }: ItemMention, items: readonly Item[]): boolean {
  if (unread.length > 0 || model !== undefined) return true;
  if (brand !== undefined && !items.some((item) => item.brand === brand)) return true;
  return yearFrom !== undefined && items.every((item) => item.yearFrom !== undefined && item.yearFrom !== yearFrom);
}
