import type { Client } from '@answergraph/client';
import type { ReactNode } from 'react';
import { useAction } from '../api/use-action.ts';
import { FormValues } from './form-values.ts';
import { ErrorNote } from './notes.tsx';

export interface FormProps {
  readonly submit: (client: Client, values: FormValues) => Promise<unknown>;
  readonly submitLabel: string;
  readonly doneMessage?: string;
  readonly isDangerous?: boolean;
  readonly onDone?: () => void;
  readonly otherButtons?: ReactNode;
  readonly children: ReactNode;
}

export function Form({ submit, submitLabel, doneMessage, isDangerous, onDone, otherButtons, children }: FormProps) {
  const action = useAction(submit, doneMessage);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        // React hands an event from a dialog to the form that the dialog was opened from.
        event.stopPropagation();
        action.mutate(new FormValues(event), { onSuccess: onDone });
      }}
    >
      {children}
      <ErrorNote error={action.error} />
      <div className="row">
        <button className={`button ${isDangerous ? 'danger' : 'primary'}`} disabled={action.isPending}>
          {submitLabel}
        </button>
        {otherButtons}
      </div>
    </form>
  );
}
