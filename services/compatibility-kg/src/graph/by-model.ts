import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';

/** The facts of one product on one model: all that a verdict rests on, apart from universal ones. */
export interface Group {
  readonly sku: string;
  readonly modelKey: string;
}

/** Something worked out from a group, and placed within it by `key`. */
export interface InGroup extends Group {
  readonly key: string;
}

export const inGroupOrder = {
  position: z.object({ sku: z.string(), modelKey: z.string(), key: z.string() }),
  positionOf: ({ sku, modelKey, key }: InGroup): InGroup => ({ sku, modelKey, key }),
};

const groupsPerQuery = 50;

/** Pages through what is worked out group by group. `groupsAfter` gives groups in order; any may yield nothing. */
export async function collectByGroup<Node extends InGroup>(
  limit: number,
  after: InGroup | undefined,
  groupsAfter: (group: Group, limit: number) => Promise<Group[]>,
  nodesOf: (group: Group) => Promise<Node[]>,
): Promise<Node[]> {
  const sortedNodesOf = async (group: Group): Promise<Node[]> =>
    (await nodesOf(group)).sort((a, b) => (a.key < b.key ? -1 : 1));
  const nodes = after ? (await sortedNodesOf(after)).filter(({ key }) => key > after.key) : [];
  let last: Group = after ?? { sku: '', modelKey: '' };
  while (nodes.length < limit) {
    const groups = await groupsAfter(last, groupsPerQuery);
    for (const group of groups) {
      if (nodes.length < limit) nodes.push(...(await sortedNodesOf(group)));
      last = group;
    }
    if (groups.length < groupsPerQuery) break;
    await setImmediate();
  }
  return nodes.slice(0, limit);
}
