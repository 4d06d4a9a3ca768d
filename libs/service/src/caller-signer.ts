import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { roles, type Caller } from './caller.ts';
import { Fault } from './fault.ts';

/** The HTTP header and gRPC metadata key that carries the signed caller. */
export const callerHeader = 'answergraph-caller';

const lifetimeMillis = 60_000;

/** Signs with the first secret and accepts any of them, so that a secret can be rotated. */
export class CallerSigner {
  readonly #secrets: readonly string[];

  constructor(secrets: readonly string[]) {
    this.#secrets = secrets;
  }

  sign(caller: Caller, now = Date.now()): string {
    const claims = `${caller.storeId}.${caller.role}.${now + lifetimeMillis}`;
    return `${claims}.${signatureOf(claims, this.#secrets[0] ?? '').toString('base64url')}`;
  }

  verify(token: unknown, now = Date.now()): Caller {
    const [storeId = '', roleName, expiry, signature = ''] = typeof token === 'string' ? token.split('.') : [];
    const role = [...roles, 'OPERATOR' as const].find((known) => known === roleName);
    const given = Buffer.from(signature, 'base64url');
    const isSignedWith = (secret: string): boolean => {
      const expected = signatureOf(`${storeId}.${roleName}.${expiry}`, secret);
      return given.length === expected.length && timingSafeEqual(given, expected);
    };
    if (role && Number(expiry) > now && this.#secrets.some(isSignedWith)) return { storeId, role };
    throw new Fault(
      'UNAUTHENTICATED',
      'This port takes only calls signed by the gateway. Services must share a data folder or ANSWERGRAPH_SIGNING_SECRET, and their clocks must agree.',
    );
  }
}

function signatureOf(claims: string, secret: string): Buffer {
  return createHmac('sha256', secret).update(claims).digest();
}

/** The secret that services on one data folder share. Linking a finished file lets exactly one of them create it. */
export function secretOfDataFolder(dataDir: string): string {
  const path = join(dataDir, 'signing-secret');
  if (existsSync(path)) return readFileSync(path, 'utf8');
  const draft = `${path}.${randomBytes(6).toString('hex')}`;
  writeFileSync(draft, randomBytes(32).toString('base64url'), { mode: 0o600, flush: true });
  try {
    linkSync(draft, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  } finally {
    rmSync(draft);
  }
  return readFileSync(path, 'utf8');
}
