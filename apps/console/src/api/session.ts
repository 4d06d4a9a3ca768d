import { present, type Client } from '@answergraph/client';
import { createContext, use } from 'react';
import type { StoreFragment } from '../generated/operations.ts';

export interface Session {
  readonly client: Client;
  readonly key: string;
  readonly store: StoreFragment;
  readonly signOut: () => void;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  return present(use(SessionContext));
}
