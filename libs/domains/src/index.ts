export { asidesIn, type Aside } from './asides/aside.ts';
export { builtInCatalogue } from './built-in/catalogue.ts';
export { builtInDomains } from './built-in/domains.ts';
export type { Catalogue, CatalogueAdditions } from './catalogue.ts';
export {
  catalogueModelSchema,
  domainSchema,
  maxAliases,
  missingIdentity,
  type CatalogueModel,
  type Domain,
} from './domain.ts';
export type { Description, Names, Span } from './finding/names.ts';
export { withModelOfTitle } from './finding/title.ts';
export type { FindOptions } from './finding/scene.ts';
export type { Entity, Item, ItemMention } from './item.ts';
export { nameKey } from './names/tokens.ts';
export { isOrdinary, languages, type Language } from './names/words.ts';
export type { Comparison } from './structured/attribute-values.ts';
export { specification } from './structured/catalogue-cells.ts';
export type { ItemInput, ResolvedItem } from './structured/resolve-item.ts';
export { isOpenEnd, parseYears, type YearRange } from './years/year-cell.ts';
