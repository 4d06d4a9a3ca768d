import { inRequests, type Given, type Query } from './typedb.ts';

const rowsPerRequest = 2_000;

/** Runs a query over rows that each give an `$id`, and gives the `$node` of each id. */
export async function nodesOf(query: Query, typeql: string, rows: Iterable<Given>): Promise<Map<unknown, string>> {
  const nodes = new Map<unknown, string>();
  for (const some of inRequests(rows, rowsPerRequest)) {
    for (const { id, node } of await query(`${typeql} select $id, $node;`, some)) nodes.set(id, String(node));
  }
  return nodes;
}

export async function writeAll(query: Query, typeql: string, rows: Iterable<Given>): Promise<void> {
  for (const some of inRequests(rows, rowsPerRequest)) await query(`${typeql} reduce $count = count;`, some);
}
