import { usePages } from '../api/queries.ts';
import { DeliveriesDocument, RetryDeliveryDocument } from '../generated/operations.ts';
import { ActionButton } from '../ui/action-button.tsx';
import { count, inWords } from '../ui/format.ts';
import { Paged } from '../ui/loaded.tsx';
import { Badge } from '../ui/notes.tsx';
import { Table } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';

const tones = { PENDING: 'warn', DELIVERED: 'good', FAILED: 'bad' } as const;

export function Deliveries({ webhookId }: { readonly webhookId: string }) {
  // No event tells of a delivery.
  const deliveries = usePages(DeliveriesDocument, { id: webhookId }, (data) => data.webhook?.deliveries, {
    refetchInterval: 3_000,
  });
  return (
    <Paged pages={deliveries} empty={<p className="muted">Nothing has been sent yet.</p>}>
      {(rows) => (
        <Table
          label="Deliveries"
          rows={rows}
          keyOf={({ id }) => id}
          columns={{
            Event: ({ type, payload }) => (
              <details>
                <summary>
                  <code>{type}</code>
                </summary>
                <pre>{JSON.stringify(JSON.parse(payload), null, 2)}</pre>
              </details>
            ),
            State: ({ state }) => <Badge tone={tones[state]}>{inWords(state)}</Badge>,
            Attempts: ({ attempts }) => {
              const last = attempts.at(-1);
              return (
                last && (
                  <>
                    {last.error ?? `HTTP ${last.status}`}{' '}
                    <span className="muted">· {count(attempts.length, 'attempt')}</span>
                  </>
                )
              );
            },
            Created: ({ createdAt }) => <Time iso={createdAt} />,
          }}
          actions={({ id }) => (
            <ActionButton
              look="quiet"
              doneMessage="It is on its way again."
              run={(client) => client.request(RetryDeliveryDocument, { id })}
            >
              Send again
            </ActionButton>
          )}
        />
      )}
    </Paged>
  );
}
