import { JobRunner } from '@answergraph/database';
import { counter, Fault, readSettings, type Host } from '@answergraph/service';
import { z } from 'zod';
import type { Resolvers } from '../generated/resolvers.ts';
import type { Manuals } from '../library/manuals.ts';
import { candidatesInMemory, type TierCandidates } from '../search/tier-candidates.ts';
import type { ManualDatabase } from '../tables.ts';
import { candidatesInTypedb } from './candidates.ts';
import { copyJob, copyToTypedb } from './copy-job.ts';
import { Follower } from './follower.ts';
import { databaseOf } from './names.ts';
import { keysBehind } from './store-database.ts';
import { Typedb } from './typedb.ts';

const settings = {
  TYPEDB_URL: z
    .url({ protocol: /^https?$/, error: "expected the address of TypeDB's HTTP port, like http://localhost:8000" })
    .refine((url) => !url.includes('@'), 'the user and the password go in TYPEDB_USERNAME and TYPEDB_PASSWORD')
    .optional(),
  TYPEDB_USERNAME: z.string().default('admin'),
  TYPEDB_PASSWORD: z.string().default('password'),
  TYPEDB_CANDIDATES: z.stringbool().default(true),
  TYPEDB_CANDIDATES_TIMEOUT_MS: z.coerce.number().int().min(1).max(60_000).default(1_000),
};

/** After TypeDB has kept one question waiting, the others do not ask it for this long. */
const restMillis = 10_000;
const statusMillis = 5_000;

const countLookup = counter(
  'typedb_lookups',
  'Tiers of RELAXATION while TypeDB is on: "answered" by it, or from memory as it was "behind" or "unavailable".',
  'outcome',
);

/** The same candidates are in memory, so a question waits for TypeDB only briefly and never fails with it. */
function preferringTypedb(typedb: Typedb, follower: Follower, timeoutMillis: number): TierCandidates {
  let restUntil = 0;
  return async (scope, selected, tier, limit) => {
    const storeId = scope.sources[0]?.document.storeId ?? '';
    const found =
      Date.now() < restUntil
        ? undefined
        : await typedb
            .transaction(databaseOf(storeId), 'read', { timeoutMillis }, (query) =>
              candidatesInTypedb(query, scope.sources, selected, tier, limit),
            )
            .catch((error: unknown) => {
              if (error instanceof Fault) restUntil = Date.now() + restMillis;
            });
    countLookup(found ? 'answered' : Date.now() < restUntil ? 'unavailable' : 'behind');
    if (!found) follower.suspect(storeId);
    return found ?? candidatesInMemory(scope, selected, tier, limit);
  };
}

/** With TYPEDB_URL set, keeps each store's document graph in TypeDB. */
export function startTypedbCopy(
  host: Host,
  database: ManualDatabase,
  manuals: Manuals,
): { resolvers: Resolvers; tierCandidates: TierCandidates } {
  const chosen = readSettings(host.env, settings);
  if (!chosen.TYPEDB_URL) return { resolvers: {}, tierCandidates: candidatesInMemory };

  const typedb = new Typedb(chosen.TYPEDB_URL, chosen.TYPEDB_USERNAME, chosen.TYPEDB_PASSWORD);
  const handlers = { [copyJob.kind]: copyToTypedb(database.query, typedb, manuals) };
  const follower = new Follower(host, database, typedb, new JobRunner(host, database, handlers, { concurrency: 2 }));
  return {
    resolvers: {
      Query: {
        async typedbCopy(_, __, { caller: { storeId } }) {
          const behind = await keysBehind(database.query, typedb, storeId, { timeoutMillis: statusMillis });
          if (behind.length > 0) follower.suspect(storeId);
          return { database: databaseOf(storeId), documentsBehind: behind.length };
        },
      },
    },
    tierCandidates: chosen.TYPEDB_CANDIDATES
      ? preferringTypedb(typedb, follower, chosen.TYPEDB_CANDIDATES_TIMEOUT_MS)
      : candidatesInMemory,
  };
}
