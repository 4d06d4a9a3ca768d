import { watchQueue, repeat, type Host } from '@answergraph/service';
import type { Reader } from '../tables.ts';
import { dayMillis } from '../time.ts';
import { deliver, timeoutMillis } from './deliver.ts';
import type { WebhookSettings } from './settings.ts';

const pollMillis = 250;
const leaseMillis = timeoutMillis + 5_000;
const maxUnderWay = 64;
/** So that a receiver that hangs holds up no other. */
const maxUnderWayEach = 4;
const keptMillis = 30 * dayMillis;

/** Works through the outbox on every replica. Gives the function that makes it look at once. */
export function startSender(host: Host, db: Reader, settings: WebhookSettings): () => void {
  const underWay = new Map<Promise<void>, string>();
  host.onStop(async () => {
    await Promise.all(underWay.keys());
  });
  const pending = db.selectFrom('deliveries').where('dueAt', 'is not', null);
  watchQueue(
    host,
    'webhooks',
    async () => (await pending.select(({ fn }) => fn.countAll<number>().as('count')).executeTakeFirstOrThrow()).count,
  );
  repeat(host, 'clear old deliveries', 60_000, async () => {
    const old = db
      .selectFrom('deliveries')
      .select('position')
      .where('createdAt', '<', Date.now() - keptMillis)
      .where('dueAt', 'is', null);
    await db.deleteFrom('deliveries').where('position', 'in', old.limit(10_000)).execute();
  });

  const wake = repeat(host, 'read the outbox', pollMillis, async (stopping) => {
    while (underWay.size < maxUnderWay && !stopping.aborted) {
      const busy = [...Map.groupBy(underWay.values(), (id) => id)].flatMap(([id, all]) =>
        all.length >= maxUnderWayEach ? id : [],
      );
      const due = await pending
        .select(['id', 'dueAt'])
        .where('dueAt', '<=', Date.now())
        .where('webhookId', 'not in', ['', ...busy])
        .orderBy('dueAt')
        .limit(1)
        .executeTakeFirst();
      if (!due) return;
      const claim = db.updateTable('deliveries').set({ dueAt: Date.now() + leaseMillis });
      const delivery = await claim
        .where((row) => row.and(due))
        .returningAll()
        .executeTakeFirst();
      if (!delivery) continue;
      const sending: Promise<void> = deliver(db, delivery, settings, stopping)
        .catch(() => host.log.warn({ delivery: delivery.id }, 'cannot note how a delivery went; it will be sent again'))
        .finally(() => {
          underWay.delete(sending);
          wake();
        });
      underWay.set(sending, delivery.webhookId);
    }
  });
  return wake;
}
