import { Fault, readPage, type Page, type PageArguments } from '@answergraph/service';
import { z } from 'zod';

export interface ListPage<Node> extends Page<Node> {
  readonly totalCount: number;
}

const position = z.tuple([z.int(), z.int().min(0)]);

/** A page of a list in memory that belongs to one version of a manual, so that no two pages are of different ones. */
export async function readListPage<Item, Node>(
  page: PageArguments & { readonly from?: number },
  { publishedAt }: { readonly publishedAt: number },
  items: readonly Item[],
  toNode: (item: Item) => Node,
): Promise<ListPage<Node>> {
  const order = {
    position,
    positionOf: ({ index }: { item: Item; index: number }): [number, number] => [publishedAt, index],
  };
  const { nodes, pageInfo } = await readPage(page, order, (limit, after) => {
    if (after && after[0] !== publishedAt) {
      const message = '`after` belongs to another version of the manual. Start again at the first page.';
      throw new Fault('INVALID_CURSOR', message, { field: ['after'] });
    }
    const start = after ? after[1] + 1 : Math.max(page.from ?? 0, 0);
    return Promise.resolve(items.slice(start, start + limit).map((item, offset) => ({ item, index: start + offset })));
  });
  return { nodes: nodes.map(({ item }) => toNode(item)), pageInfo, totalCount: items.length };
}
