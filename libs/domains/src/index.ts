export { asidesIn, type Aside } from './asides/aside.ts';
export { builtInCatalogue } from './built-in/catalogue.ts';
export { builtInDomains } from './built-in/domains.ts';
export type { Catalogue } from './catalogue.ts';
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
export { shortenings } from './names/typos.ts';
export { isOrdinary, languages, type Language } from './names/words.ts';
export { specification } from './structured/catalogue-cells.ts';
export type { ItemInput, ResolvedItem } from './structured/resolve-item.ts';
export { isOpenEnd, parseYears } from './years/year-cell.ts';
