import { randomUUID } from 'node:crypto';
import { inInsertBatches } from '@answergraph/database';
import type { Insertable } from 'kysely';
import type { EventType } from '../generated/resolvers.ts';
import type { Tables, Writer } from '../tables.ts';
import { toIso } from '../time.ts';
import type { Webhook } from './tables.ts';

export interface Message {
  readonly type: EventType | 'WEBHOOK_PING';
  readonly at: number;
  readonly data: object;
  /** The question whose words `data` holds. */
  readonly questionId?: string;
}

/** Called in the transaction that makes the event true, so that neither is kept without the other. */
export async function queueDeliveries(trx: Writer, storeId: string, messages: readonly Message[]): Promise<void> {
  if (messages.length === 0) return;
  const webhooks = await trx
    .selectFrom('webhooks')
    .selectAll()
    .where('storeId', '=', storeId)
    .where('active', '=', 1)
    .execute();
  const rows = webhooks.flatMap((webhook) =>
    messages
      .filter(
        ({ type, at }) =>
          webhook.events.split(' ').includes(type) && (type.startsWith('QUESTION') || at >= webhook.createdAt),
      )
      .map((message) => toDelivery(webhook, message)),
  );
  for (const batch of inInsertBatches(rows)) await trx.insertInto('deliveries').values(batch).execute();
}

export function toDelivery({ id, storeId }: Webhook, message: Message): Insertable<Tables['deliveries']> {
  const type = message.type.toLowerCase().replace('_', '.');
  const now = Date.now();
  return {
    id: `msg_${randomUUID().replaceAll('-', '')}`,
    storeId,
    webhookId: id,
    questionId: message.questionId ?? null,
    type,
    payload: JSON.stringify({ type, timestamp: toIso(message.at), data: message.data }),
    state: 'PENDING',
    attempts: '[]',
    failures: 0,
    dueAt: now,
    createdAt: now,
  };
}
