import type { Catalogue } from '../catalogue.ts';
import type { Names, Span } from '../finding/names.ts';
import type { FindOptions } from '../finding/scene.ts';
import { accessoriesIn } from './accessories.ts';
import { deniedNamesIn } from './denied-names.ts';
import { KeyLine } from './key-line.ts';

/** A stretch of a question that its names alone would misread. */
export interface Aside extends Span {
  /**
   * denied-item: "I sold my Civic". denied-version: "it is not the 1.0".
   * accessory: "will a roof box fit on these", which asks what fits the product.
   */
  readonly kind: 'denied-item' | 'denied-version' | 'accessory';
}

/** Cheap where there is none: names are looked for only once the wording suggests one. */
export function asidesIn(catalogue: Catalogue, question: string, options: FindOptions = {}): Aside[] {
  const line = new KeyLine(question);
  let found: Names | undefined;
  const names = (): Names => (found ??= catalogue.findNames(question, options));
  return [...deniedNamesIn(question, line, names), ...accessoriesIn(line, names, options.context)];
}
