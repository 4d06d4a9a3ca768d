import { nameKey } from '@answergraph/domains';
import { readPage, type Page, type PageArguments } from '@answergraph/service';
import { z } from 'zod';
import { optionalText } from '../catalogue/item-input.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import type { Graph } from '../graph.ts';
import { inGroupOrder, type InGroup } from '../graph/by-model.ts';
import { bySku, productOf } from '../products/read-products.ts';
import { checkLanguage } from '../replies/language.ts';
import { settingsOf } from '../settings/settings.ts';
import type { Compatibility } from '../verdict/compatibility.ts';
import { inquire, readItem } from '../verdict/inquiry.ts';
import { itemsThatFit } from './items-that-fit.ts';
import { brandsOffered, modelsOffered, yearsOffered, type MenuEntry, type Window } from './menus.ts';
import { productsThatFit } from './products-that-fit.ts';

export function browsingResolvers(graph: Graph): Resolvers {
  const db = graph.database.query;
  return {
    Query: {
      productsThatFit: async (_, { input, ...page }, { caller }) => {
        const category = optionalText(input.category, ['input', 'category']);
        const inquiry = await inquire(graph, caller, input);
        return readPage<Compatibility, string>(page, bySku, (limit, after = '') =>
          productsThatFit(db, inquiry, category && nameKey(category), { after, limit }),
        );
      },
      fitmentBrands: (_, { domain, ...page }, { caller }) =>
        readMenu(page, (window) => brandsOffered(db, caller.storeId, domain, window)),
      fitmentModels: (_, { domain, brand, ...page }, { caller }) =>
        readMenu(page, (window) => modelsOffered(db, caller.storeId, { domain, brand: brand ?? undefined }, window)),
      fitmentYears: async (_, { domain, brand, model, ...page }, { caller }) => {
        const [item] = (await readItem(graph, caller, { domain, brand, model }, [])).items;
        const years = item ? await yearsOffered(db, caller.storeId, item) : [];
        return readPage(page, { position: z.int(), positionOf: (year: number) => year }, (limit, after = Infinity) =>
          Promise.resolve(years.filter((year) => year < after).slice(0, limit)),
        );
      },
    },
    Product: {
      fits: async ({ sku }, { language, ...page }, { caller }) => {
        const wanted = checkLanguage(language, ['language']);
        const settings = await settingsOf(db, caller.storeId);
        const catalogue = await graph.catalogues.recent(caller);
        const asker = { caller, settings, catalogue, language: wanted ?? settings.language };
        return readPage<Compatibility & InGroup, InGroup>(page, inGroupOrder, (limit, after) =>
          itemsThatFit(db, asker, sku, { after, limit }),
        );
      },
    },
    Compatibility: {
      alternatives: ({ verdict, sku, inquiry }, page) =>
        readPage<Compatibility, string>(page, bySku, async (limit, after = '') => {
          const product = verdict === 'DOES_NOT_FIT' ? await productOf(db, inquiry.caller.storeId, sku) : undefined;
          return product?.categoryKey ? productsThatFit(db, inquiry, product.categoryKey, { after, limit }) : [];
        }),
    },
  };
}

async function readMenu(page: PageArguments, fetch: (window: Window) => Promise<MenuEntry[]>): Promise<Page<string>> {
  const byKey = { position: z.string(), positionOf: ({ key }: MenuEntry) => key };
  const { nodes, pageInfo } = await readPage(page, byKey, (limit, after = '') => fetch({ after, limit }));
  return { nodes: nodes.map(({ name }) => name), pageInfo };
}
