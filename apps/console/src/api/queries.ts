import { present, type Operation } from '@answergraph/client';
import {
  useInfiniteQuery,
  useQuery,
  type UseInfiniteQueryResult,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useSession } from './session.ts';

export interface Connection<Node> {
  readonly nodes: readonly Node[];
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
}

export type Pages<Node> = UseInfiniteQueryResult<readonly Node[]>;

/** For a query that runs a model or reads much: the store's events do not repeat it. */
export const costly = { meta: { costly: true } } as const;

export function useApi<Data extends object, Variables extends object>(
  operation: Operation<Data, Variables>,
  variables?: NoInfer<Variables>,
  options?: Omit<UseQueryOptions<NoInfer<Data>>, 'queryKey' | 'queryFn'>,
): UseQueryResult<Data> {
  const { client } = useSession();
  return useQuery({
    ...options,
    queryKey: [operation.toString(), variables],
    queryFn: ({ signal }) => client.request(operation, variables, { signal }),
  });
}

/** The operation must take `$after`. */
export function usePages<Data extends object, Variables extends object, Node>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  connectionOf: (data: Data) => Connection<Node> | null | undefined,
  options?: { readonly refetchInterval: number },
): Pages<Node> {
  const { client } = useSession();
  return useInfiniteQuery({
    ...options,
    queryKey: [operation.toString(), variables, 'pages'],
    initialPageParam: null as string | null,
    queryFn: async ({ pageParam: after, signal }) =>
      present(connectionOf(await client.request(operation, { ...variables, after }, { signal }))),
    getNextPageParam: ({ pageInfo }) => (pageInfo.hasNextPage ? pageInfo.endCursor : null),
    select: ({ pages }) => pages.flatMap((page) => page.nodes),
  });
}

export async function readAll<Node>(
  readPage: (after: string | null) => Promise<Connection<Node> | null | undefined>,
): Promise<Node[]> {
  const all: Node[] = [];
  for (let after: string | null = null; ;) {
    const { nodes, pageInfo }: Connection<Node> = present(await readPage(after));
    all.push(...nodes);
    if (!pageInfo.hasNextPage) return all;
    after = pageInfo.endCursor;
  }
}
