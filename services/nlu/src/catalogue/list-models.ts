import { nameKey, type Catalogue, type CatalogueModel } from '@answergraph/domains';
import { readPage, type Page, type PageArguments } from '@answergraph/service';
import { z } from 'zod';
import { modelKey, type OwnModel } from './additions.ts';

interface ListedModel extends OwnModel {
  readonly key: string;
  readonly isOwn: boolean;
  /** The keys of all that a search may hit. */
  readonly searchable: readonly string[];
}

export interface ModelFilter extends PageArguments {
  readonly domain: string;
  readonly search?: string | null | undefined;
  readonly ownOnly: boolean;
}

const sortedModels = new WeakMap<Catalogue, Map<string, readonly ListedModel[]>>();

function sortModels(catalogue: Catalogue, own: readonly CatalogueModel[], domain: string): ListedModel[] {
  const ownModels = own.filter((model) => model.domain === domain);
  const ownKeys = new Set(ownModels.map(modelKey));
  return [...Map.groupBy([...catalogue.models(domain), ...ownModels], modelKey)]
    .flatMap(([key, [first, ...others]]) => {
      if (!first) return [];
      const aliases = [...new Set([first, ...others].flatMap((model) => model.aliases ?? []))];
      const searchable = [key.replace(' ', ''), ...aliases.map(nameKey)];
      return [{ ...first, aliases, key, isOwn: ownKeys.has(key), searchable }];
    })
    .sort((a, b) => (a.key < b.key ? -1 : 1));
}

export function listModels(
  catalogue: Catalogue,
  own: readonly CatalogueModel[],
  { domain, search, ownOnly, ...page }: ModelFilter,
): Promise<Page<ListedModel>> {
  const byDomain = sortedModels.get(catalogue) ?? new Map<string, readonly ListedModel[]>();
  const models = byDomain.get(domain) ?? sortModels(catalogue, own, domain);
  sortedModels.set(catalogue, byDomain.set(domain, models));
  const wanted = nameKey(search ?? '');
  return readPage<ListedModel, string>(
    page,
    { position: z.string(), positionOf: ({ key }) => key },
    (limit, after = '') =>
      Promise.resolve(
        models
          .values()
          .filter(({ key, isOwn }) => key > after && (isOwn || !ownOnly))
          .filter(({ searchable }) => searchable.some((name) => name.includes(wanted)))
          .take(limit)
          .toArray(),
      ),
  );
}
