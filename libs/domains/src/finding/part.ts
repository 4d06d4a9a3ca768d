import type { Years } from '../years/year-phrase.ts';

/** How sure a reading is. Callers trust 0.8 and more unless a store says otherwise. */
export const confidence = { certain: 0.99, clear: 0.95, likely: 0.88, doubtful: 0.6 } as const;

/** A piece of an item's description: the tokens from `from` up to `to`. */
export interface Part {
  /** "unread" is a word that belongs to the description and is not understood. */
  readonly kind: 'brand' | 'model' | 'year' | 'attribute' | 'unread';
  readonly domain: string;
  readonly value: string;
  readonly from: number;
  readonly to: number;
  readonly confidence: number;
  readonly brand?: string | undefined;
  readonly attribute?: string | undefined;
  readonly group?: string | undefined;
  readonly years?: Years;
}
