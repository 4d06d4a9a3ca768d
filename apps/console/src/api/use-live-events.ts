import { useQueryClient } from '@tanstack/react-query';
import { createClient } from 'graphql-sse';
import { useEffect, useState } from 'react';
import { StoreEventsDocument } from '../generated/operations.ts';
import { useSession } from './session.ts';

/** A burst of events is one refresh. */
const gatherMillis = 700;
const reconnectMillis = 3_000;

/** Reads the screen again whenever something happens in the store, and tells whether events are arriving. */
export function useLiveEvents(): boolean {
  const { client, key } = useSession();
  const queries = useQueryClient();
  const [isLive, setLive] = useState(true);
  useEffect(() => {
    let gathering: number | undefined;
    let reconnecting: number | undefined;
    const refresh = (): void => {
      gathering ??= setTimeout(() => {
        gathering = undefined;
        void queries.invalidateQueries({ predicate: ({ meta }) => !meta?.costly }, { cancelRefetch: false });
      }, gatherMillis);
    };
    const events = createClient({
      url: `${client.url}/graphql`,
      headers: { authorization: `Bearer ${key}` },
      retryAttempts: 0,
    });
    let unsubscribe: (() => void) | undefined;
    const subscribe = (): void => {
      // The stream also ends in good order, when a gateway stops.
      const lost = (): void => {
        if (!unsubscribe) return;
        setLive(false);
        // If the key was revoked, this is what finds out.
        refresh();
        reconnecting = setTimeout(subscribe, reconnectMillis);
      };
      const connected = (): void => {
        setLive(true);
        refresh();
      };
      const query = StoreEventsDocument.toString();
      unsubscribe = events.subscribe({ query }, { next: refresh, error: lost, complete: lost }, { connected });
    };
    // A browser has six connections to a host, which streams of hidden tabs would use up.
    const stop = (): void => {
      const end = unsubscribe;
      unsubscribe = undefined;
      clearTimeout(reconnecting);
      end?.();
    };
    const followVisibility = (): void => (document.hidden ? stop() : subscribe());
    followVisibility();
    document.addEventListener('visibilitychange', followVisibility);
    return () => {
      document.removeEventListener('visibilitychange', followVisibility);
      clearTimeout(gathering);
      stop();
    };
  }, [client, key, queries]);
  return isLive;
}
