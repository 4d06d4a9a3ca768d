import type { z } from 'zod';
import { cleanStrings } from '../clean-text.ts';
import { Fault } from '../fault.ts';

export interface PageArguments {
  readonly first: number;
  readonly after?: string | null | undefined;
}

export interface Page<Node> {
  readonly nodes: Node[];
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
}

const maxPageSize = 1_000;

export function checkFirst(first: number, most = maxPageSize, field: readonly string[] = ['first']): number {
  if (first >= 0 && first <= most) return first;
  throw new Fault('INVALID_INPUT', `\`first\` must be from 0 to ${most}, not ${first}.`, { field });
}

/** Keyset paging: `fetch` gives up to `limit` nodes, in order, that follow the position `after`. */
export async function readPage<Node, Position>(
  { first, after }: PageArguments,
  order: { readonly position: z.ZodType<Position>; positionOf(node: Node): Position },
  fetch: (limit: number, after: Position | undefined) => Promise<readonly Node[]>,
): Promise<Page<Node>> {
  const found = await fetch(checkFirst(first) + 1, after == null ? undefined : decodeCursor(after, order.position));
  const nodes = found.slice(0, first);
  const last = nodes.at(-1);
  const endCursor =
    last === undefined ? null : Buffer.from(JSON.stringify(order.positionOf(last))).toString('base64url');
  return { nodes, pageInfo: { hasNextPage: found.length > first, endCursor } };
}

function decodeCursor<Position>(cursor: string, position: z.ZodType<Position>): Position {
  try {
    return position.parse(cleanStrings(JSON.parse(Buffer.from(cursor, 'base64url').toString())));
  } catch (cause) {
    throw new Fault('INVALID_CURSOR', '`after` is not an `endCursor` of this list.', { field: ['after'], cause });
  }
}
