export type Family = 'FAMILY_ENGLISH' | 'FAMILY_MULTILINGUAL';

/** For each family in which a document has vectors, the model that made them. */
export type VectorModels = Readonly<Partial<Record<Family, string>>>;

/** A document's languages pick its vector model. The first family is its own. */
export function familiesOf(languages: readonly string[], crossLanguage: boolean): [Family, ...Family[]] {
  if (languages.some((language) => language !== 'en')) return ['FAMILY_MULTILINGUAL'];
  return crossLanguage ? ['FAMILY_ENGLISH', 'FAMILY_MULTILINGUAL'] : ['FAMILY_ENGLISH'];
}
