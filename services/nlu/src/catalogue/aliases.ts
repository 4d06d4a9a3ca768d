import { builtInCatalogue, nameKey, type CatalogueModel } from '@answergraph/domains';

/** The built-in model that a name, and nothing more, stands for. */
export function builtInModel({ domain, brand, model }: CatalogueModel): CatalogueModel | undefined {
  const { item, known } = builtInCatalogue().resolveItem({ domain, brand, model }) ?? {};
  if (!item || !known || Object.keys(item.attributes).length > 0) return undefined;
  return { domain, brand: item.brand, model: item.model };
}

/** An alias that names another built-in model would turn one real model into another. */
export function takenAlias(given: CatalogueModel): { index: number; reason: string } | undefined {
  const own = nameKey((builtInModel(given) ?? given).model);
  for (const [index, alias] of (given.aliases ?? []).entries()) {
    const other = builtInModel({ domain: given.domain, model: alias });
    if (!other || nameKey(other.model) === own) continue;
    const name = [other.brand, other.model].filter(Boolean).join(' ');
    return { index, reason: `The alias "${alias}" already names the ${name}.` };
  }
  return undefined;
}
