import { Database, recordChanges } from '@answergraph/database';
import { testEngines } from '@answergraph/database/testing';
import { createTestRuntime } from '@answergraph/service/testing';
import { describe, expect, it } from 'vitest';
import { migrations, type Tables } from '../tables.ts';
import { Tails } from './tails.ts';

describe.each(testEngines)('subscribers on $name', ({ skip, create }) => {
  it.skipIf(skip)('hear of what another replica wrote, until they leave', async () => {
    await using server = await create();
    await using runtime = createTestRuntime(server.env);
    const here = await Database.open<Tables>(runtime.hostOf('desk'), migrations);
    const there = await Database.open<Tables>(runtime.hostOf('desk'), migrations);
    const leaving = new AbortController();
    const tails = new Tails(runtime.hostOf('desk'), here.query);
    const watching = tails.watch('store', 0, ({ subject }) => subject === 'mine', leaving.signal);
    await watching.next();

    const woken = watching.next();
    await there.write((trx) => recordChanges(trx, 'store', [{ kind: 'event', subject: 'mine' }]));
    expect((await woken).done).toBe(false);
    const ended = watching.next();
    leaving.abort();
    expect((await ended).done).toBe(true);
  });
});
