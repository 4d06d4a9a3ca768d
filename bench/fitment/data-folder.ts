import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { waitUntilReady } from '@answergraph/cli';
import { Client } from '@answergraph/client';
import { importList, upsertProducts } from '@answergraph/e2e/fitment';
import { createKey, Server } from '@answergraph/e2e/processes';
import { generateFits, listHeader, rowOf, type Fit } from './parts-catalogue.ts';

export const paperSize = 347_482;

export interface Shop {
  readonly data: string;
  readonly storeId: string;
  readonly storefrontKey: string;
  /** Spread evenly over all that were imported. */
  readonly sample: readonly Fit[];
}

/** A data folder under `parent` whose store has so many facts. One that an earlier run left there is used again. */
export async function shopWith(parent: string, facts: number): Promise<Shop> {
  const data = join(parent, String(facts));
  const description = join(data, 'shop.json');
  if (existsSync(description)) return JSON.parse(readFileSync(description, 'utf8')) as Shop;

  await using server = new Server(['serve', '--data', data, '--port', '0']);
  await waitUntilReady(await server.url);
  const client = new Client({ url: await server.url, key: await createKey(data, 'bench', 'partner') });
  const sample: Fit[] = [];
  for (let list = 0; list * paperSize < facts; list++) {
    const fits = generateFits(Math.min(paperSize, facts - list * paperSize), list + 1);
    await importList(client, `list-${list}`, fits.map(rowOf), listHeader);
    const products = [...new Map(fits.map((fit) => [fit.sku, fit])).values()].map(({ sku, brand }) => ({
      sku,
      title: `Spare part for ${brand}`,
    }));
    for (let start = 0; start < products.length; start += 1_000)
      await upsertProducts(client, products.slice(start, start + 1_000));
    sample.push(...fits.filter((_, index) => index % Math.ceil(facts / 50_000) === 0));
  }
  const { store } = await client.request<{ store: { id: string } }>('{ store { id } }');
  const shop = {
    data,
    storeId: store.id,
    storefrontKey: await createKey(data, 'bench', 'storefront'),
    sample,
  };
  await server.stop();
  writeFileSync(description, JSON.stringify(shop));
  return shop;
}
