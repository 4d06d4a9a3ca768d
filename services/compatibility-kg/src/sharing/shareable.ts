import { builtInDomains, nameKey } from '@answergraph/domains';
import type { Fact } from '../graph/fact.ts';

/** A plain yes or no about an item, in no words but those of the built-in catalogue, which all stores have. */
export function isShareable({ type, item }: Fact): boolean {
  const domain = builtInDomains.find(({ name }) => name === item?.domain);
  if (!item || !domain || type === 'CONDITIONAL') return false;
  return Object.entries(item.attributes).every(([given, text]) => {
    const values = domain.attributes.find(({ name }) => name === given)?.values ?? [];
    const known = new Set(values.flatMap(({ value }) => wordsOf(value)));
    return wordsOf(text).every((word) => known.has(word));
  });
}

function wordsOf(text: string): string[] {
  return text.split(/[\s/]+/).map(nameKey);
}
