import { AnswergraphError, Client } from '@answergraph/client';
import { MutationCache, QueryCache, QueryClient, QueryClientProvider, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { HashRouter } from 'react-router';
import type { Credentials } from '../api/credentials.ts';
import { SessionContext } from '../api/session.ts';
import { ErrorNote } from '../ui/notes.tsx';
import { Brand } from './brand.tsx';
import { Layout } from './layout.tsx';
import { readStore } from './read-store.ts';

interface Props {
  readonly credentials: Credentials;
  readonly onSignOut: (cause?: Error) => void;
}

/** Holds all that was read with one key, so that none of it outlives the sign-out. */
export function SignedIn({ credentials, onSignOut }: Props) {
  const [client] = useState(() => new Client(credentials));
  const [queries] = useState(() => newQueryClient(onSignOut));
  const store = useQuery({ queryKey: ['store'], queryFn: () => readStore(client), staleTime: 'static' }, queries);
  const signOut = () => onSignOut();
  if (!store.data) {
    return (
      <main className="doorway">
        <Brand />
        {store.error && (
          <div className="card stack">
            <h1>The store could not be opened</h1>
            <ErrorNote error={store.error} onRetry={() => void store.refetch()} />
            <button className="button" onClick={signOut}>
              Sign out
            </button>
          </div>
        )}
      </main>
    );
  }
  return (
    <QueryClientProvider client={queries}>
      <SessionContext value={{ client, key: credentials.key, store: store.data, signOut }}>
        <HashRouter>
          <Layout />
        </HashRouter>
      </SessionContext>
    </QueryClientProvider>
  );
}

function newQueryClient(onKeyRefused: (cause: Error) => void): QueryClient {
  const onError = (error: Error): void => {
    if (error instanceof AnswergraphError && error.code === 'UNAUTHENTICATED') onKeyRefused(error);
  };
  // The client retries by itself, and a gateway on this machine needs no network.
  const shared = { retry: false, networkMode: 'always' } as const;
  return new QueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError }),
    defaultOptions: { queries: { ...shared, refetchOnWindowFocus: false }, mutations: shared },
  });
}
