import type { Client } from '@answergraph/client';
import type { ReactNode } from 'react';
import { useAction } from '../api/use-action.ts';
import { toast } from './toasts.tsx';

interface Props {
  readonly run: (client: Client) => Promise<unknown>;
  readonly doneMessage?: string;
  readonly look?: 'primary' | 'quiet';
  readonly children: ReactNode;
}

export function ActionButton({ run, doneMessage, look, children }: Props) {
  const action = useAction(run, doneMessage);
  return (
    <button
      type="button"
      className={`button ${look ?? ''}`}
      disabled={action.isPending}
      onClick={() => action.mutate(undefined, { onError: (error) => toast(error.message, 'bad') })}
    >
      {children}
    </button>
  );
}
