import type { ItemMention } from '../item.ts';

/** "Does it fit the 2012?" under a title that names one model is about that model. */
export function withModelOfTitle(
  mentions: readonly ItemMention[],
  inTitle: readonly ItemMention[],
): readonly ItemMention[] {
  const [titled, ...others] = inTitle.filter(({ model }) => model !== undefined);
  if (!titled || others.some(({ model }) => model !== titled.model)) return mentions;
  const { domain, brand, model, confidence } = titled;
  const lacksOnlyModel = (mention: ItemMention): boolean =>
    mention.model === undefined && mention.unread.length === 0 && mention.yearFrom !== undefined;
  return mentions.map((mention) =>
    lacksOnlyModel(mention) && mention.domain === domain && (mention.brand ?? brand) === brand
      ? { ...mention, brand, model, confidence: Math.min(confidence, mention.confidence) }
      : mention,
  );
}
