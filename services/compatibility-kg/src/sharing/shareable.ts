import { builtInDomains } from '@answergraph/domains';
import type { Fact } from '../graph/fact.ts';

/** A plain yes or no about an item that every store describes in the same terms. */
export function isShareable({ type, item }: Fact): boolean {
  const domain = builtInDomains.find(({ name }) => name === item?.domain);
  if (!item || !domain || type === 'CONDITIONAL') return false;
  return Object.keys(item.attributes).every((given) => domain.attributes.some(({ name }) => name === given));
}
