import { Fault, type Caller } from '@answergraph/service';
import type { Kysely } from 'kysely';
import { LRUCache } from 'lru-cache';
import { hashOf, workingKeys } from './keys.ts';
import type { AccessTables, KeyRow } from './tables.ts';

/** How long another replica may go on believing in a revoked key. */
const rememberMillis = 5_000;

/** Turns an Authorization header into a caller. Unknown keys are not remembered, so a new key works at once. */
export class Authenticator {
  readonly #db: Kysely<AccessTables>;
  readonly #known = new LRUCache<string, KeyRow>({ max: 10_000, ttl: rememberMillis });

  constructor(db: Kysely<AccessTables>) {
    this.#db = db;
  }

  async authenticate(authorization: string | undefined): Promise<Caller> {
    const secret = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
    if (!secret)
      throw new Fault('UNAUTHENTICATED', 'The request has no key. Send the header "Authorization: Bearer KEY".');
    const hash = hashOf(secret);
    const key = this.#known.get(hash) ?? (await this.#load(hash));
    if (!key || (key.expiresAt !== null && key.expiresAt <= Date.now())) {
      throw new Fault('UNAUTHENTICATED', 'The key is not known, or was revoked.');
    }
    return { storeId: key.storeId, role: key.role };
  }

  forgetAll(): void {
    this.#known.clear();
  }

  async #load(hash: string): Promise<KeyRow | undefined> {
    const key = await workingKeys(this.#db).where('hash', '=', hash).executeTakeFirst();
    if (key) this.#known.set(hash, key);
    return key;
  }
}
