import { randomBytes, randomUUID } from 'node:crypto';
import { Fault } from '@answergraph/service';
import type { Updateable } from 'kysely';
import type { CreateWebhookInput, EventType, UpdateWebhookInput } from '../generated/resolvers.ts';
import type { Reader, Tables, Writer } from '../tables.ts';
import { toDelivery } from './outbox.ts';
import type { Delivery, Webhook } from './tables.ts';
import type { Targets } from './targets.ts';

const maxWebhooks = 20;
const defaultEvents: readonly EventType[] = ['QUESTION_REPLIED', 'JOB_FINISHED', 'CONFLICT_OPENED'];

export function listWebhooks(db: Reader, storeId: string): Promise<Webhook[]> {
  return db.selectFrom('webhooks').selectAll().where('storeId', '=', storeId).orderBy('position').execute();
}

export async function createWebhook(
  trx: Writer,
  storeId: string,
  input: CreateWebhookInput,
  targets: Targets,
): Promise<Webhook> {
  if ((await listWebhooks(trx, storeId)).length >= maxWebhooks) {
    throw new Fault('TOO_MANY_ITEMS', `The store has its limit of ${maxWebhooks} webhooks.`, { field: ['input'] });
  }
  const url = targets.check(input.url, ['input', 'url']).href;
  const events = checkEvents(input.events ?? defaultEvents);
  const row = { id: randomUUID(), storeId, url, events, active: 1, secret: newSecret(), createdAt: Date.now() };
  return trx.insertInto('webhooks').values(row).returningAll().executeTakeFirstOrThrow();
}

export async function updateWebhook(
  trx: Writer,
  storeId: string,
  input: UpdateWebhookInput,
  targets: Targets,
): Promise<Webhook> {
  const before = await requireWebhook(trx, storeId, input.id, ['input', 'id']);
  return change(trx, before, {
    url: input.url == null ? before.url : targets.check(input.url, ['input', 'url']).href,
    events: input.events ? checkEvents(input.events) : before.events,
    active: Number(input.active ?? before.active),
  });
}

export async function rotateSecret(trx: Writer, storeId: string, id: string): Promise<Webhook> {
  const before = await requireWebhook(trx, storeId, id);
  return change(trx, before, { secret: newSecret(), previousSecret: before.secret, rotatedAt: Date.now() });
}

export async function ping(trx: Writer, storeId: string, id: string): Promise<Delivery> {
  const row = toDelivery(await requireWebhook(trx, storeId, id), {
    type: 'WEBHOOK_PING',
    at: Date.now(),
    data: { id },
  });
  return trx.insertInto('deliveries').values(row).returningAll().executeTakeFirstOrThrow();
}

export function retryDelivery(trx: Writer, storeId: string, id: string): Promise<Delivery> {
  return trx
    .updateTable('deliveries')
    .set({ state: 'PENDING', failures: 0, dueAt: Date.now() })
    .where((row) => row.and({ storeId, id }))
    .returningAll()
    .executeTakeFirstOrThrow(
      () => new Fault('NOT_FOUND', 'The store has no delivery with this id.', { field: ['id'] }),
    );
}

async function requireWebhook(db: Reader, storeId: string, id: string, field = ['id']): Promise<Webhook> {
  const webhook = (await listWebhooks(db, storeId)).find((each) => each.id === id);
  if (webhook) return webhook;
  throw new Fault('NOT_FOUND', 'The store has no webhook with this id.', { field });
}

function change(trx: Writer, { id }: Webhook, fields: Updateable<Tables['webhooks']>): Promise<Webhook> {
  return trx.updateTable('webhooks').set(fields).where('id', '=', id).returningAll().executeTakeFirstOrThrow();
}

function checkEvents(events: readonly EventType[]): string {
  if (events.length > 0) return [...new Set(events)].join(' ');
  throw new Fault('INVALID_INPUT', 'input.events is empty.', { field: ['input', 'events'] });
}

function newSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}
