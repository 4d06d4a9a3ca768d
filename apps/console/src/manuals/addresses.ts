import type { PlaceFragment } from '../generated/operations.ts';
import { address } from '../ui/address.ts';

export function placeAddress({ document, version, position, span }: PlaceFragment): string {
  return address('/manuals/read', { key: document.key, version, at: position, ...span });
}
