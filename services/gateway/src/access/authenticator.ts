import { Fault, operator, type Caller } from '@answergraph/service';
import type { Kysely } from 'kysely';
import { LRUCache } from 'lru-cache';
import { hashOf, workingKeys } from './keys.ts';
import { allowedOriginsOf } from './stores.ts';
import type { AccessTables } from './tables.ts';

/** What a key allows. */
export interface Grant {
  readonly keyId: string;
  readonly caller: Caller;
  readonly expiresAt: number | null;
  readonly allowedOrigins: readonly string[] | null;
}

/** How long another replica may go on believing in a revoked key. */
const rememberMillis = 4_000;

const operatorGrant: Grant = { keyId: 'operator', caller: operator, expiresAt: null, allowedOrigins: null };

/** Turns an Authorization header into a grant. Unknown keys are not remembered, so a new key works at once. */
export class Authenticator {
  readonly #db: Kysely<AccessTables>;
  readonly #operatorHashes: ReadonlySet<string>;
  readonly #known = new LRUCache<string, Grant>({ max: 10_000, ttl: rememberMillis });

  constructor(db: Kysely<AccessTables>, operatorKeys: readonly string[]) {
    this.#db = db;
    this.#operatorHashes = new Set(operatorKeys.map(hashOf));
  }

  async authenticate(authorization: string | undefined): Promise<Grant> {
    const secret = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
    if (!secret)
      throw new Fault('UNAUTHENTICATED', 'The request has no key. Send the header "Authorization: Bearer KEY".');
    const hash = hashOf(secret);
    if (this.#operatorHashes.has(hash)) return operatorGrant;
    const grant = this.#known.get(hash) ?? (await this.#load(hash));
    if (!grant || (grant.expiresAt !== null && grant.expiresAt <= Date.now())) {
      throw new Fault('UNAUTHENTICATED', 'The key is not known, or was revoked.');
    }
    return grant;
  }

  /** Runs a change to keys or stores, which this replica then sees at once. */
  changing<Result>(change: Promise<Result>): Promise<Result> {
    return change.finally(() => this.#known.clear());
  }

  async #load(hash: string): Promise<Grant | undefined> {
    const key = await workingKeys(this.#db)
      .innerJoin('stores', 'stores.id', 'keys.storeId')
      .select('stores.allowedOrigins')
      .where('stores.state', '=', 'ACTIVE')
      .where('hash', '=', hash)
      .executeTakeFirst();
    if (!key) return undefined;
    const { id, storeId, role, expiresAt } = key;
    const grant = { keyId: id, caller: { storeId, role }, expiresAt, allowedOrigins: allowedOriginsOf(key) };
    this.#known.set(hash, grant);
    return grant;
  }
}
