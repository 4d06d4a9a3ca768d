import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Pages } from '../api/queries.ts';
import { ErrorNote } from './notes.tsx';

export function Skeleton() {
  return (
    <div className="skeleton" role="status" aria-label="Loading">
      <span />
      <span />
      <span />
    </div>
  );
}

interface LoadedProps<Data> {
  readonly query: Pick<UseQueryResult<Data>, 'data' | 'error'> & { refetch(): Promise<unknown> };
  readonly children: (data: Data) => ReactNode;
}

/** When reading again fails, what was read before stays, under the error. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>) {
  return (
    <>
      <ErrorNote error={query.error} onRetry={() => void query.refetch()} />
      {query.data === undefined ? !query.error && <Skeleton /> : children(query.data)}
    </>
  );
}

interface PagedProps<Node> {
  readonly pages: Pages<Node>;
  readonly empty: ReactNode;
  readonly children: (nodes: readonly Node[]) => ReactNode;
}

export function Paged<Node>({ pages, empty, children }: PagedProps<Node>) {
  return (
    <>
      <Loaded query={pages}>{(nodes) => (nodes.length > 0 ? children(nodes) : !pages.hasNextPage && empty)}</Loaded>
      {pages.hasNextPage && (
        <button className="button more" disabled={pages.isFetchingNextPage} onClick={() => void pages.fetchNextPage()}>
          Show more
        </button>
      )}
    </>
  );
}
