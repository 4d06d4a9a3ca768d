import type { Client } from '@answergraph/client';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { toast } from '../ui/toasts.tsx';
import { useSession } from './session.ts';

/** A change to the store. It stays pending until what is on the screen has been read again. */
export function useAction<Input = void, Result = unknown>(
  run: (client: Client, input: Input) => Promise<Result>,
  doneMessage?: string,
): UseMutationResult<Result, Error, Input> {
  const { client } = useSession();
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (input: Input) => run(client, input),
    async onSuccess() {
      if (doneMessage) toast(doneMessage);
      await queries.invalidateQueries();
    },
  });
}
